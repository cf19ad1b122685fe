"""Turns a file as people save or paste it into text, and text into rows of cells."""

import csv
import io
import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from games.mines.lab.reader import numerals, words
from games.mines.lab.reader.found import BadTable

MAX_BYTES = 1024 * 1024
SAMPLE = 20_000  # the characters that decide the delimiter
TOO_LARGE = "That table is larger than 1 MB."

_MARKDOWN_RULE = re.compile(r"^[ |:]{0,9}-[- :]*+\|[- :|]*+$", re.MULTILINE)


class Row(NamedTuple):
    line: int
    cells: list[str]
    starts_table: bool = False  # it is the header row of a Markdown table

    @property
    def text(self) -> str:
        return " ".join(self.cells).strip()

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))

    @property
    def width(self) -> int:
        return max((at for at, cell in enumerate(self.cells, start=1) if cell), default=0)

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # only a process that needs it pays its memory

    if len(data) > MAX_BYTES:
        raise BadTable(TOO_LARGE)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise BadTable("That is a spreadsheet's own file. Save it as CSV first.")
    # Digits in UTF-16 always bring NULs. A short file without any can pass for UTF-16 Chinese.
    encodings = ["utf_8", "cp1252", "latin_1"] + ["utf_16", "utf_16_le", "utf_16_be"] * (0 in data)
    # The default threshold is for prose, and rejects a table full of × signs as garbled.
    return str(from_bytes(data, cp_isolation=encodings, threshold=math.inf).best())


def rows(text: str) -> list[Row]:
    if _MARKDOWN_RULE.search(text):
        plain = re.sub(r'[*`"]', "", text)
        found = list(_split(plain, "|"))
        if any(map(_holds_figures, found)):
            return _mark_headers(found, plain.split("\n"))
    return _rejoin_copied_cells(_split(text, _delimiter(text)))


def _delimiter(text: str) -> str:
    """The first delimiter that splits most rows into figures.

    `csv.Sniffer` takes the comma in `3;1;1,13`, and gives up on a matrix with ragged rows.
    """
    counts = {mark: sum(map(_holds_figures, _split(text[:SAMPLE], mark))) for mark in "\t;|, "}
    most = max(counts.values())
    return next(mark for mark, count in counts.items() if count * 2 >= most) if most else ","


def _holds_figures(row: Row) -> bool:
    """Whether it has two counts and more, or one count and a multiplier or two."""
    counts = sum(words.count(cell) is not None for cell in row.cells)
    if counts >= 2 and len(row.cells) >= 3:
        return True
    if not counts or row.filled > 4:
        return False
    is_copied = row.cells[1:] == [""]  # see `_rejoin_copied_cells`
    return is_copied or (row.filled > 1 and any(map(numerals.has_decimals, row.cells[1:])))


def _split(text: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for row in reader:
            cells = list(map(_tidy, row))
            if any(cell.strip("-: \x1a") for cell in cells):
                yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        raise BadTable(f"Line {line}: a quote is not closed, or a cell is far too long.") from error


def _tidy(cell: str) -> str:
    """Drop extra spaces, a figure's footnote mark, and an ellipsis."""
    cell = " ".join(cell.split())
    bare = cell.rstrip("†‡* ")
    return "" if cell in ("...", "…") else bare if bare[-1:].isdigit() else cell


def _mark_headers(found: list[Row], lines: list[str]) -> list[Row]:
    """A header has a rule below it, and no row above: some tables put a rule under every row."""
    lines = ["", *lines, ""]
    return [
        row._replace(starts_table=True)
        if _MARKDOWN_RULE.match(lines[row.line + 1]) and "|" not in lines[row.line - 1]
        else row
        for row in found
    ]


def _rejoin_copied_cells(found: Iterator[Row]) -> list[Row]:
    """Copying the odds page's matrix in a browser puts each cell on its own line. Undo that."""
    whole: list[Row] = []
    is_open = False
    for row in found:
        # A damaged figure joins its row too, so that it is refused rather than skipped.
        if is_open and len(row.cells) == 1 and re.match(r"[x×]?\d+[.,]\d", row.cells[0]):
            whole[-1].cells.append(row.cells[0])
            continue
        is_open = row.cells[1:] in ([], [""]) and words.count(row.cells[0]) is not None
        whole.append(Row(row.line, row.cells[:1]) if is_open else row)
    return whole
