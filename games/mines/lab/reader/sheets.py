"""Finds the tables in rows and columns: CSV, Markdown, or cells copied from a page."""

import re
from collections.abc import Iterator

from games.mines.lab import spreadsheet
from games.mines.lab.reader import numerals, sections, words
from games.mines.lab.reader.found import FULL_CLEAR, BadTable, RawCell, Table, quote
from games.mines.lab.reader.headers import Columns, Matrix
from games.mines.lab.reader.sections import NO_ROW, Section
from games.mines.lab.spreadsheet import Row

_REMARK = re.compile(r" ?\([^()]{0,40}\)$")


def tables(text: str, wanted: str = "", headed: bool = False) -> list[Table]:
    """Sections that give their mines are joined into one table. The rest stay separate.

    With `headed`, only those count whose header names mines or picks.
    """
    parts = sections.cut(spreadsheet.rows(text), wanted)
    if headed:
        parts = [part for part in parts if words.axes(part.header.text)]
    grids = [next(filter(None, map(words.grid_in, part.titles)), "") for part in parts]
    has_many_grids = len(set(filter(None, grids))) > 1
    joined: dict[tuple[int, str], Table] = {}
    for part, grid in zip(parts, grids, strict=True):
        read = [table for table in _read(part) if table.cells]
        paying = [t.column for t in read if words.is_multiplier(t.column)]
        for table in read:
            if has_many_grids:
                table.cells[:] = (cell._replace(grid=cell.grid or grid) for cell in table.cells)
            line = 0 if table.has_mines else part.header.line
            whole = table._replace(cells=[], line=part.header.line)
            # "Pays" in one section may be "Multiplier" in the next.
            is_usual = paying == [table.column] and not words.is_fair(table.column)
            column = "" if is_usual else table.column.casefold()
            joined.setdefault((line, column), whole).cells.extend(table.cells)
    if parts and not joined:
        raise BadTable("The table has a header, but no multipliers.")
    return list(joined.values())


def _read(section: Section) -> list[Table]:
    mines = next((n for text in section.titles if (n := words.mines_in(text)) is not None), None)
    if isinstance(section.layout, Columns):
        return _list(section, section.layout, mines)
    assert section.layout
    return _matrix(section, section.layout, mines)


def _list(section: Section, columns: Columns, mines: int | None) -> list[Table]:
    rungs = list(_rungs(section.body, columns, mines))
    form = "rows of mines, picks and multiplier"
    if columns.mines is None:
        form = "rows of picks and multiplier" + _under_headings(mines)
    names = list(columns.figures.values())
    return [
        Table(
            form,
            [
                RawCell(row.line, row_mines, picks, figure, row.at(columns.grid))
                for row, row_mines, picks in rungs
                if not numerals.is_empty(figure := _figure(row.at(at)))
            ],
            column=name if names.count(name) == 1 else f"{name} (column {at + 1})",
        )
        for at, name in columns.figures.items()
    ]


def _rungs(
    rows: list[Row], columns: Columns, mines: int | None
) -> Iterator[tuple[Row, int | None, int]]:
    """Each row of figures, with its mines and picks."""
    for row in rows:
        picks = _count(row.at(columns.picks))
        if columns.mines is not None:
            mines = _count(row.at(columns.mines))
        elif not _looks_like_data(row) and (heading := words.mines_in(row.text)) is not None:
            mines = heading
            continue
        lacks_mines = columns.mines is not None and mines is None
        has_no_count = picks is None and (lacks_mines or columns.mines is None)
        if picks == 0 or (has_no_count and not _looks_like_data(row)):
            continue  # the stake itself, a note, a total or the header again
        if any(row.cells[columns.width :]):
            raise BadTable(
                f"Line {row.line} has more cells than there are columns. "
                "If a number holds the separator, put it in quotes."
            )
        if lacks_mines or picks is None:
            role, at = ("mines", columns.mines) if lacks_mines else ("picks", columns.picks)
            raise BadTable(
                f"Line {row.line}: {role} must be a whole number, not {quote(row.at(at))}."
            )
        yield row, mines, picks


def _looks_like_data(row: Row) -> bool:
    has_a_figure = len(row.cells) > 1 and any(
        re.fullmatch(r"[xX×]?\d+[.,]\d+[xX×]?", cell) for cell in row.cells
    )
    is_all_figures = re.match(r"[-+]?\d[^a-wyz]*$", row.text, re.IGNORECASE)
    return bool(is_all_figures or has_a_figure) and not words.is_summary(row.text)


def _matrix(section: Section, matrix: Matrix, mines: int | None) -> list[Table]:
    header, first = section.header, matrix.first
    across = _across(section, matrix)
    rows = [row for row in section.body if not words.is_summary(row.at(first - 1))]
    # Other facts of the board, such as its safe tiles, may stand between the mines and the figures.
    side = next((at for at in range(first) if words.axes(header.at(at)) == ["mines"]), first - 1)
    if all(_count(row.at(side)) is None for row in rows):
        side = first - 1
    if across == "picks" and all(_count(row.at(side)) is None for row in rows):
        form = "a row of multipliers under their picks" + _under_headings(mines)
        return [
            Table(form, [cell._replace(mines=mines) for cell in _row(row, matrix)], row.at(side))
            for row in rows
            if any(numerals.is_numeral(_figure(cell)) for cell in row.cells[first:])
        ]

    cells: list[RawCell] = []
    down = usually_down = words.other_axis(across or "picks")
    for row in rows:
        label = row.at(side)
        has_figures = any(re.search(r"\d[.,]\d", cell) for cell in row.cells[first:])
        is_clear = across == "mines" and has_figures and words.is_full_clear(label)
        if (count := FULL_CLEAR if is_clear else _count(label)) is None:
            if has_figures:
                raise BadTable(
                    f"Line {row.line}: column {first} stands before the first count in the "
                    f"header, so it must hold this row's count, not {quote(label)}."
                )
            continue
        down = next(iter(words.axes(_figure(label))), usually_down)
        for cell in _row(row, matrix):
            if down == "mines":
                cells.append(cell._replace(mines=count))
            elif cell.picks != FULL_CLEAR:
                cells.append(cell._replace(mines=cell.picks, picks=count))
    form = f"a matrix with {down} down and {words.other_axis(down)} across"
    for at, count in matrix.counts.items():
        if count == FULL_CLEAR and down == "mines":
            form += f", and {quote(header.at(at))} as the full clear"
    return [Table(form, [cell for cell in cells if cell.picks])]


def _across(section: Section, matrix: Matrix) -> str:
    """Whether the header counts "mines" or "picks", from its labels, caption or corner cell."""
    first, cells = matrix.first, section.header.cells
    named = words.axes(" ".join(section.header.at(at) for at in matrix.counts))
    above = section.above[-1] if section.above else NO_ROW
    if not any(above.cells[:first]) and len(caption := words.axes(above.text)) == 1:
        named = named or caption
    corner = words.axes(" ".join(cells[:first]))
    is_ladder = all(_count(cell) is None for row in section.body for cell in row.cells[:first])
    return [*named, *(corner if is_ladder else map(words.other_axis, corner)), ""][0]


def _row(row: Row, matrix: Matrix) -> Iterator[RawCell]:
    """Its figures, each with its column's count for the picks."""
    for at, cell in enumerate(row.cells[matrix.first :], start=matrix.first):
        if numerals.is_empty(cell) or at in matrix.remarks:
            continue
        if at not in matrix.counts:
            raise BadTable(f"Line {row.line}: {quote(cell)} stands under no column heading.")
        yield RawCell(row.line, None, matrix.counts[at], _figure(cell))


def _figure(cell: str) -> str:
    """Without a remark: "24.50x (24 tiles)"."""
    return (cell.endswith(")") and _REMARK.sub("", cell)) or cell


def _count(cell: str) -> int | None:
    return words.count(_figure(cell))


def _under_headings(mines: int | None) -> str:
    return "" if mines is None else ", with the mines from the heading"
