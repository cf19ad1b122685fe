"""How a game was played in a period, and its actual RTP within the band that chance allows.

Players stop when they like, so the variance is summed over the picks that were really made.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from django.db.models import QuerySet, Sum

from games.lib.charts import Chart
from games.lib.columns import Columns
from games.lib.figures import Z95
from games.models import GameDay
from games.summary.counting import HABITS

SETUPS_SHOWN = 8
MOST_DAYS_DRAWN = 1100


class Totals(NamedTuple):
    """The sums of `GameDay`s."""

    rounds: int = 0
    open: int = 0
    open_bets: int = 0
    forfeited: int = 0
    forfeited_bets: int = 0
    wagered: int = 0
    paid: int = 0
    expected: float = 0
    variance: float = 0

    @classmethod
    def of(cls, days: QuerySet[GameDay]) -> "Totals":
        return cls(*(total or 0 for total in days.aggregate(*map(Sum, cls._fields)).values()))

    def plus(self, day: GameDay) -> "Totals":
        return Totals(*(getattr(self, name) + getattr(day, name) for name in self._fields))

    @property
    def played_out(self) -> int:
        return self.rounds - self.open - self.forfeited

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


class Players(NamedTuple):
    new: int  # whose first round ever was in the period
    returning: int

    @classmethod
    def of(cls, days: Iterable[tuple[int, dict[str, int]]], since: date | None) -> "Players":
        """From each day's `players` and `last_seen`. A player counts once, on their first day."""
        new, returning, start = 0, 0, str(since or "")
        for players, last_seen in days:
            new += players - sum(last_seen.values())
            returning += sum(count for day, count in last_seen.items() if day < start)
        return cls(new, returning)

    @property
    def total(self) -> int:
        return self.new + self.returning


@dataclass
class Overview:
    days: list[GameDay]  # one game's or one link's, in order
    since: date | None

    def __post_init__(self) -> None:
        self.running = list(accumulate(self.days, Totals.plus, initial=Totals()))
        self.totals = self.running[-1]
        self.players = Players.of(((day.players, day.last_seen) for day in self.days), self.since)

    @property
    def rtp_chart(self) -> Chart:
        running = [totals for totals in self.running if totals.wagered]
        return Chart(
            "Actual RTP so far, after each day",
            "Rounds played out",
            "RTP",
            [(totals.played_out, totals.actual_rtp) for totals in running],
            target=[(totals.played_out, totals.expected_rtp) for totals in running],
            band=[(totals.played_out, *totals.band) for totals in running],
            unit="%",
        )

    @property
    def rounds_by_day(self) -> Columns:
        series = {
            "Manual": lambda day: day.rounds - day.autoplay,
            "Autoplay": lambda day: day.autoplay,
        }
        return self._by_day("Rounds by day", series)

    @property
    def players_by_day(self) -> Columns:
        def returning(day: GameDay) -> int:
            return int(sum(day.last_seen.values()))

        series = {"New": lambda day: day.players - returning(day), "Returning": returning}
        return self._by_day("Players by day", series)

    def _by_day(self, title: str, series: Mapping[str, Callable[[Any], Any]]) -> Columns:
        known, last = {day.day: day for day in self.days}, self.days[-1].day
        span = min((last - self.days[0].day).days, MOST_DAYS_DRAWN)
        dates = [last - timedelta(back) for back in range(span, -1, -1)]
        counts = {
            name: [count(known[each]) if each in known else 0 for each in dates]
            for name, count in series.items()
        }
        month = "%b %y" if span > 300 else "%b"
        labels = [f"{each.day} {each:{month}}" for each in dates]
        return Columns(title, "Day (UTC)", labels, counts)

    @property
    def habits(self) -> Columns:
        """Players by their rounds in the period. `Tally.add_player` explains the keys."""
        with_at_least, start = Counter({1: self.players.total}), str(self.since or "")
        for key, change in _sum(day.habits for day in self.days).items():
            least, day = key.split()
            if day >= start:
                with_at_least[int(least)] += change
        classes = {
            f"{least}–{more - 1}" if least > 1 else "1": with_at_least[least] - with_at_least[more]
            for least, more in pairwise((1, *HABITS))
        } | {f"{HABITS[-1]}+": with_at_least[HABITS[-1]]}
        series = {"Players": list(classes.values())}
        return Columns("Rounds for each player", "Rounds", list(classes), series)

    @cached_property
    def depths(self) -> Columns:
        paid = _sum(day.depths for day in self.days)
        picks = [str(count) for count in range(1, max(map(int, paid), default=1) + 1)]
        series = {"Rounds": [paid[count] for count in picks]}
        return Columns("How deep players go before they cash out", "Picks", picks, series)

    @property
    def setups(self) -> list[tuple[str, int]]:
        counts = _sum(day.setups for day in self.days).most_common()
        shown, rest = counts[:SETUPS_SHOWN], sum(count for _, count in counts[SETUPS_SHOWN:])
        return [*shown, ("all others", rest)] if rest else shown


def _sum(counts: Iterable[dict[str, int]]) -> Counter[str]:
    total = Counter[str]()
    for each in counts:
        total.update(each)
    return total
