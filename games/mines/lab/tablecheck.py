"""Checks a published multiplier table against the exact values."""

import math
import re
import statistics
from collections import Counter
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from games.lib import figures
from games.mines.engine import odds
from games.mines.engine.board import Board
from games.mines.engine.errors import MinesError
from games.mines.lab import spreadsheet, typed
from games.mines.lab.par import Rung
from games.mines.lab.spreadsheet import BadTable, RawCell, quote
from games.mines.lab.typed import Figure

# A table that was never rounded has significant figures. Past twelve, floats disagree.
FEWEST_FIGURES, MOST_FIGURES = 6, 12
FEWEST_COARSE_CELLS = 10

_OTHER_MARK = {".": ",", ",": "."}
_EITHER_WAY = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")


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
    expected: str


@dataclass(frozen=True)
class Findings:
    rtp: int
    inferred: bool
    cells: int
    precision: Precision
    wrong: list[WrongCell]

    @property
    def summary(self) -> str:
        wrong = len(self.wrong)
        verdict = f"{wrong:,} {'is' if wrong == 1 else 'are'}" if wrong else "none is"
        return (
            f"RTP {figures.rtp(self.rtp)}% ({'inferred' if self.inferred else 'given'}). "
            f"Of {figures.counted(self.cells, 'cell')}, {verdict} more than {self.precision} "
            "from the exact value."
        )


def check(text: str, grid: str = "5x5", rtp: int | None = None) -> Findings:
    Board.parse(grid, mines=1)  # a bad grid is no line's fault
    raw = spreadsheet.raw_cells(text)
    if not raw:
        raise BadTable("The table has a header, but no multipliers.")
    marks = {mark for cell in raw if (mark := _decimal_mark(_bare(cell.multiplier)))}
    cells = [_read(cell, grid, marks) for cell in raw]

    precision = _precision(cells)
    inferred = rtp is None
    rtp = rtp or _infer_rtp(cells, precision)

    @cache
    def correction(cell: Cell) -> str:
        rung = Rung(cell.board, cell.picks, rtp)
        if rung.is_near(cell.paid.value, precision.unit(cell.paid)):
            return ""
        exact = odds.exact_multiplier(cell.board, cell.picks, rtp)
        return figures.fixed(exact, max(precision.places(cell.paid), 4))

    wrong = [
        WrongCell(source.line, source.mines, source.picks, _written(cell.paid), expected)
        for source, cell in zip(raw, cells, strict=True)
        if (expected := correction(cell))
    ]
    return Findings(rtp, inferred, len(cells), precision, wrong)


def _written(figure: Figure) -> str:
    return figures.fixed(figure.value, figure.places)


def _bare(text: str) -> str:
    """Without a ×, an exponent, or spaces or apostrophes between thousands."""
    text = text.strip("xX×'+ ")
    if re.fullmatch(r"[0-9]([.,][0-9]{1,20})?[eE][+-]?[0-9]{1,2}", text):
        in_full = f"{Decimal(text.replace(',', '.')):f}"
        return f"0{in_full}"  # the zero shows that its point is not for thousands
    return re.sub(r"(?<=[0-9])[ '’](?=[0-9]{3}(?![0-9]))", "", text)


def _decimal_mark(number: str) -> str:
    """The decimal mark that this number proves the file uses, if any."""
    marks = re.findall(r"[.,]", number)
    if not marks or _EITHER_WAY.fullmatch(number):
        return ""
    last: str = marks[-1]
    return _OTHER_MARK[last] if marks.count(last) > 1 else last


def _read(cell: RawCell, grid: str, file_marks: set[str]) -> Cell:
    try:
        board = Board.parse(cell.grid or grid, cell.mines)
        odds.check_picks(board, cell.picks)
    except MinesError as error:
        place = f"mines {cell.mines}, picks {cell.picks}"
        raise BadTable(f"Line {cell.line} ({place}): {error} Is the grid right?") from error

    number = _bare(cell.multiplier)
    mark = _decimal_mark(number) or "."
    if _EITHER_WAY.fullmatch(number):
        if len(file_marks) > 1 or (not file_marks and "," in number):
            raise BadTable(
                f"Line {cell.line}: in {quote(number)} the mark could be for thousands or "
                "decimals. Write it with a decimal point and no separator."
            )
        mark = next(iter(file_marks), ".")
    whole, _, decimals = number.partition(mark)
    group = _OTHER_MARK[mark]
    if re.fullmatch(rf"[0-9]{{1,3}}([{group}][0-9]{{2,3}})*[{group}][0-9]{{3}}", whole):
        whole = whole.replace(group, "")
    figure = typed.decimal(f"{whole}.{decimals}", unit="")
    if not figure:
        raise BadTable(
            f"Line {cell.line}: {quote(cell.multiplier)} is not a multiplier such as 1.03."
        )
    return Cell(board, cell.picks, figure)


def _precision(cells: list[Cell]) -> Precision:
    """Whole numbers have no say in the decimal places: many tables drop trailing zeros."""
    figures_of = [min(len(str(cell.paid.digits)), MOST_FIGURES) for cell in cells]
    most = max(figures_of)
    longest = [cell for cell, count in zip(cells, figures_of, strict=True) if count == most]
    floats = len({cell.paid.places for cell in longest}) > 1 and len(longest) * 4 >= len(cells)
    if floats and most >= FEWEST_FIGURES:
        return Precision(most, significant=True)
    counts = Counter(cell.paid.places for cell in cells if cell.paid.places)
    usual = max(counts, key=lambda places: (counts[places], places), default=typed.USUAL_PLACES)
    # A few cells such as 1.4 are no evidence of a table that is written to one decimal.
    is_coarse = counts.keys() == {1} and counts[1] >= FEWEST_COARSE_CELLS
    return Precision(usual if is_coarse else max(usual, typed.USUAL_PLACES))


def _infer_rtp(cells: list[Cell], precision: Precision) -> int:
    """Each cell votes for every RTP that it fits, so a typo is outvoted, not averaged in."""
    changes = [0] * (odds.FULL_RTP + 2)
    implied = []
    for cell in set(cells):
        paid, unit = cell.paid.value, precision.unit(cell.paid)
        scale = odds.survival(cell.board, cell.picks) * odds.FULL_RTP
        implied.append(float(paid * scale))
        low = max(1, math.ceil((paid - unit) * scale))
        high = min(odds.FULL_RTP, math.floor((paid + unit) * scale))
        if low <= high:
            changes[low] += 1
            changes[high + 1] -= 1
    votes = list(accumulate(changes))
    most, middle = max(votes), statistics.median(implied)
    if most * 3 < len(implied):
        raise BadTable(
            f"No one RTP up to 100% fits this table, whose middle cell returns "
            f"{middle / 100:.1f}%. Check the grid and the columns, or give the RTP."
        )
    # Among equals, the roundest figure, then the nearest to what the cells imply.
    return min(
        (rtp for rtp, count in enumerate(votes) if count == most),
        key=lambda rtp: (rtp % 100 > 0, rtp % 10 > 0, abs(rtp - middle)),
    )
