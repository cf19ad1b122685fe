"""Reads a multiplier as people write it: 1.03, 1,03, ×1.03, 2,277.00 or 1.03E+00."""

import re
from collections.abc import Sequence
from decimal import Decimal

from games.mines.lab import typed
from games.mines.lab.reader.found import BadTable, RawCell, quote
from games.mines.lab.typed import Figure

_EMPTY = {"", "-", "–", "—", "n/a", "na", "#n/a", "null", "none", "nil", "undefined", "nan"}
_OTHER_MARK = {".": ",", ",": "."}
_EITHER_WAY = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_NUMERAL = re.compile(r"[xX×'+ ]{0,3}[0-9][0-9.,'’ ]{0,99}([eE][+-]?[0-9]{1,2})?[xX× ]{0,3}")


def is_empty(text: str) -> bool:
    """A blank, or what stands in for one."""
    return text.lower() in _EMPTY or text in ("-1", "-1.0", "-1.00")


def is_numeral(text: str) -> bool:
    return bool(_NUMERAL.fullmatch(text))


def has_decimals(text: str) -> bool:
    return ("." in text or "," in text) and is_numeral(text)


def roughly(text: str) -> float | None:
    """Near enough to tell a ladder from other figures, before the decimal mark is known."""
    if not is_numeral(text):
        return None
    number = _bare(text)
    mark = _decimal_mark(number) or "."
    try:
        return float(number.replace(_OTHER_MARK[mark], "").replace(mark, "."))
    except ValueError:
        return None


def read(cells: Sequence[RawCell]) -> list[Figure]:
    marks = {mark for cell in cells if (mark := _decimal_mark(_bare(cell.multiplier)))}
    return [_figure(cell, marks) for cell in cells]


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


def _figure(cell: RawCell, file_marks: set[str]) -> Figure:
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
    return figure
