"""The pegs, the slots and the ball's path. In the picture, pegs are 2 apart and rows 2 apart."""

from dataclasses import dataclass
from functools import cache
from itertools import accumulate

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games.display import Display, Step, Tally
from games.lib import figures
from games.lib.partials import render_cached
from games.plinko.rules import Drop
from games.rules.rounds import ONE_TIMES, Draw

ROW_TIME = 110  # ms
HEATS = (0.5, 1, 1.5, 3, 10)  # a slot's colour is the number of these that its multiplier passes


@dataclass
class PlinkoDisplay(Display):
    state: Drop

    def draw(self, *, live: bool, imagine: Draw | None) -> SafeString:
        board = self.state.board
        turns = (2 * pick.draw - 1 for pick in self.state.picks)
        path = [f"{x},{2 * row - 0.8:g}" for row, x in enumerate(accumulate(turns, initial=0))]
        slots = tuple(map(_slot, board.multipliers))
        context = {
            "view": f"{-board.rows - 1} -2 {2 * board.rows + 2} {2 * board.rows + 2}",
            "pegs": _pegs(board.rows),
            "path": " ".join(path),
            "ball": path[-1],
            "slots": render_cached("plinko/slots.html", slots=slots, landed=self.prize_reached),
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
            return f"The ball landed in slot {self.state.ending}, counting from 0 on the left."
        return super().last_move

    @property
    def message(self) -> str:
        return super().message if self.state.outcome else "the ball falls"

    @property
    def tallies(self) -> tuple[Tally, ...]:
        multipliers = self.state.board.multipliers
        return (
            Tally("lowest-slot", f"{_short(min(multipliers))}×", "lowest"),
            Tally("highest-slot", f"{_short(max(multipliers))}×", "highest"),
        )

    @property
    def log(self) -> list[Step]:
        return [step._replace(place=f"Row {row}") for row, step in enumerate(super().log, start=1)]


@cache
def _pegs(rows: int) -> str:
    """A path of dots. The bottom row stands between the slots."""
    return "".join(f"M{-row - 2} {2 * row}h.01" + "m1.99 0h.01" * (row + 2) for row in range(rows))


def _slot(multiplier: int) -> tuple[str, int]:
    return _short(multiplier), sum(multiplier > heat * ONE_TIMES for heat in HEATS)


def _short(multiplier: int) -> str:
    """Cut down, as on the rest of the table.

    >>> _short(400_000), _short(3298)
    ('40', '0.32')
    """
    text = figures.times(multiplier).removesuffix("×").replace(",", "")
    return text.rstrip("0").rstrip(".") if "." in text else text
