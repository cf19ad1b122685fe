"""The rungs of Mines, each with the chances that lead to it."""

from fractions import Fraction

from games.ladder.par import sheet
from games.mines.engine.board import Board
from games.rules.rounds import Limits
from games.rules.strategies import NO_LIMITS, Strategy

__all__ = ["Rung", "ladder", "sheet"]


class Rung(Strategy):
    board: Board

    @property
    def survival(self) -> Fraction:
        return self.chance

    @property
    def this_safe(self) -> Fraction:
        """The chance that this pick is safe, given that those before it were."""
        return self.board.next_safe(self.picks - 1)

    @property
    def next_safe(self) -> Fraction:
        return self.board.next_safe(self.picks)


def ladder(board: Board, rtp: int, limits: Limits = NO_LIMITS) -> list[Rung]:
    return [Rung.of(board, picks, rtp, limits) for picks in board.depths]
