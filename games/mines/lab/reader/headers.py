"""Tells what kind of table a row is the header of."""

from typing import NamedTuple

from games.mines.lab.reader import numerals, words
from games.mines.lab.reader.found import FULL_CLEAR, BadTable
from games.mines.lab.spreadsheet import Row

WIDEST = 16_384  # a spreadsheet's own limit
MOST_COLUMNS = 20  # that could hold the multipliers


class Columns(NamedTuple):
    """Where each column of a list is. It has a rung to a row; with no mines, it is one ladder."""

    mines: int | None
    picks: int
    figures: dict[int, str]  # the name of each column that could hold the multipliers
    width: int
    grid: int | None = None


class Matrix(NamedTuple):
    counts: dict[int, int]  # the count that heads each column
    remarks: frozenset[int] = frozenset()  # columns of other text, after the last count

    @property
    def first(self) -> int:
        return next(iter(self.counts))


def columns(row: Row, below: Row, wanted: str) -> Columns | None:
    if len(row.cells) > WIDEST or not words.names("picks", row.text):
        return None
    free = {at: cell for at, cell in enumerate(row.cells) if cell and words.count(cell) is None}
    found: dict[str, list[int]] = {}
    for role in ("grid", "mines", "picks"):
        if best := words.best_named(role, free, row.at):
            found[role] = best
            del free[best[0]]
    likely = {
        at: name
        for at, name in free.items()
        if words.is_multiplier(name) or name.casefold() == wanted.casefold()
    }
    if "picks" not in found or not likely:
        return None
    # A sentence can mention picks and payouts too, but has no count in the row below.
    is_ladder = words.count(below.at(found["picks"][0])) is not None and not matrix(below)
    if "mines" not in found and not (is_ladder and below.filled <= row.filled):
        return None
    for role, places in found.items():
        if len(places) > 1 and any(words.count(cell) is not None for cell in below.cells):
            raise BadTable(f"Line {row.line}: more than one column could be the {role}. Keep one.")
    first = {role: places[0] for role, places in found.items()}
    figures = dict(list((likely | free).items())[:MOST_COLUMNS])
    return Columns(first.get("mines"), first["picks"], figures, row.width, first.get("grid"))


def unheaded(row: Row) -> Columns | None:
    """A first row of mines, picks and multiplier."""
    filled = [at for at, cell in enumerate(row.cells) if cell]
    if len(filled) < 3 or any(words.count(row.cells[at]) is None for at in filled[:2]):
        return None
    mines, picks, figure = filled[:3]
    return Columns(mines, picks, {figure: f"column {figure + 1}"}, figure + 1)


def matrix(row: Row) -> Matrix | None:
    cells = row.cells
    if len(cells) > WIDEST:
        return None
    labels = {at: count for at, cell in enumerate(cells) if (count := _label(at, cell)) is not None}
    counts = list(labels.values())
    if not counts or counts != sorted(set(counts)):
        return None
    first, last = min(labels), max(labels)
    if first == 0:
        # Copying a table often drops its empty corner. Three counts could be a row of a list.
        is_flat_list = counts[:4] == [1, 2, 3, 4] and row.filled == len(counts)
        return Matrix({at + 1: count for at, count in labels.items()}) if is_flat_list else None

    rest = [at for at, cell in enumerate(cells) if at > first and cell and at not in labels]
    is_worded = bool(words.axes(cells[first]))
    if rest and not (words.axes(" ".join(cells[: first + 1])) and rest[0] > last):
        return None
    if rest and not is_worded and counts[:2] != [1, 2]:
        return None
    if any(numerals.is_numeral(cells[at]) for at in rest):
        return None
    if clear := next((at for at in rest if words.is_full_clear(cells[at])), None):
        labels[clear] = FULL_CLEAR
    is_title = not words.axes(row.text) and counts[0] != 1
    if is_title or len(labels) < 2 or (len(counts) < 2 and not is_worded):
        return None
    return Matrix(labels, frozenset(rest) - {clear})


def _label(at: int, cell: str) -> int | None:
    """A count, or a few words with one: "After 3 gems"."""
    named = words.mentioned(cell) if at and 1 < len(words.split(cell)) <= 4 else None
    return named.number if named else words.count(cell)
