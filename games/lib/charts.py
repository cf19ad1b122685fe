"""The geometry of a line chart, for templates/chart.html to draw as SVG."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

LEFT, RIGHT, TOP, BOTTOM = 66, 402, 12, 212  # the plot, within a 420 × 260 picture

Point = tuple[float, float]
Band = Sequence[tuple[float, float, float]]  # x, low, high


@dataclass(frozen=True)
class Chart:
    title: str
    x_label: str
    y_label: str
    line: Sequence[Point]
    target: Sequence[Point] = ()
    band: Band = ()
    marked: Point | None = None
    unit: str = ""
    logarithmic: bool = False
    core: Band = ()  # a narrower band, within the other
    legend: Sequence[str] = ("Measured", "Expected", "95% band")  # line, target, band and core
    covers: Sequence[float] = ()  # more heights for the axis to reach, so that charts can share it

    template = "chart.html"

    @cached_property
    def _x_span(self) -> Point:
        low, high = self.line[0][0], self.line[-1][0]
        return (low, high) if high > low else (low - 1, high + 1)

    @cached_property
    def _y_steps(self) -> list[float]:
        """Evenly spaced round values that cover the data; exponents on a logarithmic axis."""
        values = [*self.covers, *(y for _, y in (*self.line, *self.target))]
        values += [y for _, *edges in self.band for y in edges]
        low, high = self._height(min(values)), self._height(max(values))
        step = round_step(high - low, whole=self.logarithmic)
        first = math.floor(low / step)
        return [index * step for index in range(first, max(math.ceil(high / step), first + 1) + 1)]

    def _height(self, y: float) -> float:
        return math.log10(max(y, 1e-4)) if self.logarithmic else y

    def _across(self, x: float) -> str:
        low, high = self._x_span
        return f"{LEFT + (x - low) / (high - low) * (RIGHT - LEFT):.1f}"

    def _up(self, height: float) -> str:
        low, high = self._y_steps[0], self._y_steps[-1]
        return f"{BOTTOM - (height - low) / (high - low) * (BOTTOM - TOP):.1f}"

    def _place(self, point: Point) -> tuple[str, str]:
        return self._across(point[0]), self._up(self._height(point[1]))

    def _points(self, points: Sequence[Point]) -> str:
        return " ".join(",".join(self._place(point)) for point in points)

    def _widened(self, points: Sequence[Point]) -> Sequence[Point]:
        """One point would draw nothing, so it is stretched across the plot."""
        return [(x, points[0][1]) for x in self._x_span] if len(points) == 1 else points

    @property
    def line_points(self) -> str:
        return self._points(self.line)

    @property
    def target_points(self) -> str:
        return self._points(self._widened(self.target))

    def _outline(self, band: Band) -> str:
        lows = self._widened([(x, low) for x, low, _ in band])
        highs = self._widened([(x, high) for x, _, high in band])
        return self._points([*lows, *reversed(highs)])

    @property
    def band_points(self) -> str:
        return self._outline(self.band)

    @property
    def core_points(self) -> str:
        return self._outline(self.core)

    @property
    def dot(self) -> tuple[str, str]:
        return self._place(self.marked or self.line[-1])

    @property
    def x_ticks(self) -> list[tuple[str, str]]:
        low, high = self.line[0][0], self.line[-1][0]
        step = int(round_step(high - low, whole=True))
        ticks = range(math.ceil(low / step) * step, int(high) + 1, step)
        return [(self._across(x), short(x)) for x in ticks]

    @property
    def y_ticks(self) -> list[tuple[str, str]]:
        return [
            (self._up(step), short(10**step if self.logarithmic else step) + self.unit)
            for step in self._y_steps
        ]


def round_step(span: float, *, whole: bool) -> float:
    """1, 2 or 5 times a power of ten, giving about five ticks."""
    rough = max(span / 5, 1 if whole else 0.01)
    power = 10.0 ** math.floor(math.log10(rough))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)


def short(value: float) -> str:
    if abs(value) >= 1e12:
        return f"{value:.0e}".replace("+", "")
    for size, suffix in ((1e9, "B"), (1e6, "M"), (1e3, "k")):
        if abs(value) >= size:
            return f"{value / size:g}{suffix}"
    return f"{value:g}"
