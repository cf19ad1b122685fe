"""Finds the prizes in what staff typed on a line, or pasted from a spreadsheet's columns.

It reads the figures as they were written. `solving.py` judges them.
"""

import csv
import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import takewhile
from typing import NamedTuple

from games.lib import numbers
from games.rules.errors import BadBoard

EXAMPLE = "0x 11, 1.5x 4, 2x 3, 3x 1, ?x 1"
UNNAMED = "medium"  # the risk of columns that are pasted alone
LONGEST_LINE = 2000

_DELIMITERS = "\t|;,"
_FIGURE = r"[xX×]?\s?[-−+]?[.,]?[0-9?]"
_NAME = re.compile(rf"\s*(?!{_FIGURE})([^\W\d_][^:\t;,]*):")
_TIMES = r"(?<=[0-9?])\s?[xX×]"
_LONE_WORD = re.compile(rf"\s*(?!{_FIGURE})([^\W\d_][\w-]*)[\s,;]*$")
_WORD_BEFORE_LIST = re.compile(rf"\s*(?!{_FIGURE})([^\W\d_][\w-]*) (?=[0-9.?]+[xX×].*{_TIMES})")
_TOTAL = re.compile(r"\W*(grand total|totals?|sum|rtp)\b", re.IGNORECASE)
_WEIGHT_HEADINGS = ("weight", "segment|count|ticket|quantity|frequency")
_MULTIPLIER_HEADINGS = ("multi|^pays", "pay|prize|win")


class BadLine(BadBoard):
    def __init__(self, reason: str, line: int) -> None:
        super().__init__(reason)
        self.line = line


class Written(NamedTuple):
    """A prize. A figure that was written as ? is None."""

    line: int
    multiplier: Fraction | None
    weight: Fraction | None


class Line(NamedTuple):
    number: int
    text: str


class Block(NamedTuple):
    """A set-up: the line that names it, and those up to the next name."""

    risk: str
    lines: list[Line]


class Header(NamedTuple):
    delimiter: str = ""
    columns: tuple[int, int] | None = None  # of the multipliers, and of the weights


def blocks(text: str) -> list[Block]:
    found: list[Block] = []
    for number, line in enumerate(text.replace("\ufeff", "").splitlines(), start=1):
        if len(line) > LONGEST_LINE:
            raise BadLine(f"A line can have up to {LONGEST_LINE:,} characters.", number)
        name = _NAME.match(line) or _WORD_BEFORE_LIST.match(line) or _bare_name(line, found)
        if name and not _TOTAL.match(line):
            found.append(Block(name[1], [Line(number, line[name.end() :].lstrip(" "))]))
        elif not _is_blank(line):
            found = found or [Block(UNNAMED, [])]
            found[-1].lines.append(Line(number, line))
    return found


def prizes(lines: Sequence[Line]) -> list[Written]:
    """
    >>> [f"{each.multiplier} {each.weight}" for each in prizes([Line(1, "0x: 11, 1,5× ?")])]
    ['0 11', '3/2 None']
    """
    pairs = list(_pairs([line for line in lines if not _is_blank(line.text)]))
    if not pairs:
        raise BadLine(f"List the prizes, as in {EXAMPLE}.", lines[0].number)
    mark = _decimal_mark([pair[1] for pair in pairs], [pair[2] for pair in pairs])
    return [
        Written(line, _number(times, mark, ".", line), _number(weight, mark, ",", line))
        for line, times, weight in pairs
    ]


def _bare_name(text: str, above: Sequence[Block]) -> re.Match[str] | None:
    """A cell over the columns needs no colon, where it cannot be a mere title."""
    word = _LONE_WORD.match(text)
    if above:
        return word if _starts_with_figure(above[-1].lines[-1].text) else None
    return word if word and word[1].lower() in ("low", "medium", "high") else None


def _pairs(lines: Sequence[Line]) -> Iterator[tuple[int, str, str]]:
    """Each prize's line and its two figures. Titles and a header may come first, a total last."""
    first = _first_prize([line.text for line in lines]) if lines else 0
    header = _header(lines[first - 1].text) if first else Header()
    weights = 0
    for number, text in lines[first:]:
        for item in _items(text):
            cells = _cells(item, header.delimiter)
            if header.columns and max(header.columns) < len(cells):
                cells = [cells[column] for column in header.columns]
            if any(map(_TOTAL.match, (item, *cells[:2]))):
                continue
            match [cell for cell in cells if cell]:
                case [times, weight] if re.search(_FIGURE, item):
                    if re.search(f"{_TIMES}$", weight) and not re.search("[xX×]", times):
                        times, weight = weight, times
                    weights += _digits(weight)
                    yield number, times.strip("xX× "), weight
                case [total] if total == cells[-1] and len(cells) > 1 and _digits(total) == weights:
                    pass  # their sum, with no label
                case _:
                    raise BadLine(
                        f"“{' '.join(item.split())[:30]}” is not a multiplier and its weight. "
                        f"Write a set-up as in {UNNAMED}: {EXAMPLE}, or paste two columns under "
                        "its name.",
                        number,
                    )


def _first_prize(texts: Sequence[str]) -> int:
    words = list(takewhile(lambda text: not _starts_with_figure(text), texts))
    for at, text in reversed(list(enumerate(words[: len(texts) - 1]))):
        if _header(text).columns and not re.search("[0-9]", text):
            return at + 1  # its rows may begin with a name, such as Jackpot
    first = len(words) % len(texts)
    while first and re.search(r"\b[0-9]+\W*$", texts[first - 1]):
        first -= 1  # no header, but a prize such as "Lose 5", which must not be lost
    return first


def _digits(text: str) -> int:
    return int(re.sub("[^0-9]", "", text) or 0)


def _is_blank(text: str) -> bool:
    """Also an empty row of cells, or a rule under a header."""
    return not re.search(r'[^\s,;|":=`-]', text)


def _starts_with_figure(text: str) -> bool:
    return bool(re.match(rf'[\s"|;,]*{_FIGURE}', text))


def _header(text: str) -> Header:
    delimiter = next((each for each in _DELIMITERS if each in text), "")
    headings = _cells(text, delimiter)

    def column(patterns: Sequence[str], taken: int | None = None) -> int | None:
        for pattern in patterns:
            for place, heading in enumerate(headings):
                if place != taken and re.search(pattern, heading, re.IGNORECASE):
                    return place
        return None

    weights = column(_WEIGHT_HEADINGS)
    multipliers = column(_MULTIPLIER_HEADINGS, taken=weights)
    if weights is None or multipliers is None:
        return Header(delimiter)
    return Header(delimiter, (multipliers, weights))


def _items(text: str) -> list[str]:
    """A line's prizes. A row of columns has one."""
    parts = [part for part in re.split(r";|,\s", text.strip().rstrip(",.")) if part.strip()]
    if len(re.findall(_TIMES, text)) < 2:
        is_list = "\t" not in text and all(len(part.split()) == 2 for part in parts)
        return parts if is_list else [text]
    # With no space after the commas, or no commas, a prize ends where the next multiplier starts.
    joint = r"[,\s]+(?=[-−]?[0-9.?]+\s?[xX×])"
    return [
        item
        for part in parts
        for item in (re.split(joint, part) if len(re.findall(_TIMES, part)) > 1 else [part])
    ]


def _cells(text: str, delimiter: str) -> list[str]:
    if not (delimiter and delimiter in text):
        delimiter = next((each for each in _DELIMITERS[:-1] if each in text), "")
    if not delimiter:
        if '"' not in text and len(cells := re.split(rf"{_TIMES}[\s:,=]*|:", text.strip())) > 1:
            return [cell.strip() for cell in cells]
        delimiter = " " if re.search(r"[^,\s]\s+[^,\s]", text) and '",' not in text else ","
        text = " ".join(text.split())
    cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in cells]


def _decimal_mark(multipliers: Sequence[str], weights: Sequence[str]) -> str:
    """The one that the table's figures prove, if they agree."""
    marks = {numbers.decimal_mark(each) for each in (*multipliers, *weights)} - {""}
    # A weight is whole, so nobody gives it decimals that end in 0: 150.000 is in thousands.
    grouped = (each for each in weights if numbers.is_ambiguous(each) and each.endswith("0"))
    marks = marks or {"," if "." in each else "." for each in grouped}
    return marks.pop() if len(marks) == 1 else ""


def _number(text: str, mark: str, usual: str, line: int) -> Fraction | None:
    """With no `mark`, 1.125 is read as a multiplier and 1,125 as a weight, by their `usual` one."""
    if text == "?":
        return None
    if text.endswith("%"):
        raise BadLine(
            f"“{text[:20]}” is a percentage. Give each prize a whole weight instead: "
            "55% and 0.5% could be 550 and 5.",
            line,
        )
    digits = text[1:] if text.startswith(("-", "−", "+")) else text
    if not numbers.is_ambiguous(digits):
        mark = ""
    elif not mark and usual not in digits:
        raise BadLine(
            f"The mark in {text} could be for thousands or for decimals. Write "
            f"{re.sub('[.,]', '', text)} if it is for thousands, or else "
            f"{text.replace(',', '.')}0.",
            line,
        )
    if (number := numbers.read(digits, mark)) is None:
        raise BadLine(f"“{text[:20]}” is not a number. Write 1000, 1.5 or ?.", line)
    return Fraction(number) * (-1 if text.startswith(("-", "−")) else 1)
