"""A guest's figures in one game since they last reset them.

Each round adds itself as it ends, so showing them costs the same however long the session is.
"""

from dataclasses import dataclass, field, replace
from itertools import groupby
from operator import itemgetter
from typing import Self

from games.models import Round

RECENT_KEPT = 6
POINTS_KEPT = 40
STRETCHES = 12  # each keeps two points when the chart is thinned


@dataclass(frozen=True)
class Session:
    since: int = 0  # the number of its first round
    rounds: int = 0
    won: int = 0
    lost: int = 0
    wagered: int = 0
    net: int = 0
    best: int = 0
    # The chart: rounds played, and the net by then.
    points: list[list[int]] = field(default_factory=lambda: [[0, 0]])
    recent: list[list[int]] = field(default_factory=list)  # id and multiplier, newest first

    def after(self, round: Round) -> Self:
        gain, multiplier = (round.payout or 0) - round.bet, round.multiplier or 0
        points = [*self.points, [self.rounds + 1, self.net + gain]]
        return replace(
            self,
            since=self.since or round.number,
            rounds=self.rounds + 1,
            won=self.won + (gain > 0),
            lost=self.lost + (gain < 0),
            wagered=self.wagered + round.bet,
            net=self.net + gain,
            best=max(self.best, multiplier),
            points=_thinned(points) if len(points) > POINTS_KEPT else points,
            recent=[[round.pk, multiplier], *self.recent[: RECENT_KEPT - 1]],
        )


def _thinned(chart: list[list[int]]) -> list[list[int]]:
    """Keeps both ends, and the highest and lowest point of each equal stretch of rounds."""
    first, *middle, last = chart
    kept = [first]
    for _, stretch in groupby(middle, lambda point: point[0] * STRETCHES // last[0]):
        lowest, *rest = sorted(stretch, key=itemgetter(1))
        kept += sorted([lowest, *rest[-1:]])
    return [*kept, last]
