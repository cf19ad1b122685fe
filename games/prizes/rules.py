"""One draw below the total weight counts through the prizes, in the order written."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from games.lib import figures
from games.lib.phrases import Numeral, phrase, pphrase
from games.rules import rounds
from games.rules.errors import BadBoard
from games.rules.rounds import ONE_TIMES, Board, Draw, Ending, Pick, State, Terms

LANDED = "landed"
MOST_PRIZES = 30
MOST_WEIGHT = 10**9  # in all; a draw is made from 32 bits
TOP_MULTIPLIER = MOST_WEIGHT * ONE_TIMES  # any more would pay over 100% at the least chance


class Prize(NamedTuple):
    multiplier: int
    weight: int

    def __str__(self) -> str:
        return f"{figures.trimmed(self.multiplier)}x {self.weight}"


@dataclass(frozen=True)
class PrizeTable(Board):
    risk: str  # empty if a command was given only the prizes
    prizes: tuple[Prize, ...]

    def __post_init__(self) -> None:
        if not all(
            rounds.is_between(multiplier, 0, TOP_MULTIPLIER)
            and rounds.is_between(weight, 1, MOST_WEIGHT)
            for multiplier, weight in self.prizes
        ):
            raise BadBoard("Each prize is a multiplier, and a whole weight above zero.")
        if not any(prize.multiplier for prize in self.prizes):
            raise BadBoard("At least one prize must pay something.")
        if len(self.prizes) > MOST_PRIZES or self.total > MOST_WEIGHT:
            raise BadBoard(f"A table has up to {MOST_PRIZES} prizes, weighing {MOST_WEIGHT:,}.")

    @cached_property
    def edges(self) -> tuple[int, ...]:
        """For each prize, the first draw that is past it."""
        return tuple(accumulate(prize.weight for prize in self.prizes))

    @property
    def total(self) -> int:
        return self.edges[-1]

    @cached_property
    def weights(self) -> dict[int, int]:
        """By multiplier, in the order of `endings`. A multiplier written twice is one ending."""
        weights: Counter[int] = Counter()
        for multiplier, weight in self.prizes:
            weights[multiplier] += weight
        return dict(weights)

    def pays(self, draw: int) -> int:
        return self.prizes[bisect_right(self.edges, draw)].multiplier

    @property
    def name(self) -> str:
        if not self.risk:
            return figures.counted(len(self.prizes), "prize")
        return phrase("%(risk)s risk", risk=pphrase("risk", self.risk))

    @property
    def record(self) -> dict[str, Any]:
        prizes = [[figures.multiplier(multiplier), weight] for multiplier, weight in self.prizes]
        return {"risk": self.risk, "prizes": prizes}

    @property
    def ranges(self) -> Sequence[int]:
        return [self.total]

    def meaning(self, draw: int) -> str:
        return label(self.pays(draw))

    def endings(self, picks: int, rtp: int) -> Sequence[Ending]:
        return [
            Ending(label(multiplier), Fraction(weight, self.total), multiplier)
            for multiplier, weight in self.weights.items()
        ]

    def multiplier(self, picks: int, rtp: int) -> int:
        return max(self.weights)

    def deal(self, terms: Terms) -> "PrizeRound":
        return PrizeRound(terms)


class PrizeRound(State):
    board: PrizeTable

    @property
    def multiplier(self) -> int:
        return self.board.pays(self.picks[0].draw) if self.outcome else 0

    @property
    def ending(self) -> int:
        return list(self.board.weights).index(self.multiplier)

    def begin(self, draw: Draw) -> "PrizeRound":
        return PrizeRound(self.terms, (Pick(None, rounds.take(draw, self.board.total)),), LANDED)


def label(multiplier: int) -> str:
    return Numeral(f"{figures.trimmed(multiplier)}×")
