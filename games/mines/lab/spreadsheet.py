"""Finds the cells of a multiplier table in text as people save or paste it."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from games.mines.engine.errors import MinesError

MAX_BYTES = 1024 * 1024
SAMPLE = 20_000  # characters
HEADER_WITHIN = 100  # rows
LONGEST_COUNT = 100  # characters
TOO_LARGE = "That table is larger than 1 MB."

# Each role's header words, surest first.
_WORDS = {
    "mines": ("mine", "bomb"),
    "picks": (
        "pick",
        "gem",
        "diamond",
        "star",
        "reveal",
        "revealed",
        "click",
        "step",
        "hit",
        "tile",
    ),
    "multiplier": (
        "multiplier",
        "payout",
        "mult",
        "multi",
        "coefficient",
        "prize",
        "pay",
        "odd",
        "x",
    ),
    "grid": ("grid",),
}
_COUNT = re.compile(r"(?:([^\W\d]+)[ _]?)?#?([0-9]{1,4})(?:[.,]0+)?(?: safe)?(?: ?([^\W\d]+))?")
_SUMMARY = re.compile(r"total|sum|average|mean|note", re.IGNORECASE)
_EMPTY = {"", "-", "–", "—", "n/a", "na", "#n/a", "null", "none"}

Row = tuple[int, list[str]]


class BadTable(MinesError):
    pass


class RawCell(NamedTuple):
    line: int
    mines: int
    picks: int
    multiplier: str
    grid: str = ""


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise BadTable(TOO_LARGE)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise BadTable("That is a spreadsheet's own file. Save it as CSV first.")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:200]:
        is_big_endian = data[:200:2].count(0) > data[1:200:2].count(0)
        return data.decode("utf-16-be" if is_big_endian else "utf-16-le", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def raw_cells(text: str) -> list[RawCell]:
    rows = list(_rows(text, _delimiter(text)))
    # A title can read like a header, so the last one above the figures counts.
    header: tuple[int, dict[str, int]] | None = None
    for index, (line, cells) in enumerate(rows[:HEADER_WITHIN]):
        if columns := _list_header(line, cells):
            header = index, columns
            continue
        labels = _matrix_header(cells)
        above = rows[index - 1] if index else (0, [])
        if labels and not (header and _width(cells) <= _width(rows[header[0]][1])):
            return list(_matrix_cells(rows[index + 1 :], [above[1], cells], labels))
        if header and _is_figures(cells):
            break
        if columns := _headerless(cells):
            if sum(map(bool, above[1])) >= len(columns):
                raise BadTable(f"Line {above[0]}: name the columns mines, picks and multiplier.")
            return list(_list_cells(rows[index:], columns, columns["multiplier"] + 1))
    if header:
        index, columns = header
        return list(_list_cells(rows[index + 1 :], columns, _width(rows[index][1])))
    raise BadTable(
        "No table was found. Give rows of mines, picks and multiplier, or a matrix under a row "
        "of counts."
    )


def _delimiter(text: str) -> str:
    """The first that splits the figures: a comma or a space may also stand inside a number."""
    sample = text[:SAMPLE]
    counts = {mark: sum(_is_figures(row) for _, row in _rows(sample, mark)) for mark in "\t;|, "}
    most = max(counts.values())
    return next(mark for mark, count in counts.items() if count * 2 >= most) if most else ","


def _is_figures(cells: list[str]) -> bool:
    return len(cells) >= 3 and sum(_count(cell) is not None for cell in cells) >= 2


def _width(cells: list[str]) -> int:
    return max(at for at, cell in enumerate(cells, start=1) if cell)


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    source = io.StringIO(text.replace("\ufeff", ""), newline=None)
    reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for row in reader:
            cells = [" ".join(cell.split()) for cell in row]
            if any(cell.strip("-: \x1a") for cell in cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise BadTable(f"Line {line}: a quote is not closed, or a cell is far too long.") from error


def _rank(role: str, cell: str) -> int | None:
    """How surely a header names a role: lower is surer."""
    words = {word.removesuffix("s") for word in re.findall(r"[a-z]+", cell.lower())}
    return next((rank for rank, word in enumerate(_WORDS[role]) if word in words), None)


def _axes(text: str) -> list[str]:
    """Which of mines and picks the text names, in its order."""
    words = re.findall(r"[A-Za-z]+", text)
    return [axis for word in words for axis in ("mines", "picks") if _rank(axis, word) is not None]


def _count(cell: str) -> int | None:
    """3, "3.0" or "3 mines"."""
    # The cache outlives the request, so it must not keep a stranger's long cells.
    return _short_count(cell) if len(cell) <= LONGEST_COUNT else None


@lru_cache(maxsize=4096)
def _short_count(cell: str) -> int | None:
    match = _COUNT.fullmatch(cell)
    if not match or any(word and not _axes(word) for word in (match[1], match[3])):
        return None
    return int(match[2])


def _list_header(line: int, cells: list[str]) -> dict[str, int] | None:
    free = {at: cell for at, cell in enumerate(cells) if cell and _count(cell) is None}
    found: dict[str, list[int]] = {}
    for role in ("grid", "mines", "picks", "multiplier"):
        ranks = {at: rank for at, cell in free.items() if (rank := _rank(role, cell)) is not None}
        if best := [at for at, rank in ranks.items() if rank == min(ranks.values())]:
            found[role] = best
            del free[best[0]]
    if not found.keys() >= {"mines", "picks", "multiplier"}:
        return None
    for role, places in found.items():
        if len(places) > 1:
            raise BadTable(f"Line {line}: more than one column could be the {role}. Keep one.")
    return {role: places[0] for role, places in found.items()}


def _headerless(cells: list[str]) -> dict[str, int] | None:
    filled = [at for at, cell in enumerate(cells) if cell]
    if len(filled) < 3 or any(_count(cells[at]) is None for at in filled[:2]):
        return None
    return dict(zip(("mines", "picks", "multiplier"), filled, strict=False))


def _list_cells(rows: list[Row], columns: dict[str, int], width: int) -> Iterator[RawCell]:
    for line, cells in rows:
        named = {role: cells[at] if at < len(cells) else "" for role, at in columns.items()}
        mines, picks = _count(named["mines"]), _count(named["picks"])
        if picks == 0 or (mines is None and picks is None and not _looks_like_data(cells)):
            continue  # the stake itself, a note, a total or the header again
        if any(cells[width:]):
            raise BadTable(
                f"Line {line} has more cells than there are columns. "
                "If a number holds the separator, put it in quotes."
            )
        if mines is None or picks is None:
            role = "mines" if mines is None else "picks"
            raise BadTable(f"Line {line}: {role} must be a whole number, not {quote(named[role])}.")
        if named["multiplier"].lower() not in _EMPTY:
            yield RawCell(line, mines, picks, named["multiplier"], named.get("grid", ""))


def _looks_like_data(cells: list[str]) -> bool:
    text = " ".join(cells).strip()
    has_a_figure = len(cells) > 1 and any(re.fullmatch(r"\d+[.,]\d+", cell) for cell in cells)
    is_all_figures = re.match(r"[-+]?\d[^a-wyz]*$", text, re.IGNORECASE)
    return bool(is_all_figures or has_a_figure) and not _SUMMARY.match(text)


def _matrix_header(cells: list[str]) -> dict[int, int] | None:
    """The count that heads each column."""
    labels = {at: count for at, cell in enumerate(cells) if (count := _count(cell)) is not None}
    counts = list(labels.values())
    if len(counts) < 2 or counts != sorted(set(counts)):
        return None
    first = min(labels)
    if any(cell for at, cell in enumerate(cells) if at > first and at not in labels):
        return None
    if first == 0:
        # Copying a table often drops its empty corner. Three counts could be a row of a list.
        return (
            {at + 1: count for at, count in labels.items()} if counts[:4] == [1, 2, 3, 4] else None
        )
    is_title = not _axes(" ".join(cells)) and counts[0] != 1
    return None if is_title else labels


def _matrix_cells(
    rows: list[Row], headers: list[list[str]], labels: dict[int, int]
) -> Iterator[RawCell]:
    first = min(labels)
    above, header = headers
    in_corner, in_columns = _axes(" ".join(header[:first])), _axes(" ".join(header[first:]))
    if not any(above[:first]) and len(caption := _axes(" ".join(above))) == 1:
        in_columns = in_columns or caption
    for line, cells in rows:
        label = cells[first - 1] if first <= len(cells) else ""
        count = _count(label)
        if count is None:
            has_figures = any(re.search(r"\d[.,]\d", cell) for cell in cells[first:])
            if has_figures and not _SUMMARY.match(label):
                raise BadTable(
                    f"Line {line}: column {first} stands before the first count in the header, "
                    f"so it must hold this row's count, not {quote(label)}."
                )
            continue
        named = _axes(label) or [_other(axis) for axis in in_columns] or in_corner or ["mines"]
        for at, cell in enumerate(cells[first:], start=first):
            if cell.lower() in _EMPTY:
                continue
            if at not in labels:
                raise BadTable(f"Line {line}: {quote(cell)} stands under no column heading.")
            mines, picks = (count, labels[at]) if named[0] == "mines" else (labels[at], count)
            if picks:
                yield RawCell(line, mines, picks, cell)


def _other(axis: str) -> str:
    return "picks" if axis == "mines" else "mines"


def quote(cell: str) -> str:
    return repr(cell[:30]) if cell else "a blank"
