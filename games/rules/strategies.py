"""The exact figures of each way to play a board: the rows of its PAR sheet."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from games.rules import rounds
from games.rules.rounds import CENT, NO_MAX_WIN, ONE_TIMES, Board, Limits

NO_LIMITS = Limits(CENT, NO_MAX_WIN, NO_MAX_WIN)
LEVELS = ("Low", "Medium", "High", "Very high")
THRESHOLDS = (1, 3, 10)  # the standard deviations, in bets, at which the next level starts


@dataclass(frozen=True, slots=True)
class Strategy:
    """Make this many picks, then cash out. A game with no picks has just one, of 0."""

    board: Board
    picks: int
    rtp: int
    multiplier: int  # the most that it pays
    chance: Fraction  # of that multiplier
    hit_rate: Fraction
    paid_rtp: Fraction  # now that the multipliers have been rounded
    deviation: float
    highest_bet: int  # 0 if even the lowest bet would pass the max win

    @classmethod
    def of(cls, board: Board, picks: int, rtp: int, limits: Limits = NO_LIMITS) -> Self:
        paying = board.paying(picks, rtp)
        top = max(ending.multiplier for ending in paying)
        chance = sum((ending.chance for ending in paying if ending.multiplier == top), Fraction())
        spread = rounds.hit_rate(paying), rounds.paid_rtp(paying), rounds.deviation(paying)
        return cls(board, picks, rtp, top, chance, *spread, limits.highest_bet(board, picks, rtp))

    @property
    def highest_win(self) -> int:
        return self.highest_bet * self.multiplier // ONE_TIMES


def strategies_for(board: Board, rtp: int, limits: Limits = NO_LIMITS) -> list[Strategy]:
    return [Strategy.of(board, picks, rtp, limits) for picks in board.depths]


def ends_in_reach(board: Board, rtp: int, limits: Limits) -> list[Strategy]:
    """The fewest and the most picks in reach. Each pick raises both the prize and the deviation."""
    count = bisect_left(board.depths, True, key=lambda n: not limits.highest_bet(board, n, rtp))
    ends = {board.depths[0], board.depths[count - 1]} if count else set()
    return [Strategy.of(board, picks, rtp, limits) for picks in sorted(ends)]


def volatility(deviations: Iterable[float]) -> str:
    """The field's word for them, or the range of its words.

    >>> volatility([0, 0.99]), volatility([1, 2.99]), volatility([9.99, 3, 10])
    ('Low', 'Medium', 'High to Very high')
    """
    levels = [bisect_right(THRESHOLDS, deviation) for deviation in deviations]
    lowest, highest = LEVELS[min(levels)], LEVELS[max(levels)]
    return lowest if lowest == highest else f"{lowest} to {highest}"
