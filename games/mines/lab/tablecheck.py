"""Judges the cells of a published multiplier table against the exact values."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from games.lib import figures
from games.mines.engine import odds
from games.mines.engine.board import MAX_MINES, Board
from games.mines.lab.reader import choice, numerals
from games.mines.lab.reader.choice import Reading
from games.mines.lab.reader.found import FULL_CLEAR, BadTable, RawCell, listed
from games.rules.errors import RuleError
from games.rules.rounds import FULL_RTP
from games.rules.typed import USUAL_PLACES, Figure, whole

# An unrounded table is judged by significant figures, up to the twelve that floats agree on.
FEWEST_FIGURES, MOST_FIGURES = 6, 12
FEWEST_COARSE_CELLS = 10
USUAL_GRID = "5x5"

read_mines = whole("Mines", 1, MAX_MINES)


class Cell(NamedTuple):
    board: Board
    picks: int
    paid: Figure


class Precision(NamedTuple):
    digits: int  # decimal places, unless they are significant figures
    significant: bool = False

    def places(self, figure: Figure) -> int:
        return self.digits - len(str(int(figure.value))) if self.significant else self.digits

    def unit(self, figure: Figure) -> Fraction:
        return Fraction(10) ** -self.places(figure)

    def __str__(self) -> str:
        if self.significant:
            return f"one in significant figure {self.digits}"
        return figures.fixed(Fraction(1, 10**self.digits), self.digits)


class WrongCell(NamedTuple):
    line: int
    mines: int
    picks: int
    published: str
    expected: str | None  # None: there is no such rung

    @property
    def row(self) -> dict[str, object]:
        headings = ("Line", "Mines", "Picks", "Published", "Right value")
        return dict(zip(headings, (*self[:-1], self.expected or "no such rung"), strict=True))


@dataclass(frozen=True)
class Findings:
    rtp: int
    inferred: bool
    cells: int
    precision: Precision
    wrong: list[WrongCell]
    reading: Reading
    grids: Sequence[str] = ()
    grid_source: str = ""

    @property
    def summary(self) -> str:
        impossible = sum(cell.expected is None for cell in self.wrong)
        wrong = len(self.wrong) - impossible
        rest = f", and {_are(impossible)} for a rung that cannot exist" if impossible else ""
        return (
            f"RTP {figures.rtp(self.rtp)}% ({'inferred' if self.inferred else 'given'}). "
            f"Of {figures.counted(self.cells, 'cell')}, {_are(wrong)} more than {self.precision} "
            f"from the exact value{rest}. {_name_grids(self.grids, self.grid_source)}"
        )


def check(
    text: str,
    grid: str = "",
    rtp: int | None = None,
    mines: int | None = None,
    column: str = "",
) -> Findings:
    """`grid` is for cells that have none of their own: by default a title's, or else 5x5.

    `mines` and `column` answer the `Question` that an ambiguous text raises.
    """
    if grid:
        Board.parse(grid, mines or 1)  # checked first, so that the error blames no line
    return judge(choice.read(text, mines, column, grid), grid, rtp)


def judge(reading: Reading, grid: str, rtp: int | None) -> Findings:
    sources = {
        "in the text" if raw.grid else "given" if grid else "assumed" for raw in reading.cells
    }
    grid, grid_source = grid or USUAL_GRID, " or ".join(sorted(sources))
    paid_by_text, boards = numerals.read(reading.cells), cache(Board.parse)
    rungs: list[tuple[RawCell, Figure, Cell | None]] = []  # None: there is no such rung
    grids, fault = [], ""
    for raw in reading.cells:
        paid = paid_by_text[raw.multiplier]
        try:
            grids.append(boards(raw.grid or grid, 1).grid)
        except RuleError as error:
            raise BadTable(f"Line {raw.line}: {error}") from error
        try:
            board = boards(grids[-1], raw.mines or 0)
            picks = board.safe_tiles if raw.picks == FULL_CLEAR else raw.picks
            board.check_picks(picks)
            rungs.append((raw, paid, Cell(board, picks, paid)))
        except RuleError as error:
            fault = fault or f"Line {raw.line} (mines {raw.mines}, picks {raw.picks}): {error}"
            if paid.digits:  # zeros only pad a short row
                rungs.append((raw, paid, None))
    cells, grids = [cell for _, _, cell in rungs if cell], list(dict.fromkeys(grids))
    on_grids = _name_grids(grids, grid_source)
    if not cells and not (rtp and rungs):
        raise BadTable(f"{fault} {on_grids} Is that right?")

    precision = _precision(cells)
    inferred = rtp is None
    rtp = rtp or _infer_rtp(cells, precision, f"{on_grids} {reading}")

    @cache
    def correction(cell: Cell) -> str:
        """The exact value, or "" if the cell is right."""
        exact = odds.exact_multiplier(cell.board, cell.picks, rtp)
        if abs(cell.paid.value - exact) <= precision.unit(cell.paid):
            return ""
        return figures.fixed(exact, max(precision.places(cell.paid), 4))

    wrong = [
        WrongCell(
            raw.line,
            raw.mines or 0,
            cell.picks if cell else max(raw.picks, 0),
            figures.fixed(paid.value, paid.places),
            expected,
        )
        for raw, paid, cell in rungs
        if (expected := correction(cell) if cell else None) != ""
    ]
    if reading.has_unlabelled_rows:
        _refuse_skipped_rows(cells, lambda cell: not correction(cell))
    return Findings(rtp, inferred, len(rungs), precision, wrong, reading, grids, grid_source)


def _name_grids(grids: Sequence[str], source: str) -> str:
    return f"The {'grid is' if len(grids) == 1 else 'grids are'} {listed(grids)} ({source})."


def _refuse_skipped_rows(cells: list[Cell], is_right: Callable[[Cell], bool]) -> None:
    """Unlabelled rows are taken as 1 mine, 2 mines and so on. Ask if one fits another count."""
    rows: dict[Board, list[Cell]] = defaultdict(list)
    for cell in cells:
        rows[cell.board].append(cell)
    for board, row in rows.items():
        most = min(MAX_MINES, board.tiles - max(cell.picks for cell in row))
        if len(rows) >= min(MAX_MINES, board.tiles - 1) or len(row) < 2 or any(map(is_right, row)):
            continue
        for mines in range(board.mines + 1, most + 1):
            other = replace(board, mines=mines)
            if all(is_right(cell._replace(board=other)) for cell in row):
                raise BadTable(
                    f"Is row {board.mines} for {figures.counted(board.mines, 'mine')}, or for "
                    f"the {mines} that it fits? Say so in a comment above each row: "
                    f"// {mines} mines"
                )


def _are(count: int) -> str:
    return f"{count:,} {'is' if count == 1 else 'are'}" if count else "none is"


def _precision(cells: list[Cell]) -> Precision:
    """The table's usual precision. Whole numbers are ignored: many tables drop trailing zeros."""
    figures_of = [min(len(str(cell.paid.digits)), MOST_FIGURES) for cell in cells]
    most = max(figures_of, default=0)
    longest = [cell for cell, count in zip(cells, figures_of, strict=True) if count == most]
    floats = len({cell.paid.places for cell in longest}) > 1 and len(longest) * 4 >= len(cells)
    if floats and most >= FEWEST_FIGURES:
        return Precision(most, significant=True)
    counts = Counter(cell.paid.places for cell in cells if cell.paid.places)
    usual = max(counts, key=lambda places: (counts[places], places), default=USUAL_PLACES)
    # A few cells such as 1.4 are no evidence of a table that is written to one decimal.
    is_coarse = counts.keys() == {1} and counts[1] >= FEWEST_COARSE_CELLS
    return Precision(usual if is_coarse else max(usual, USUAL_PLACES))


def _infer_rtp(cells: list[Cell], precision: Precision, how_read: str) -> int:
    """Each cell votes for every RTP that it fits, so a typo is outvoted, not averaged in."""
    changes = [0] * (FULL_RTP + 2)  # +1 where a cell's range of RTPs begins, -1 after it
    implied = []
    for cell in set(cells):
        paid, unit = cell.paid.value, precision.unit(cell.paid)
        scale = cell.board.survival(cell.picks) * FULL_RTP
        implied.append(float(paid * scale))
        low = max(1, math.ceil((paid - unit) * scale))
        high = min(FULL_RTP, math.floor((paid + unit) * scale))
        if low <= high:
            changes[low] += 1
            changes[high + 1] -= 1
    votes = list(accumulate(changes))
    most, middle = max(votes), statistics.median(implied)
    if most * 3 < len(implied):
        raise BadTable(
            f"No one RTP up to 100% fits this table, whose middle cell returns "
            f"{middle / 100:.1f}%. Check the grid and the columns, or give the RTP. {how_read}"
        )
    # Among equals, the roundest figure, then the nearest to what the cells imply.
    return min(
        (rtp for rtp, count in enumerate(votes) if count == most),
        key=lambda rtp: (rtp % 100 > 0, rtp % 10 > 0, abs(rtp - middle)),
    )
