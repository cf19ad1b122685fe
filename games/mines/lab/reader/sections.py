"""Cuts rows into sections: each is a header, the rows under it, and the text above it."""

from dataclasses import dataclass, field

from games.mines.lab.reader import headers, numerals, words
from games.mines.lab.reader.found import BadTable
from games.mines.lab.reader.headers import Columns, Matrix
from games.mines.lab.spreadsheet import Row

HEADER_WITHIN = 5000  # rows
MOST_SECTIONS = 1000
NO_ROW = Row(0, [])


@dataclass
class Section:
    header: Row
    layout: Columns | Matrix | None  # None: text, or a table of something else
    above: list[Row] = field(default_factory=list)
    body: list[Row] = field(default_factory=list)
    has_figures: bool = False

    @property
    def titles(self) -> list[str]:
        """Lines that may name its grid or mines: the nearest Markdown heading, then other text."""
        texts = [row.text for row in reversed(self.above)]
        heading = next((at for at, text in enumerate(texts) if text.startswith("#")), None)
        return texts[:1] if heading is None else [texts[heading], *texts[:heading]]

    def take_text(self) -> list[Row]:
        """The rows after its last figures, which belong to the next section."""
        end = len(self.body)
        while end and not (self.layout and _is_data(self.body[end - 1])):
            end -= 1
        text, self.body = self.body[end:], self.body[:end]
        return [row for row in text if not _is_data(row)]


def cut(rows: list[Row], wanted: str = "") -> list[Section]:
    found = [Section(NO_ROW, None)]
    above, has_table = NO_ROW, False
    for at, row in enumerate(rows):
        if at == HEADER_WITHIN and not has_table:
            break
        last, layout = found[-1], None
        if row.filled > 1 and not _continues(last, row):
            below = next(filter(_is_data, rows[at + 1 : at + 3]), NO_ROW)
            is_apart = row.line > above.line + 1 or not _is_data(above)
            layout = _layout(last, row, below, is_apart, wanted)
        if layout or (row.starts_table and row.filled > 1 and not headers.unheaded(row)):
            found.append(Section(row, layout, last.take_text()))
        else:
            if len(found) == 1 and (layout := headers.unheaded(row)):
                if above.filled >= 3:
                    raise _unnamed(above)
                found.append(last := Section(NO_ROW, layout))
            last.body.append(row)
            last.has_figures = last.has_figures or _is_data(row)
        above, has_table = row, has_table or bool(layout)
        if len(found) > MOST_SECTIONS:
            raise BadTable(f"Line {row.line}: that is more than {MOST_SECTIONS:,} tables.")

    for section in () if has_table else found[1:]:
        if section.body and headers.unheaded(section.body[0]):
            raise _unnamed(section.header)
    return [section for section in found if section.layout]


def _continues(last: Section, row: Row) -> bool:
    """Whether the row has its counts where this section's rows do."""
    if isinstance(last.layout, Columns):
        return last.has_figures and _has_counts(row, last.layout) and not row.starts_table
    return bool(last.layout and words.count(row.at(last.layout.first - 1)) is not None)


def _has_counts(row: Row, columns: Columns) -> bool:
    has_mines = columns.mines is None or words.count(row.at(columns.mines)) is not None
    return has_mines and words.count(row.at(columns.picks)) is not None


def _layout(
    last: Section, row: Row, below: Row, is_apart: bool, wanted: str
) -> Columns | Matrix | None:
    """The layout of the section that this row starts, if it is a header."""
    matrix = headers.matrix(row)
    if not last.layout or row.starts_table:
        if matrix and words.axes(row.at(matrix.first)):
            return matrix  # even with a last column such as "Max payout"
        return headers.columns(row, below, wanted) or matrix

    # A title can look like a header, so use the last header-like row above the figures.
    if isinstance(last.layout, Columns) and not last.has_figures:
        is_wider = row.width > last.layout.width
        return headers.columns(row, below, wanted) or (matrix if is_wider else None)
    # A note among the figures can too, so a new header needs a gap above it and a row that fits.
    if is_apart and (columns := headers.columns(row, below, wanted)):
        return columns if below.width == row.width and _has_counts(below, columns) else None
    if not matrix or not words.axes(row.text) or not 0 < below.width <= row.width:
        return None
    corner = matrix.first
    return matrix if is_apart or row.cells[:corner] == last.header.cells[:corner] else None


def _is_data(row: Row) -> bool:
    figures = sum(numerals.is_numeral(cell) or words.count(cell) is not None for cell in row.cells)
    return figures > 1 or (row.filled > 1 and any(map(numerals.has_decimals, row.cells)))


def _unnamed(header: Row) -> BadTable:
    return BadTable(f"Line {header.line}: name the columns mines, picks and multiplier.")
