"""What the text around a table's cells says: the grid in a title, and figures that went unread."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Sequence

from games.mines.engine.board import read_grid
from games.mines.lab.reader import numerals, words
from games.mines.lab.reader.found import RawCell, Unread
from games.rules.errors import BadBoard

# A decimal that is not a percentage, or a negative number. Whole numbers are mostly counts.
_MINUS = r"(?<![\w)-])-"
_FIGURE = {
    ".": re.compile(rf"(?:{_MINUS}|(?<![0-9.]))[0-9]++\.[0-9]++(?!\.[0-9]| ?%)|{_MINUS}[0-9]+"),
    ",": re.compile(rf"(?:{_MINUS}|(?<![0-9.,]))[0-9]++,[0-9]++(?!,[0-9]| ?%)|{_MINUS}[0-9]+"),
}


def with_grids_from_titles(text: str, cells: list[RawCell]) -> list[RawCell]:
    """Give each cell that has no grid the nearest one that a title above it names."""
    if not (titles := _titles(text, skip={cell.line for cell in cells})):
        return cells
    lines, grids = list(titles), ["", *titles.values()]
    return [cell._replace(grid=cell.grid or grids[bisect(lines, cell.line)]) for cell in cells]


def _titles(text: str, skip: set[int]) -> dict[int, str]:
    """The lines that name one grid, and that grid. Headings, if any do, outrank other text."""
    headings, others = {}, {}
    for number, line in enumerate(text.split("\n"), start=1):
        if number in skip or len(named := set(words.GRID.findall(line))) != 1:
            continue
        try:
            grid = read_grid(named.pop())
        except BadBoard:
            continue
        rest = words.GRID.sub("", line)
        if line.lstrip().startswith("#"):
            headings[number] = grid
        elif len(words.split(rest)) <= 1 or any(words.names(role, rest) for role in words.ROLES):
            others[number] = grid  # it is about this game, or says little else
    return headings or others


def unread_figures(text: str, cells: Sequence[RawCell], known: Iterable[RawCell]) -> list[Unread]:
    """Figures that could be multipliers, yet are not in `cells` or `known`. The nearest first."""
    pattern = _FIGURE["," if numerals.decimal_marks(cells) == {","} else "."]
    numbered = enumerate(text.split("\n"), start=1)
    in_text = Counter((line, x) for line, whole in numbered for x in pattern.findall(whole))
    in_cells = Counter((c.line, x) for c in (*cells, *known) for x in pattern.findall(c.multiplier))
    # A row that runs over several lines has all its cells counted on the first.
    elsewhere = Counter(figure for _, figure in (in_cells - in_text).elements())
    lines, unread = {cell.line for cell in cells}, []
    for line, figure in (in_text - in_cells).elements():
        elsewhere[figure] -= 1
        is_count = line in lines and words.count(figure) is not None  # as in 3.0
        if elsewhere[figure] < 0 and not is_count and numerals.could_be_a_win(figure):
            unread.append(Unread(line, figure))
    first, last = min(lines), max(lines)
    return sorted(unread, key=lambda figure: max(first - figure.line, figure.line - last, 0))
