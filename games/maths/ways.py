"""The exact figures of each way of playing a set-up, and their extremes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from games.rules import rounds
from games.rules.limits import Limits
from games.rules.rounds import ONE_TIMES, Board


@dataclass(frozen=True, slots=True)
class Way:
    """Cashing out after this many picks."""

    board: Board
    picks: int
    multiplier: int  # the most that it pays
    chance: Fraction  # of that multiplier
    hit_rate: Fraction
    rtp: Fraction
    deviation: float
    highest_bet: int  # 0 if no allowed bet can get there

    @property
    def highest_win(self) -> int:
        return self.highest_bet * self.multiplier // ONE_TIMES


def of(board: Board, rtp: int, limits: Limits) -> Iterator[Way]:
    for picks in board.depths:
        paying = board.paying(picks, rtp)
        top = max(ending.multiplier for ending in paying)
        yield Way(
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
    """Of some ways of playing. Those out of reach are only counted."""

    count: int
    out_of_reach: int
    rtp: tuple[Fraction, Fraction] | None = None
    hit_rate: tuple[Fraction, Fraction] | None = None
    deviation: tuple[float, float] | None = None
    top_win: Way | None = None
    top_multiplier: Way | None = None

    @property
    def in_reach(self) -> int:
        return self.count - self.out_of_reach

    @classmethod
    def of(cls, ways: Iterable[Way]) -> Self:
        every = list(ways)
        within = [way for way in every if way.highest_bet]
        if not within:
            return cls(len(every), len(every))
        rtps, hits, deviations = zip(
            *((w.rtp, w.hit_rate, w.deviation) for w in within), strict=True
        )
        return cls(
            len(every),
            len(every) - len(within),
            (min(rtps), max(rtps)),
            (min(hits), max(hits)),
            (min(deviations), max(deviations)),
            # Of equals, the likeliest.
            max(within, key=lambda way: (way.highest_win, way.chance)),
            max(within, key=lambda way: (way.multiplier, way.chance)),
        )
