"""A round written out exactly: as JSON, and as a CSV row."""

import json
import uuid
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from typing import Any

from django.db.models import QuerySet
from django.http import StreamingHttpResponse

from accounts import money
from accounts.models import Tombstone
from games.lib import downloads, figures
from games.lib.batches import in_batches
from games.models import DamagedRecord, Game, Round, plain_rows

COLUMNS = (
    *("id", "round", "game", "guest", "started_at", "ended_at", "autoplay", "grid", "mines", "rtp"),
    *("bet", "picks", "outcome", "multiplier", "payout"),
    *("client_seed", "server_seed_hash", "server_seed", "engine", "setup", "link"),
)
_STORED = (
    *("id", "game_id", "guest", "number", "autoplay", "link_id", "started_at", "ended_at"),
    *("engine", "setup_text", "rtp", "bet", "pick_count", "outcome", "multiplier"),
    *("payout", "client_seed", "server_seed_hash", "server_seed"),
)


class ErasedMeanwhile(Exception):
    pass


def record(round: Round) -> dict[str, Any]:
    """The CSV's row, with more detail, and with null where that has a blank or "open"."""
    row = _row(round, round.game.slug, str(round.wallet_id), json.dumps(round.setup))
    written = dict(zip(COLUMNS, row, strict=True)) | {
        "setup": round.setup,
        "max_win": money.decimal(round.max_win),
        "picks": round.picks,
        "outcome": None if round.is_open else round.outcome,
        "server_seed": round.server_seed or None,
    }
    with suppress(DamagedRecord):
        written |= round.engine_app.facts(round.terms.board, [pick["draw"] for pick in round.picks])
    return written


def _time(moment: datetime | None) -> str | None:
    return moment.isoformat(timespec="milliseconds") if moment else None


def csv_download(
    selection: QuerySet[Round], filename: str, bom: bool, slugs: dict[int, str] | None = None
) -> StreamingHttpResponse:
    """`slugs` is by game id."""
    rows = _rows(selection, slugs or dict(Game.objects.values_list("pk", "slug")))
    return downloads.csv_download(filename, COLUMNS, rows, bom)


def _rows(selection: QuerySet[Round], slugs: dict[int, str]) -> Iterator[tuple[Any, ...]]:
    for round in _whole_guests(plain_rows(selection, *_STORED)):
        slug = slugs.get(round.game_id) or Game.objects.only("slug").get(pk=round.game_id).slug
        yield _row(round, slug, _guest(round.guest), round.setup_text)


def _row(round: Any, slug: str, guest: str, setup_text: str) -> tuple[Any, ...]:
    """In the order of `COLUMNS`, from a round or from its `_STORED` columns."""
    grid, mines, setup = _setup(setup_text)
    return (
        *(round.id, round.number, slug, guest, _time(round.started_at), _time(round.ended_at)),
        *(round.autoplay, grid, mines, figures.rtp(round.rtp), money.decimal(round.bet)),
        *(round.pick_count, round.outcome),
        None if round.multiplier is None else figures.multiplier(round.multiplier),
        None if round.payout is None else money.decimal(round.payout),
        *(round.client_seed, round.server_seed_hash, round.server_seed),
        *(round.engine, setup, round.link_id),
    )


def _whole_guests(rounds: QuerySet[Any]) -> Iterator[Any]:
    """Raises at the end, which breaks the download, if a round that it gave has been erased."""
    erasures, given, highest = Tombstone.objects.count(), 0, 0
    for round in in_batches(rounds, downloads.CHUNK):
        given, highest = given + 1, max(highest, round.id)
        yield round
    if Tombstone.objects.count() > erasures and rounds.filter(pk__lte=highest).count() < given:
        raise ErasedMeanwhile("A guest in this export was erased while it was being sent.")


@lru_cache(maxsize=1024)
def _setup(stored: str) -> tuple[Any, Any, str]:
    """Its grid and mines, and all of it in one form, whichever database stored it."""
    setup = json.loads(stored)
    parts = setup if isinstance(setup, dict) else {}
    return parts.get("grid"), parts.get("mines"), json.dumps(setup, sort_keys=True)


@lru_cache(maxsize=1024)
def _guest(stored: str) -> str:
    return str(uuid.UUID(stored))
