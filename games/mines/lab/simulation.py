"""Plays many rounds of "pick this many tiles, then cash out", to measure the RTP."""

import hashlib
import math
import secrets
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from games import fairness
from games.mines.engine import odds, rules
from games.mines.engine.board import Board
from games.mines.engine.rules import Terms
from games.mines.lab.par import Rung

Z95 = 1.959964
LARGEST_CHUNK = 2**18
CHECKPOINTS = 100
ROUGH_MARGIN = 5  # points of RTP

Draws = Callable[[int, int], NDArray[np.integer]]
"""Given n and a count, that many uniform integers below n."""


@dataclass(frozen=True)
class Report:
    rung: Rung  # where a round banks: the picks asked for, or fewer under the max win
    seed: int
    endings: list[int]  # rounds by their number of safe picks; the last entry is the wins
    checkpoints: list[tuple[int, int]]  # (rounds, wins) so far
    seconds: float

    @property
    def rounds(self) -> int:
        return sum(self.endings)

    @property
    def hit_rate(self) -> float:
        return self.endings[-1] / self.rounds

    def rtp_at(self, hit_rate: float) -> float:
        return hit_rate * self.rung.multiplier / odds.ONE_TIMES * 100

    @property
    def rtp(self) -> float:
        return self.rtp_at(self.hit_rate)

    @property
    def expected_rtp(self) -> float:
        return float(self.rung.paid_rtp * 100)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays honest with few wins or none."""
        rate, pull = self.hit_rate, Z95**2 / self.rounds
        spread = Z95 * math.sqrt((rate * (1 - rate) + pull / 4) / self.rounds)
        low, high = ((rate + pull / 2 + side * spread) / (1 + pull) for side in (-1, 1))
        return self.rtp_at(min(max(low, 0), rate)), self.rtp_at(max(high, rate))

    def margin(self, rounds: int) -> float:
        """Points of RTP by which 95% of runs of this length stay near the exact value."""
        return Z95 * self.rung.deviation * 100 / math.sqrt(rounds)

    @property
    def warning(self) -> str:
        margin = self.margin(self.rounds)
        if margin <= ROUGH_MARGIN:
            return ""
        wins = float(self.rung.survival * self.rounds)
        return (
            f"Wins are too rare for this run to mean much: {wins:,.{1 if wins < 10 else 0}f} are "
            f"expected, so the measured RTP is only good to ±{margin:,.0f} points."
        )


def simulate(
    terms: Terms,
    picks: int,
    rounds: int,
    seed: int | None,
    *,
    real_rules: bool = False,
    on_progress: Callable[[int], None] | None = None,
) -> Report:
    odds.check_picks(terms.board, picks)
    rules.start(terms)
    banked_at = max(count for count in range(1, picks + 1) if terms.reaches(count))
    seed = secrets.randbelow(10**9) if seed is None else seed
    generator = np.random.default_rng(seed)

    def draws(below: int, count: int) -> NDArray[np.integer]:
        return generator.integers(below, size=count, dtype=np.uint16)

    started = time.perf_counter()
    endings, checkpoints = [0] * (banked_at + 1), []
    chunk = min(LARGEST_CHUNK, math.ceil(rounds / CHECKPOINTS))
    for first in range(0, rounds, chunk):
        done = min(first + chunk, rounds)
        if real_rules:
            for number in range(first + 1, done + 1):
                endings[_real_round(terms, picks, seed, number).safe_picks] += 1
        else:
            endings[-1] += done - first
            for made, mines in enumerate(reveal_many(terms.board, banked_at, done - first, draws)):
                lost = int(np.count_nonzero(mines))
                endings[made] += lost
                endings[-1] -= lost
        checkpoints.append((done, endings[-1]))
        if on_progress:
            on_progress(done)
    seconds = time.perf_counter() - started
    return Report(Rung(terms.board, banked_at, terms.rtp), seed, endings, checkpoints, seconds)


def reveal_many(board: Board, picks: int, rounds: int, draws: Draws) -> Iterator[NDArray[np.bool]]:
    """For each pick in turn: which of the rounds that are still going hit a mine."""
    for made in range(picks):
        mines = draws(board.tiles - made, rounds) < board.mines
        yield mines
        rounds -= int(np.count_nonzero(mines))
        if not rounds:
            return


def _real_round(terms: Terms, picks: int, seed: int, number: int) -> rules.State:
    server_seed = hashlib.sha256(f"{seed}:{number}".encode()).hexdigest()
    draw = fairness.Draws(server_seed, "simulation", number)
    state = rules.start(terms)
    while not state.outcome:
        made = len(state.picks)
        state = rules.reveal(state, made, draw) if made < picks else rules.cash_out(state)
    return state
