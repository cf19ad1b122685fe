"""Reads a multiplier as people write it: 1.03, 1,03, ×1.03, 2,277.00 or 1.03E+00."""

import re
from collections.abc import Sequence
from decimal import Decimal

from games.lib import numbers
from games.mines.lab.reader.found import BadTable, RawCell, quote
from games.rules.typed import Figure

_EMPTY = {"", "-", "–", "—", "n/a", "na", "#n/a", "null", "none", "nil", "undefined", "nan"}
_NUMERAL = re.compile(r"[xX×'+ ]{0,3}[0-9][0-9.,'’ ]{0,99}([eE][+-]?[0-9]{1,2})?[xX× ]{0,3}")
_SCIENTIFIC = re.compile(r"[0-9]([.,][0-9]{1,20})?[eE][+-]?[0-9]{1,2}")


def is_empty(text: str) -> bool:
    """A blank, or a placeholder for one."""
    return text.lower() in _EMPTY or text in ("-1", "-1.0", "-1.00")


def is_numeral(text: str) -> bool:
    return bool(_NUMERAL.fullmatch(text))


def has_decimals(text: str) -> bool:
    return ("." in text or "," in text) and is_numeral(text)


def roughly(text: str) -> float | None:
    """Its value by itself, before the file's decimal mark is known. Enough to spot a ladder."""
    number = numbers.read(_bare(text)) if is_numeral(text) else None
    return None if number is None else float(number)


def could_be_a_win(text: str) -> bool:
    """Above 1, or negative by mistake. Chances, the stake and the placeholder -1 are not."""
    value = roughly(text.removeprefix("-")) or 0
    return value > 1 or (text.startswith("-") and 0 < value < 1)


def decimal_marks(cells: Sequence[RawCell]) -> set[str]:
    texts = {cell.multiplier for cell in cells}
    return {numbers.decimal_mark(_bare(text)) for text in texts} - {""}


def read(cells: Sequence[RawCell]) -> dict[str, Figure]:
    """The figure that each cell's text stands for."""
    marks, figures = decimal_marks(cells), {}
    for cell in cells:
        if cell.multiplier not in figures:
            figures[cell.multiplier] = _figure(cell, marks)
    return figures


def _bare(text: str) -> str:
    """Without a × or an exponent."""
    text = text.strip("xX×'+ ")
    if _SCIENTIFIC.fullmatch(text):
        return f"0{Decimal(text.replace(',', '.')):f}"  # with the zero, 1.234 is not ambiguous
    return text


def _figure(cell: RawCell, file_marks: set[str]) -> Figure:
    text, mark = _bare(cell.multiplier), ""
    if numbers.is_ambiguous(text):
        if len(file_marks) > 1 or (not file_marks and "," in text):
            raise BadTable(
                f"Line {cell.line}: in {quote(text)} the mark could be for thousands or "
                "decimals. Write it with a decimal point and no separator."
            )
        mark = next(iter(file_marks), ".")
    if (number := numbers.read(text, mark)) is None:
        raise BadTable(
            f"Line {cell.line}: {quote(cell.multiplier)} is not a multiplier such as 1.03."
        )
    return Figure.of(number)
