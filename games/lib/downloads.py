"""CSV whose text stays text in a spreadsheet, and a download that streams it."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any

from django.http import StreamingHttpResponse

CHUNK = 500
BOM = "\ufeff"  # without it, a spreadsheet reads the file as Windows-1252

# A spreadsheet that splits on semicolons or tabs misses our quotes, so it starts a cell after any
# of these. It would run a formula there, or swallow an apostrophe.
_NEEDS_APOSTROPHE = re.compile(
    r"""[;\t\r\n](?=(?:"|[^\S\t\r\n])*[=+\-@＝＋－＠]|')"""  # noqa: RUF001
)


def csv_download(
    filename: str, columns: Sequence[str], rows: Iterable[Iterable[Any]], bom: bool
) -> StreamingHttpResponse:
    return StreamingHttpResponse(
        _chunks(columns, iter(rows), bom),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{filename}"'},
    )


def _chunks(columns: Sequence[str], rows: Iterator[Iterable[Any]], bom: bool) -> Iterator[str]:
    yield BOM * bom + ",".join(columns) + "\r\n"
    while chunk := list(islice(rows, CHUNK)):
        text = io.StringIO()
        # Quoted, so that a spreadsheet that splits on semicolons too keeps each cell whole.
        csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(_as_text, chunk))
        yield text.getvalue()


def _as_text(row: Iterable[Any]) -> list[Any]:
    """The row, with an apostrophe wherever a spreadsheet could find the start of a formula."""
    cells = list(row)
    # One search clears the usual row, at half the cost of one for each cell.
    if not _NEEDS_APOSTROPHE.search(";" + ";".join([c for c in cells if isinstance(c, str)])):
        return cells
    return [
        _NEEDS_APOSTROPHE.sub(r"\g<0>'", f";{cell}")[1:] if isinstance(cell, str) else cell
        for cell in cells
    ]


def csv_text(
    rows: Iterable[Mapping[str, Any]], columns: Sequence[str] = (), end: str = "\r\n"
) -> str:
    """A whole file. The columns are the first row's unless given."""
    rows, text = iter(rows), io.StringIO()
    if not columns:
        first = next(rows)
        columns, rows = list(first), chain([first], rows)
    cells = ([row.get(column) for column in columns] for row in rows)
    csv.writer(text, lineterminator=end).writerows(map(_as_text, chain([columns], cells)))
    return text.getvalue()
