"""Turns pasted columns into plain lines. What could be read in two ways is refused."""

import re
from itertools import takewhile
from typing import NamedTuple

from games.lib import numbers
from games.rules import pasted
from games.rules.errors import BadBoard
from games.rules.offers import Converted
from games.rules.pasted import Line

_NUMBER = r"(?:\?|[.,]?[0-9]+(?:[.,'’ \u00a0\u202f][0-9]+)*)"
_FIGURE = re.compile(rf"(?i)(?:[x×] ?)?{_NUMBER}(?: ?[x×])?")
# A line of prizes, with or without its risk. `read_offer` names any mistakes in it.
_TYPED = re.compile(r"\s*\w[\w -]*: *[-0-9.,?]+ ?[xX×]:? ")
_UNNAMED = re.compile(r"\s*[-0-9.?]+[xX×] +\S+, ")
_TOTAL = re.compile(r"(?i)\W*+(grand total|total( weight|s)?|sum|rtp)(?![ -]*[a-z])")
_MULTIPLIERS = ("multipliers?|multi?", "pays|payouts?", "prizes?|wins?")  # the plainest first
_WEIGHTS = ("weights?", "count|quantity|qty|frequency|(number of )?(segments|tickets)")
_WANTED = "Paste two columns, headed Multiplier and Weight, with a row for each prize."


class Row(NamedTuple):
    line: Line
    cells: list[str]
    times: str
    weight: str


def as_lines(text: str) -> Converted:
    lines: list[str] = []
    left_out: list[str] = []
    for risk, rows in pasted.blocks(pasted.lines(text), _is_typed):
        if not risk and _TYPED.match(rows[0].text):
            lines.append(rows[0].text)
        elif not risk and all(row.is_title for row in rows):
            left_out += map(str, rows)
        elif lines and not risk:
            raise BadBoard(f"{rows[0]} needs a risk, such as high:, on a line above it.")
        elif not risk and _UNNAMED.match(rows[0].text):
            lines.append(f"{pasted.UNNAMED}: {rows[0].text}")
        else:
            lines.append(f"{risk or pasted.UNNAMED}: {_prizes(rows, left_out) if rows else ''}")
    return pasted.converted(text, lines, left_out)


def _is_typed(line: Line) -> bool:
    return bool(_TYPED.match(line.text) or _UNNAMED.match(line.text))


def _prizes(lines: list[Line], left_out: list[str]) -> str:
    """From titles, headings, a row for each prize, and then totals and notes."""
    texts = [line.text for line in lines if re.search("[0-9?]", line.text)]
    separator = next((s for s in "\t|;," if 2 * sum(s in text for text in texts) > len(texts)), " ")
    start, headings, columns = _head(lines, separator)
    rows, foot = [], list[Line]()
    for line in lines[start:]:
        cells = line.cells(separator)
        rows.append(Row(line, cells, *(cells[at] if at < len(cells) else "" for at in columns)))
    while len(rows) > 1 and _ends_in_foot(rows):
        foot.insert(0, rows.pop().line)

    last, numbering = rows[-1], [str(number) for number in range(1, len(rows) + 1)]
    is_sum = len(rows) > 2 and _ends_in_sum(rows) and last.times.strip("0.,?xX× ")
    if is_sum or _TOTAL.match(last.line.text):
        raise BadBoard(f"{last.line} may be a total. If so, delete it. If not, move it up.")
    is_counted = len(rows) > 2 and [row.cells[0] for row in rows] == numbering and 0 in columns
    if is_counted and (not headings or headings[0].lower() in ("segments", "tickets", "prize")):
        raise BadBoard(f"Line {lines[start].number}: The first column numbers the rows. {_WANTED}")
    for line, cells, times, weight in rows:
        # A comma or a space may also stand within a figure, and so shift the cells.
        is_shifted = separator in ", " and (len(cells) < len(headings) or " " in times + weight)
        is_prize = _FIGURE.fullmatch(times) and re.fullmatch(_NUMBER, weight)
        if not is_prize or is_shifted or any(cells[len(headings) or 2 :]):
            raise BadBoard(f"{line} is not a multiplier and a whole weight. {_WANTED}")

    unused = {at for row in rows for at, cell in enumerate(row.cells) if cell} - set(columns)
    left_out += map(str, lines[: start - bool(headings)])
    left_out += [f"The column “{headings[at] or at + 1}”" for at in sorted(unused)]
    left_out += map(str, foot)
    return _written(rows)


def _head(lines: list[Line], separator: str) -> tuple[int, list[str], list[int]]:
    """The first prize's row, the headings, and the columns of multipliers and weights."""

    def is_above(line: Line) -> bool:
        figures = list(filter(_FIGURE.fullmatch, line.cells(separator)))
        return bool(pasted.WORD.search(line.text)) and len(figures) < 2

    above = list(takewhile(is_above, lines[:-1]))
    for start, line in enumerate(above, start=1):
        names = [re.sub(r"\([x×]\)|[*:]", "", c.lower()).strip() for c in line.cells(separator)]
        times, weights = _headed(_MULTIPLIERS, names), _headed(_WEIGHTS, names)
        if len(times) == len(weights) == 1:
            if {"risk", "level", "mode", "difficulty"} & set(names):
                raise BadBoard(f"{line} may hold several tables. Paste each under its risk.")
            return start, line.cells(separator), times + weights
    for line in reversed(above):
        if len(names := [f"“{each}”" for each in line.cells(separator) if each]) > 1:
            raise BadBoard(
                f"Line {line.number}: The columns {', '.join(names)} do not plainly name one "
                f"multiplier and one weight. {_WANTED}"
            )
    return len(above), [], [0, 1]


def _headed(patterns: tuple[str, ...], names: list[str]) -> list[int]:
    found = ([at for at, name in enumerate(names) if re.fullmatch(p, name)] for p in patterns)
    return next(filter(None, found), [])


def _ends_in_foot(rows: list[Row]) -> bool:
    """Whether the last row is a total or a note."""
    line, _, times, _ = rows[-1]
    is_total = _TOTAL.match(line.text) or _TOTAL.match(times) or (not times and _ends_in_sum(rows))
    return bool(is_total or line.is_title) and not _FIGURE.fullmatch(times)


def _ends_in_sum(rows: list[Row]) -> bool:
    *weights, last = (int(re.sub("[^0-9]", "", row.weight) or 0) for row in rows)
    return last == sum(weights) > 0


def _written(rows: list[Row]) -> str:
    weights, multipliers = [row.weight for row in rows], [row.times.strip("xX× ") for row in rows]
    mark = pasted.decimal_mark(weights + multipliers)
    # Beside a bare 50, a weight of 150.000 has not been given three decimals.
    grouped = {each[-4] for each in weights if numbers.is_ambiguous(each) and each[-1] == "0"}
    if not mark and len(grouped) == 1 and any(map(str.isdecimal, weights)):
        mark = "," if "." in grouped else "."
    items = []
    for row, *pair in zip(rows, multipliers, weights, strict=True):
        times, weight = (each if each == "?" else row.line.figure(each, mark) for each in pair)
        if "." in weight:
            raise BadBoard(f"{row.line} has the weight {row.weight}, which is not a whole number.")
        items.append(f"{times}x {weight}")
    return ", ".join(items)
