"""This session, as the table draws it."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.functional import cached_property
from django.utils.safestring import SafeString

from accounts import money
from games.history import share_links
from games.lib import figures
from games.lib.partials import filled
from games.models import Round
from games.models.session import Session
from games.rules.rounds import ONE_TIMES

WIDTH, HEIGHT = 240, 80  # of the chart in templates/table/results.html


class Result(NamedTuple):
    id: str
    times: str
    won: bool
    url: str


@dataclass
class Stats:
    session: Session
    is_framed: bool

    @cached_property
    def recent(self) -> list[Result]:
        urls = {pk: f"/rounds/{pk}/" for pk, _ in self.session.recent}
        if self.is_framed:  # a new tab is another guest, so it needs a round's public address
            urls |= {each.pk: share_links.path(each) for each in Round.objects.filter(pk__in=urls)}
        return [
            Result(str(pk), figures.times(multiplier), multiplier > ONE_TIMES, urls[pk])
            for pk, multiplier in self.session.recent
        ]

    @property
    def words(self) -> dict[str, str]:
        """For templates/table/results.html."""
        session = self.session
        chips = (
            filled("table/recent.html", won=won, url=url, times=times, is_last=not place)
            for place, (_, times, won, url) in enumerate(self.recent)
        )
        return {
            **{name: f"{getattr(session, name):,}" for name in ("rounds", "won", "lost")},
            "wagered": money.cash(session.wagered),
            "net": money.net(session.net),
            "tone": "loss" if session.net < 0 else "gain" * (session.net > 0),
            "best": figures.times(session.best),
            "high": money.net(self.high),
            "low": money.net(self.low),
            "zero": str(self._up(0)),
            "line": self.line,
            "length": figures.counted(session.rounds, "round"),
            "recent": SafeString("".join(chips)),
        }

    @cached_property
    def high(self) -> int:
        return max(self.session.net, *self.session.nets)

    @cached_property
    def low(self) -> int:
        return min(self.session.net, *self.session.nets)

    @cached_property
    def line(self) -> str:
        last = max(1, self.session.rounds)
        return " ".join(f"{x * WIDTH // last},{self._up(net)}" for x, net in self.session.points)

    def _up(self, net: int) -> int:
        span = self.high - self.low
        return (self.high - net) * HEIGHT // span if span else HEIGHT // 2
