"""The wheel, turned so that the drawn segment is under the pointer. Its radius is 100."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts import locales
from games.display import Display, Rung
from games.prizes import rules
from games.prizes.rules import PrizeRound, PrizeTable
from games.rules.rounds import ONE_TIMES, Draw
from games.wheel.segments import arrange

SPIN_TIME = 3400  # ms
HUES = 9  # the best prizes have a colour each, and a place in the key
MOST_WEDGES = 28  # a wheel with more segments is a ring, with labels inside it where they fit


class Paint(NamedTuple):
    """One prize's segments."""

    hue: str
    label: str
    angles: list[str]
    labelled: list[str]


@dataclass
class WheelDisplay(Display):
    state: PrizeRound

    in_play = gettext_noop("the wheel spins")
    overlaps = False

    def draw(self, *, live: bool, imagine: Draw | None) -> SafeString:
        table, is_over = self.state.board, bool(self.state.outcome)
        context = {
            "face": _face(table),
            "wedge": _wedge(table.total),
            "turn": _angle(-self.segment, table.total),
            "hue": _hues(table)[self.state.multiplier] if is_over else "",
            "label": _label(self.state.multiplier) if is_over else "",
        }
        return render_to_string("wheel/board.html", context)

    @property
    def segment(self) -> int:
        """The one under the pointer."""
        picks = self.state.picks
        return arrange(self.state.board).index(picks[0].draw) if picks else 0

    @property
    def shape(self) -> str:
        return "wheel ring" if self.state.board.total > MOST_WEDGES else "wheel"

    @property
    def duration(self) -> int:
        return SPIN_TIME

    @property
    def last_move(self) -> str:
        if not self.state.outcome:
            return ""
        return _("The wheel stopped on %(prize)s.") % {"prize": _label(self.state.multiplier)}

    def rungs(self, *, playing: bool) -> tuple[Rung, ...]:
        """The key to the colours, from the best prize down."""
        table = self.state.board
        landed = self.state.multiplier if self.state.outcome else None
        return tuple(
            Rung(
                _label(multiplier),
                f"{table.weights[multiplier]}/{table.total}",
                f"key {hue}{' landed' * (multiplier == landed)}",
            )
            for multiplier, hue in _hues(table).items()
            if hue != "hue-minor"
        )


def _hues(table: PrizeTable) -> dict[int, str]:
    """Each multiplier's class, from the best down."""
    return {
        multiplier: f"hue-{'none' if not multiplier else rank if rank <= HUES else 'minor'}"
        for rank, multiplier in enumerate(sorted(table.weights, reverse=True), start=1)
    }


@locales.cached(maxsize=256)
def _face(table: PrizeTable) -> SafeString:
    count, pays = table.total, [table.pays(draw) for draw in arrange(table)]
    labelled, paints = _labelled(pays), []
    for multiplier, hue in _hues(table).items():
        own = [segment for segment in range(count) if pays[segment] == multiplier]
        angles = [_angle(segment, count) for segment in own]
        # A label is written along the radius that points right.
        named = [_angle(segment, count, -90) for segment in own if segment in labelled]
        paints.append(Paint(hue, _label(multiplier), angles, named))
    room = max(330 / count, 11.5)
    context = {
        "paints": paints,
        "count": count,
        "wedge": _wedge(count),
        "size": f"{min(room, 85 / max(len(paint.label) for paint in paints), 18):.1f}",
        "reach": 85 if count <= MOST_WEDGES else 73,
        "first_peg": _angle(0.5, count, -90),
    }
    return render_to_string("wheel/face.html", context)


def _labelled(pays: list[int]) -> set[int]:
    """The segments with room for a label. On a ring, the better prizes have it first."""
    count = len(pays)
    if count <= MOST_WEDGES:
        return set(range(count))
    gap, chosen = math.ceil(count / MOST_WEDGES), set[int]()
    for segment in sorted(range(count), key=lambda each: -pays[each]):
        near = {(segment + step) % count for step in range(1 - gap, gap)}
        if pays[segment] and not near & chosen:
            chosen.add(segment)
    return chosen


def _wedge(count: int) -> str:
    """The segment at the top. It has two arcs, since one could not go all the way round."""
    x, y = 100 * math.sin(math.pi / count), -100 * math.cos(math.pi / count)
    return f"M0 0L{-x:.2f} {y:.2f}A100 100 0 0 1 0-100A100 100 0 0 1 {x:.2f} {y:.2f}Z"


def _angle(segment: float, count: int, offset: int = 0) -> str:
    return f"{round((segment * 360 / count + offset) % 360, 1):g}"


def _label(multiplier: int) -> str:
    """Cut down to two decimals, so that it never promises more than is paid.

    >>> [_label(each) for each in (0, 15_000, 44_375, 50)]
    ['0×', '1.5×', '4.43×', '0.005×']
    """
    return locales.number(rules.label(multiplier - multiplier % (ONE_TIMES // 100) or multiplier))
