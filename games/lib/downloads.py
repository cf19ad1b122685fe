"""A CSV file that is streamed, and whose text stays text in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from django.http import StreamingHttpResponse

CHUNK = 500

# What a spreadsheet would run as a formula, or an apostrophe that it would swallow.
_NEEDS_APOSTROPHE = re.compile(r"\s*[=+\-@＝＋－＠]|'")  # noqa: RUF001


def csv_download(
    filename: str, columns: Sequence[str], rows: Iterable[Iterable[Any]], bom: bool
) -> StreamingHttpResponse:
    """Without the `bom`, a spreadsheet reads it as Windows-1252."""
    return StreamingHttpResponse(
        _chunks(columns, iter(rows), bom),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{filename}"'},
    )


def _chunks(columns: Sequence[str], rows: Iterator[Iterable[Any]], bom: bool) -> Iterator[str]:
    yield "\ufeff" * bom + ",".join(columns) + "\r\n"
    while chunk := list(islice(rows, CHUNK)):
        text = io.StringIO()
        # Quoted, so that a spreadsheet that splits on semicolons cannot find a formula inside.
        csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(_as_text, chunk))
        yield text.getvalue()


def _as_text(row: Iterable[Any]) -> list[Any]:
    return [
        f"'{cell}" if isinstance(cell, str) and _NEEDS_APOSTROPHE.match(cell) else cell
        for cell in row
    ]
