"""The geometry of a chart of stacked columns, for templates/columns.html to draw as SVG."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from games.lib.charts import BOTTOM, LEFT, RIGHT, TOP, round_step, short

LABEL_ROOM = 48  # about as many characters as fit under the plot


@dataclass(frozen=True)
class Columns:
    title: str
    x_label: str
    labels: Sequence[str]
    series: Mapping[str, Sequence[int]]  # a count for each label, from the bottom of the stack

    template = "columns.html"

    @cached_property
    def _steps(self) -> range:
        highest = max(map(sum, zip(*self.series.values(), strict=True)), default=0)
        step = int(round_step(highest, whole=True))
        return range(0, max(highest, 1) + step, step)

    @cached_property
    def _pitch(self) -> float:
        return (RIGHT - LEFT) / max(len(self.labels), 1)

    def _middle(self, place: int) -> float:
        return LEFT + (place + 0.5) * self._pitch

    def _up(self, count: int) -> float:
        return BOTTOM - count / self._steps[-1] * (BOTTOM - TOP)

    @property
    def layers(self) -> list[str]:
        """One path for all of each series' columns."""
        width = min(self._pitch * (0.8 if self._pitch > 4 else 1), 48)
        layers, floors = [], [0] * len(self.labels)
        for counts in self.series.values():
            tops = [floor + count for floor, count in zip(floors, counts, strict=True)]
            path = "".join(
                f"M{self._middle(place) - width / 2:.1f} {self._up(floor):.1f}"
                f"V{self._up(top):.1f}h{width:.2f}V{self._up(floor):.1f}z"
                for place, (floor, top) in enumerate(zip(floors, tops, strict=True))
                if top > floor
            )
            layers.append(path)
            floors = tops
        return layers

    @property
    def x_ticks(self) -> list[tuple[str, str]]:
        every = sum(len(label) + 2 for label in self.labels) // LABEL_ROOM + 1
        return [
            (f"{self._middle(n):.1f}", text) for n, text in list(enumerate(self.labels))[::every]
        ]

    @property
    def y_ticks(self) -> list[tuple[str, str]]:
        return [(f"{self._up(count):.1f}", short(count)) for count in self._steps]

    @property
    def figures(self) -> str:
        """As lines of text, for those who want them exactly or cannot see the picture."""
        rows = zip(self.labels, *self.series.values(), strict=True)
        lines = [(self.x_label, *self.series), *(row for row in rows if any(row[1:]))]
        return "\n".join("\t".join(map(str, line)) for line in lines)
