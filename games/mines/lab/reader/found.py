"""The readers' results and errors."""

from collections.abc import Sequence
from typing import NamedTuple

from games.rules.errors import RuleError

FULL_CLEAR = -1  # as a count of picks: every safe tile, however many the grid has


class BadTable(RuleError):
    pass


class Question(BadTable):
    """The text is ambiguous. The option called `field` would settle it."""

    def __init__(self, text: str, field: str) -> None:
        super().__init__(text)
        self.field = field


class RawCell(NamedTuple):
    line: int
    mines: int | None  # None in a ladder that does not say
    picks: int
    multiplier: str
    grid: str = ""

    @property
    def rung(self) -> tuple[str, int | None, int]:
        return self.grid, self.mines, self.picks


class Unread(NamedTuple):
    """A figure that could be a multiplier, and was not checked."""

    line: int
    text: str


class Table(NamedTuple):
    """One set of figures that could be the multipliers."""

    form: str
    cells: list[RawCell]
    column: str = ""
    name: str = ""  # a constant's
    place: int = 0  # the line on which it starts, shared by the columns of one table
    fields: Sequence[RawCell] = ()  # in code, every field of its records, whatever the key

    @property
    def label(self) -> str:
        return ".".join(filter(None, (self.name, self.column))) or f"line {self.place}"

    @property
    def has_mines(self) -> bool:
        return all(cell.mines is not None for cell in self.cells)


def quote(cell: str) -> str:
    return repr(cell[:30]) if cell else "a blank"
