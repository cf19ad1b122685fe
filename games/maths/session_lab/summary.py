"""Plays any number of sessions, a chunk at a time, and keeps only what is reported of them."""

import math
import secrets
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

import numpy as np

from games.lib.figures import Z95
from games.maths.session_lab.forms import Session
from games.maths.session_lab.play import STOPS, Amounts, Played, play
from games.rules import rounds
from games.rules.autoplay import Stop

CHUNK = 12_500  # small enough for a game's arrays to stay in the processor's cache
PERCENTILES = (5, 25, 50, 75, 95)
CHECKPOINTS = 50
# Percentiles need every value in memory, so they use only the first sessions: a fair sample.
MOST_RANKED, MOST_IN_FAN = 1_000_000, 100_000

REASONS = {
    Stop.BALANCE: "Could not pay the next bet",
    Stop.BET_LIMITS: "Next bet outside the limits",
    Stop.LOSS: "Stop on Loss",
    Stop.WON: "Stop on Win",
}


@dataclass
class Summary:
    """Counts and totals are over every session, and amounts are in millionths."""

    session: Session
    seed: int
    seconds: float = 0
    stops: Counter[Stop] = field(default_factory=Counter)
    ahead: int = 0
    games: int = 0
    net: int = 0
    wagered: int = 0
    net_squares: float = 0
    luck_squares: float = 0  # squares of each session's net minus its expected net
    _finals: list[Amounts] = field(default_factory=list)
    _drawdowns: list[Amounts] = field(default_factory=list)
    _balances: list[list[Amounts]] = field(default_factory=list)

    def add(self, played: Played) -> None:
        if self.sessions < MOST_RANKED:
            self._finals.append(played.balance)
            self._drawdowns.append(played.drawdown)
        if played.balances:
            self._balances.append(played.balances)
        net = played.balance - self.session.bankroll
        self.stops.update(dict(zip(STOPS, np.bincount(played.stop).tolist(), strict=False)))
        self.ahead += int(np.count_nonzero(net > 0))
        self.games += int(played.games.sum())
        # Python's integers, since these could overflow NumPy's.
        self.net += sum(net.tolist())
        self.wagered += sum(played.wagered.tolist())
        self.net_squares += float(np.square(net, dtype=float).sum())
        luck = net + played.wagered * float(1 - self.expected_rtp)
        self.luck_squares += float(np.square(luck).sum())

    @property
    def sessions(self) -> int:
        return self.stops.total()

    @property
    def ranked(self) -> int:
        """How many sessions the percentiles are of."""
        return sum(map(len, self._finals))

    def mean(self, total: int) -> Fraction:
        return Fraction(total, self.sessions)

    @property
    def net_margin(self) -> float:
        """Of the mean net, at 95%."""
        variance = self.net_squares / self.sessions - float(self.mean(self.net)) ** 2
        return Z95 * math.sqrt(max(0, variance) / self.sessions)

    @property
    def rtp(self) -> Fraction:
        """All that was paid, over all that was bet."""
        return 1 + Fraction(self.net, self.wagered)

    @property
    def rtp_margin(self) -> float:
        return Z95 * math.sqrt(self.luck_squares) / self.wagered

    @cached_property
    def expected_rtp(self) -> Fraction:
        session = self.session
        return rounds.paid_rtp(session.board.endings(session.plan.picks, session.rtp))

    @cached_property
    def final_balance(self) -> dict[int, int]:
        return _percentiles(self._finals)

    @cached_property
    def drawdown(self) -> dict[int, int]:
        return _percentiles(self._drawdowns)

    @cached_property
    def checkpoints(self) -> list[int]:
        games = self.session.plan.games
        return sorted({math.ceil(games * step / CHECKPOINTS) for step in range(1, CHECKPOINTS + 1)})

    @cached_property
    def fan(self) -> dict[int, dict[int, int]]:
        """The balance's percentiles after so many games. A session that stopped keeps its last."""
        later = (_percentiles(list(chunks)) for chunks in zip(*self._balances, strict=True))
        start = dict.fromkeys(PERCENTILES, self.session.bankroll)
        return {0: start} | dict(zip(self.checkpoints, later, strict=True))


def simulate(
    session: Session,
    sessions: int,
    seed: int | None,
    on_progress: Callable[[int], None] | None = None,
) -> Summary:
    summary = Summary(session, secrets.randbelow(10**9) if seed is None else seed)
    generator, started = np.random.default_rng(summary.seed), time.perf_counter()
    for first in range(0, sessions, CHUNK):
        count = min(CHUNK, sessions - first)
        checkpoints = summary.checkpoints if first < MOST_IN_FAN else ()
        summary.add(play(session, count, lambda _, live: generator.random(len(live)), checkpoints))
        if on_progress:
            on_progress(first + count)
    summary.seconds = time.perf_counter() - started
    return summary


def _percentiles(chunks: list[Amounts]) -> dict[int, int]:
    """By nearest rank, so each is an amount that some session really had."""
    ranked = np.sort(np.concatenate(chunks))
    return {share: int(ranked[(share * len(ranked) - 1) // 100]) for share in PERCENTILES}
