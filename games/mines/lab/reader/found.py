"""The readers' results and errors, and wording that they share."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.rules.errors import RuleError

FULL_CLEAR = -1  # as a count of picks: every safe tile, however many the grid has
CODE = "a literal in code"
MOST_LISTED = 12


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

    form: str  # how it was read, in words for the result
    cells: list[RawCell]
    column: str = ""
    constant: str = ""  # its name, in code
    line: int = 0  # where it starts, shared by the columns of one table
    fields: Sequence[RawCell] = ()  # in code, every field of its records, whatever the key
    label: str = ""  # tells it from the text's other tables

    @property
    def name(self) -> str:
        return ".".join(filter(None, (self.constant, self.column)))

    @property
    def is_code(self) -> bool:
        return self.form.startswith(CODE)

    @property
    def has_mines(self) -> bool:
        return all(cell.mines is not None for cell in self.cells)


def quote(cell: str) -> str:
    return repr(cell[:30]) if cell else "a blank"


def listed(names: Sequence[str], show: Callable[[str], str] = str) -> str:
    more = f" and {len(names) - MOST_LISTED:,} more" if len(names) > MOST_LISTED else ""
    return ", ".join(map(show, names[:MOST_LISTED])) + more
