"""The pegs, the slots and the ball's path. In the picture, pegs are 2 apart and rows 2 apart."""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts import locales
from games.display import Display, Step, Tally
from games.lib import figures
from games.lib.partials import render_cached
from games.plinko.rules import Drop
from games.rules.rounds import ONE_TIMES, Draw

ROW_TIME = 110  # ms
HEATS = (0.5, 1, 1.5, 3, 10)  # a slot's colour is the number of these that its multiplier passes


class Slot(NamedTuple):
    figure: str
    extra: str  # a last decimal, which only a wide slot has room for
    heat: int

    @property
    def digits(self) -> int:
        return len(self.figure.replace(".", ""))


@dataclass
class PlinkoDisplay(Display):
    state: Drop

    in_play = gettext_noop("the ball falls")

    def draw(self, *, live: bool, imagine: Draw | None) -> SafeString:
        board = self.state.board
        turns = (2 * pick.draw - 1 for pick in self.state.picks)
        path = (f"{x},{2 * row - 0.8:g}" for row, x in enumerate(accumulate(turns, initial=0)))
        context = {
            "pegs": _pegs(board.rows),
            "view": _view(board.rows),
            "path": " ".join(path),
            "row": len(self.state.picks),
            "is_falling": self.state.picks and not self.state.outcome,  # in a replay
            "place": self.state.ending,
            "slots": render_cached(
                "plinko/slots.html", slots=_slots(board.multipliers), landed=self.prize_reached
            ),
        }
        return render_to_string("plinko/board.html", context)

    @property
    def shape(self) -> str:
        return f"plinko cols-{self.state.board.rows + 1}"

    @property
    def duration(self) -> int:
        return ROW_TIME * (self.state.board.rows + 2)

    @property
    def last_move(self) -> str:
        if self.state.outcome:
            landed = _("The ball landed in slot %(slot)s, counting from 0 on the left.")
            return landed % {"slot": self.state.ending}
        return super().last_move

    @property
    def tallies(self) -> tuple[Tally, ...]:
        multipliers = self.state.board.multipliers
        lowest, highest = figures.trimmed(min(multipliers)), figures.trimmed(max(multipliers))
        return (
            Tally("lowest-slot", locales.number(f"{lowest}×"), _("lowest")),
            Tally("highest-slot", locales.number(f"{highest}×"), _("highest")),
        )

    @property
    def log(self) -> list[Step]:
        return [
            step._replace(place=_("Row %(row)s") % {"row": row})
            for row, step in enumerate(super().log, start=1)
        ]


def _view(rows: int) -> str:
    """From the top of the frame down to the slots. The first peg is at 0,0."""
    return f"{-rows - 1} -5 {2 * rows + 2} {2 * rows + 5}"


@cache
def _pegs(rows: int) -> SafeString:
    """The frame, and the pegs as a path of dots. The bottom row stands between the slots."""
    side, shoulder = rows + 1, 2 * rows - 6.4
    frame = (
        f"M{-side} {2 * rows}V{shoulder:g}L-3.4 -1.6Q-1.7 -5 0 -5T3.4 -1.6"
        f"L{side} {shoulder:g}V{2 * rows}"
    )
    dots = "".join(f"M{-row - 2} {2 * row}h.01" + "m1.99 0h.01" * (row + 2) for row in range(rows))
    return render_to_string("plinko/pegs.html", {"view": _view(rows), "frame": frame, "dots": dots})


@lru_cache(maxsize=256)
def _slots(multipliers: tuple[int, ...]) -> tuple[Slot, ...]:
    return tuple(
        Slot(*_figure(each), sum(each > heat * ONE_TIMES for heat in HEATS)) for each in multipliers
    )


def _figure(multiplier: int) -> tuple[str, str]:
    """At most three digits, cut down so that it never promises more than is paid.

    >>> [_figure(each) for each in (0, 500, 3298, 127_500, 5_000_000, 12_500_000)]
    [('0', ''), ('0.05', ''), ('0.3', '2'), ('12.7', ''), ('500', ''), ('1.2K', '')]
    """
    if multiplier >= 1000 * ONE_TIMES:
        return f"{figures.trimmed(multiplier // 1000)[:3].rstrip('.')}K", ""
    figure = f"{float(figures.trimmed(multiplier)[:4]):g}"
    return (figure[:3], figure[3:]) if 0.1 <= float(figure) < 1 else (figure, "")
