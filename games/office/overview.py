"""A game's actual RTP beside the expected one, with the band that chance allows.

Players stop when they like, so a round has no one variance. Each board says what the picks that
were really made add to the variance of the total paid.
"""

import json
import math
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from django.db.models import Count, F, FloatField, Max, Min, Q, QuerySet, Sum
from django.db.models.functions import Cast

from games.engines import OPEN
from games.lib.charts import Chart
from games.models import DamagedRecord, Game, Round
from games.rules.errors import RuleError
from games.rules.rounds import CENT, FULL_RTP

Z95 = 1.96
CHART_POINTS = 40

_OPEN = Q(outcome=OPEN)
_FORFEITED = Q(pick_count=0) & ~_OPEN


class Totals(NamedTuple):
    rounds: int = 0
    wagered: int = 0
    paid: int = 0
    expected: float = 0
    variance: float = 0

    @property
    def actual_rtp(self) -> float:
        return self.paid / self.wagered * 100

    @property
    def expected_rtp(self) -> float:
        return self.expected / self.wagered * 100

    @property
    def band(self) -> tuple[float, float]:
        margin = Z95 * math.sqrt(self.variance) / self.wagered * 100
        return max(0, self.expected_rtp - margin), self.expected_rtp + margin

    @property
    def is_within_band(self) -> bool:
        return self.band[0] <= self.actual_rtp <= self.band[1]


@dataclass
class Overview:
    game: Game
    selection: QuerySet[Round]

    def __post_init__(self) -> None:
        self.counts = self.selection.aggregate(
            rounds=Count("pk"),
            players=Count("wallet", distinct=True),
            open=Count("pk", filter=_OPEN),
            open_bets=Sum("bet", filter=_OPEN, default=0),
            forfeited=Count("pk", filter=_FORFEITED),
            forfeited_bets=Sum("bet", filter=_FORFEITED, default=0),
            first=Min("pk", default=0),
            last=Max("pk", default=0),
        )
        self.rounds = self.counts["rounds"]
        self.running = self._running_totals()
        self.totals = self.running[-1] if self.running else Totals()

    def _running_totals(self) -> list[Totals]:
        """Of the rounds that were played out, after each stretch of them."""
        first, last = self.counts["first"], self.counts["last"]
        bet = Cast("bet", FloatField())  # its square can pass 64 bits
        groups = (
            self.selection.exclude(_OPEN | _FORFEITED)
            .annotate(stretch=(F("pk") - first) / ((last - first) // CHART_POINTS + 1))
            .values_list("stretch", "engine", "setup", "rtp", "pick_count")
            .annotate(Count("pk"), Sum("bet"), Sum("payout"), squares=Sum(bet * bet))
            .order_by("stretch")
        )
        so_far, by_stretch = Totals(), {}
        for stretch, engine, setup, rtp, picks, count, wagered, paid, squares in groups:
            by_stretch[stretch] = so_far = Totals(
                so_far.rounds + count,
                so_far.wagered + wagered,
                so_far.paid + paid,
                so_far.expected + wagered * rtp / FULL_RTP,
                so_far.variance + squares * _variance(engine, json.dumps(setup), rtp, picks),
            )
        return list(by_stretch.values())

    @property
    def chart(self) -> Chart:
        return Chart(
            "Actual RTP so far",
            "Rounds played out",
            "RTP",
            [(totals.rounds, totals.actual_rtp) for totals in self.running],
            target=[(totals.rounds, totals.expected_rtp) for totals in self.running],
            band=[(totals.rounds, *totals.band) for totals in self.running],
            unit="%",
        )


@lru_cache(maxsize=4096)
def _variance(engine: str, setup: str, rtp: int, picks: int) -> float:
    """Of making this many picks, in squared bets."""
    with suppress(DamagedRecord, RuleError):  # which is the audit's to name
        like = Round(engine=engine, setup=json.loads(setup), rtp=rtp, bet=CENT, max_win=CENT)
        return like.terms.board.variance(picks, rtp)
    return 0
