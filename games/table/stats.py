"""This session, as the table draws it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from games.lib import figures
from games.rules.rounds import ONE_TIMES
from games.sessions import Session

WIDTH, HEIGHT = 240, 80  # of the chart in templates/table/results.html


class Result(NamedTuple):
    id: str
    times: str
    won: bool


@dataclass
class Stats:
    session: Session

    @property
    def recent(self) -> list[Result]:
        return [
            Result(str(round_id), figures.times(multiplier), multiplier > ONE_TIMES)
            for round_id, multiplier in self.session.recent
        ]

    @cached_property
    def high(self) -> int:
        return max(self.session.net, *self.session.nets)

    @cached_property
    def low(self) -> int:
        return min(self.session.net, *self.session.nets)

    @cached_property
    def zero(self) -> str:
        return str(self._up(0))

    @cached_property
    def line(self) -> str:
        last = max(1, self.session.rounds)
        return " ".join(f"{x * WIDTH // last},{self._up(net)}" for x, net in self.session.points)

    def _up(self, net: int) -> int:
        span = self.high - self.low
        return (self.high - net) * HEIGHT // span if span else HEIGHT // 2
