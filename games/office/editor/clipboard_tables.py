"""Pasted tables as Markdown."""

import re
from collections.abc import Callable
from itertools import zip_longest

from bs4 import Tag

MOST_CELLS = 20_000
TOO_LARGE = "That is too much to convert at once. Paste it in parts."
_FIGURE = re.compile(r"[^\w]*(\d[\d\s.,'Ee+-]*[^\w]*x?[^\w]*)?")


def number(tag: Tag, attribute: str, default: int) -> int:
    value = str(tag.get(attribute, ""))
    return int(value) if value.isdecimal() and len(value) < 9 else default


def grid(table: Tag, text_of: Callable[[Tag], str]) -> list[list[str]]:
    """The table's rows. A merged cell's text goes in its first place, and the rest are empty."""
    rows = [row for row in table.find_all("tr") if row.find_parent("table") is table]
    places: dict[tuple[int, int], str] = {}
    for y, row in enumerate(rows):
        x = 0
        for cell in row.find_all(["td", "th"], recursive=False):
            while (y, x) in places:
                x += 1
            wide, high = max(number(cell, "colspan", 1), 1), max(number(cell, "rowspan", 1), 1)
            if max(len(places) + wide * high, (x + wide) * len(rows)) > MOST_CELLS:
                raise ValueError(TOO_LARGE)
            places |= {(y + down, x + across): "" for down in range(high) for across in range(wide)}
            places[y, x] = text_of(cell)
    width = max((x + 1 for _, x in places), default=0)
    return [[places.get((y, x), "") for x in range(width)] for y in range(len(rows))]


def to_markdown(rows: list[list[str]]) -> str:
    """The first row is the header. Empty rows and columns go, and figures align right."""
    if len(rows) * max(map(len, rows), default=0) > MOST_CELLS:
        raise ValueError(TOO_LARGE)
    rows = [row for row in ([cell.strip() for cell in row] for row in rows) if any(row)]
    columns = [column for column in zip_longest(*rows, fillvalue="") if any(column)]
    if len(rows) <= 1 and len(columns) <= 1:
        return "".join(column[0] for column in columns)
    rule = ["--:" if all(map(_is_figure, column[1:])) else "---" for column in columns]
    header, *body = ([_one_line(cell) for cell in row] for row in zip(*columns, strict=True))
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *body))


def _is_figure(cell: str) -> bool:
    return len(cell) < 40 and bool(_FIGURE.fullmatch(cell))


def _one_line(cell: str) -> str:
    lines = filter(None, map(str.strip, cell.split("\n")))
    return "<br>".join(lines).replace("|", r"\|")
