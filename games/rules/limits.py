"""A game's bet limits and max win."""

from typing import Any, NamedTuple, Self

from games.rules import rounds
from games.rules.rounds import Board


class Limits(NamedTuple):
    min_bet: int
    max_bet: int
    max_win: int

    @classmethod
    def of(cls, game: Any) -> Self:
        return cls(game.min_bet, game.max_bet, game.max_win)

    def highest_bet(self, board: Board, picks: int, rtp: int) -> int:
        """The largest allowed bet that can make this many picks; 0 if the max win stops all."""
        most = min(self.max_bet, rounds.highest_bet(board, picks, rtp, self.max_win))
        return most if most >= self.min_bet else 0
