"""A step game's PAR sheet: the exact figures of each rung."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from accounts import money
from games.ladder.rules import Ladder
from games.lib import figures
from games.rules import rounds
from games.rules.rounds import ONE_TIMES


@dataclass(frozen=True)
class Rung:
    """Picking this many tiles, then cashing out."""

    board: Ladder
    picks: int
    rtp: int

    def __post_init__(self) -> None:
        self.board.check_picks(self.picks)
        rounds.check_rtp(self.rtp)

    @property
    def survival(self) -> Fraction:
        return self.board.survival(self.picks)

    @property
    def this_safe(self) -> Fraction:
        """The chance that this pick is safe, given that those before it were."""
        return self.board.next_safe(self.picks - 1)

    @property
    def next_safe(self) -> Fraction:
        """The chance that one more pick is safe."""
        return self.board.next_safe(self.picks)

    @property
    def multiplier(self) -> int:
        return self.board.multiplier(self.picks, self.rtp)

    @property
    def paid_rtp(self) -> Fraction:
        """The share of the bet that returns, now that the multiplier has been rounded."""
        return self.survival * Fraction(self.multiplier, ONE_TIMES)

    @property
    def deviation(self) -> float:
        """The standard deviation of one round's return, in bets."""
        return self.multiplier / ONE_TIMES * math.sqrt(self.survival * (1 - self.survival))


def ladder(board: Ladder, rtp: int) -> list[Rung]:
    return [Rung(board, picks, rtp) for picks in board.depths]


def sheet(board: Ladder, rtp: int, max_win: int) -> list[dict[str, Any]]:
    return [
        board.record
        | {
            "picks": rung.picks,
            "survival": float(rung.survival),
            "next_safe": float(rung.next_safe),
            "multiplier": figures.multiplier(rung.multiplier),
            "rtp": float(rung.paid_rtp * 100),
            "standard_deviation": rung.deviation,
            "highest_bet": money.decimal(rounds.highest_bet(board, rung.picks, rtp, max_win)),
        }
        for rung in ladder(board, rtp)
    ]
