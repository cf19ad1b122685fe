"""The exact figures of each way to play a board, and their extremes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from games.rules import rounds
from games.rules.limits import Limits
from games.rules.rounds import ONE_TIMES, Board


@dataclass(frozen=True, slots=True)
class Strategy:
    """Make this many picks, then cash out. A game with no picks has just one, of 0."""

    board: Board
    picks: int
    multiplier: int  # the most that it pays
    chance: Fraction  # of that multiplier
    hit_rate: Fraction
    rtp: Fraction
    deviation: float
    highest_bet: int  # 0 if even the lowest bet would pass the max win

    @property
    def highest_win(self) -> int:
        return self.highest_bet * self.multiplier // ONE_TIMES


def strategies_for(board: Board, rtp: int, limits: Limits) -> Iterator[Strategy]:
    for picks in board.depths:
        paying = board.paying(picks, rtp)
        top = max(ending.multiplier for ending in paying)
        yield Strategy(
            board,
            picks,
            top,
            sum((ending.chance for ending in paying if ending.multiplier == top), Fraction()),
            rounds.hit_rate(paying),
            rounds.paid_rtp(paying),
            rounds.deviation(paying),
            limits.highest_bet(board, picks, rtp),
        )


@dataclass(frozen=True)
class Extremes:
    """The lowest and highest figures among the strategies that an allowed bet can reach."""

    count: int
    out_of_reach: int
    rtp: tuple[Fraction, Fraction] | None = None
    hit_rate: tuple[Fraction, Fraction] | None = None
    deviation: tuple[float, float] | None = None
    top_win: Strategy | None = None
    top_multiplier: Strategy | None = None

    @property
    def in_reach(self) -> int:
        return self.count - self.out_of_reach

    @classmethod
    def of(cls, strategies: Iterable[Strategy]) -> Self:
        every = list(strategies)
        reachable = [each for each in every if each.highest_bet]
        if not reachable:
            return cls(len(every), len(every))
        rtps, hits, deviations = zip(
            *((each.rtp, each.hit_rate, each.deviation) for each in reachable), strict=True
        )
        return cls(
            len(every),
            len(every) - len(reachable),
            (min(rtps), max(rtps)),
            (min(hits), max(hits)),
            (min(deviations), max(deviations)),
            # A tie goes to the likeliest.
            max(reachable, key=lambda each: (each.highest_win, each.chance)),
            max(reachable, key=lambda each: (each.multiplier, each.chance)),
        )
