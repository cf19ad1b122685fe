from typing import Any

from django.db.models import F, QuerySet
from django.http import StreamingHttpResponse

from games.lib.batches import in_batches
from games.lib.downloads import csv_download
from games.models import Note

COLUMNS = (
    *("id", "created_at", "game", "revision", "link", "link_label", "question"),
    *("guest", "round", "from", "name", "rating", "text", "done"),
)
BATCH = 500


def download(notes: QuerySet[Note], bom: bool) -> StreamingHttpResponse:
    labelled = notes.prefetch_related(None).annotate(slug=F("game__slug"), label=F("link__label"))
    return csv_download("notes.csv", COLUMNS, map(_row, in_batches(labelled, BATCH)), bom)


def _row(note: Any) -> list[Any]:
    return [
        *(note.pk, note.created_at.isoformat(timespec="milliseconds"), note.slug, note.revision),
        *(note.link_id, note.label, note.question, note.wallet_id, note.round_id),
        *("player" if note.wallet_id else "staff", note.name, note.rating, note.text, note.done),
    ]
