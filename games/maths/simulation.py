"""Plays many rounds of "make this many picks, then cash out", to measure the RTP."""

import hashlib
import math
import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from games import fairness
from games.lib.figures import Z95
from games.rules import rounds as rules
from games.rules.rounds import ONE_TIMES, Ending, State, Terms

LARGEST_CHUNK = 2**18
STEPS = 100  # of progress. It decides the chunks, and so what a seed gives.
ROUGH_MARGIN = 5  # points of RTP

PlayMany = Callable[[Any, int, int, Any], list[int]]  # an engine's `play_many`


@dataclass(frozen=True)
class Report:
    terms: Terms
    picks: int  # as asked for, or fewer if the max win cashes the round out first
    seed: int
    endings: list[int]  # the rounds with each of the `exact` endings
    seconds: float

    @cached_property
    def exact(self) -> Sequence[Ending]:
        return self.terms.board.endings(self.picks, self.terms.rtp)

    @property
    def tally(self) -> dict[str, int]:
        return {end.label: count for end, count in zip(self.exact, self.endings, strict=True)}

    @property
    def rounds(self) -> int:
        return sum(self.endings)

    @property
    def wins(self) -> int:
        return int(self.total(lambda times: times > 1))

    @property
    def hit_rate(self) -> float:
        return self.wins / self.rounds

    @property
    def expected_hit_rate(self) -> float:
        return float(rules.hit_rate(self.exact))

    def total(self, measure: Callable[[float], Any]) -> Any:
        """The sum of `measure(multiplier)` over the rounds."""
        pairs = zip(self.exact, self.endings, strict=True)
        return sum(count * measure(ending.multiplier / ONE_TIMES) for ending, count in pairs)

    @property
    def rtp(self) -> float:
        return float(self.total(float) / self.rounds * 100)

    @property
    def expected_rtp(self) -> float:
        return float(rules.paid_rtp(self.exact) * 100)

    @property
    def interval(self) -> tuple[float, float]:
        """The RTP's 95% interval. With one prize it is Wilson's, which holds even with no wins."""
        prize, *others = {ending.multiplier / ONE_TIMES for ending in self.exact} - {0}
        if others or all(ending.multiplier for ending in self.exact):
            return max(0, self.rtp - self.margin), self.rtp + self.margin
        rate, pull = self.total(bool) / self.rounds, Z95**2 / self.rounds
        spread = Z95 * math.sqrt((rate * (1 - rate) + pull / 4) / self.rounds)
        low, high = ((rate + pull / 2 + side * spread) / (1 + pull) for side in (-1, 1))
        return min(max(low, 0) * prize * 100, self.rtp), max(high * prize * 100, self.rtp)

    @property
    def margin(self) -> float:
        """Points of RTP by which 95% of runs of this length stay near the exact value."""
        return Z95 * rules.deviation(self.exact) * 100 / math.sqrt(self.rounds)

    @property
    def warning(self) -> str:
        if self.margin <= ROUGH_MARGIN:
            return ""
        wins = float(rules.hit_rate(self.exact) * self.rounds)
        return (
            f"Wins are too rare for this run to mean much: {wins:,.{1 if wins < 10 else 0}f} are "
            f"expected, so the measured RTP is only good to ±{self.margin:,.0f} points."
        )


def simulate(
    play_many: PlayMany,
    terms: Terms,
    picks: int,
    rounds: int,
    seed: int | None,
    *,
    real_rules: bool = False,
    on_progress: Callable[[int], None] | None = None,
) -> Report:
    """With `real_rules`, each round is played move by move, on the real stream of draws."""
    import numpy as np  # here, so that only a process that simulates loads it

    terms.board.check_picks(picks)
    terms.check()
    cash_out_at = max(count for count in range(picks + 1) if terms.reaches(count))
    seed = secrets.randbelow(10**9) if seed is None else seed
    generator = np.random.default_rng(seed)

    def draws(below: int, count: int) -> Any:
        size = np.uint32 if below > 2**16 else np.uint16
        return generator.integers(below, size=count, dtype=size)

    started = time.perf_counter()
    endings = [0] * len(terms.board.endings(cash_out_at, terms.rtp))
    chunk = min(LARGEST_CHUNK, math.ceil(rounds / STEPS))
    for first in range(0, rounds, chunk):
        done = min(first + chunk, rounds)
        if real_rules:
            for number in range(first + 1, done + 1):
                endings[_real_round(terms, picks, seed, number).ending] += 1
        else:
            counts = play_many(terms.board, cash_out_at, done - first, draws)
            endings = [before + count for before, count in zip(endings, counts, strict=True)]
        if on_progress:
            on_progress(done)
    return Report(terms, cash_out_at, seed, endings, time.perf_counter() - started)


def _real_round(terms: Terms, picks: int, seed: int, number: int) -> State:
    server_seed = hashlib.sha256(f"{seed}:{number}".encode()).hexdigest()
    draw = fairness.Draws(server_seed, "simulation", number)
    return rules.play_through(rules.start(terms, draw), picks, draw)
