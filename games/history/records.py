"""A round written out exactly: as JSON, as a CSV row, and pick by pick."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast
from django.http import StreamingHttpResponse

from accounts import money
from accounts.models import Tombstone
from games.engines import OPEN
from games.lib import downloads, figures
from games.lib.batches import in_batches
from games.models import DamagedRecord, Game, Round

COLUMNS = (
    *("id", "round", "game", "guest", "started_at", "ended_at", "autoplay", "grid", "mines", "rtp"),
    *("bet", "picks", "outcome", "multiplier", "payout"),
    *("client_seed", "server_seed_hash", "server_seed", "engine", "setup", "link"),
)
# An export reads plain rows, since building a model of each would double its time.
_STORED = (
    *("id", "game_id", "wallet_id", "number", "autoplay", "link_id", "started_at", "ended_at"),
    *("engine", "setup_text", "rtp", "bet", "max_win", "pick_count", "outcome", "multiplier"),
    *("payout", "client_seed", "server_seed_hash", "server_seed"),
)


class ErasedMeanwhile(Exception):
    pass


def record(round: Round) -> dict[str, Any]:
    written = _summary(round, round.game.slug, round.setup) | {"picks": round.picks}
    with suppress(DamagedRecord):
        written |= round.engine_app.facts(round.terms.board, [pick["draw"] for pick in round.picks])
    return written


def _summary(round: Any, slug: str, stored_setup: Any) -> dict[str, Any]:
    setup = stored_setup if isinstance(stored_setup, dict) else {}
    return {
        "id": round.id,
        "game": slug,
        "guest": str(round.wallet_id),
        "round": round.number,
        "autoplay": round.autoplay,
        "link": round.link_id,
        "started_at": _time(round.started_at),
        "ended_at": _time(round.ended_at),
        "engine": round.engine,
        "setup": stored_setup,
        # Older programs read these two, and not the set-up.
        "grid": setup.get("grid"),
        "mines": setup.get("mines"),
        "rtp": figures.rtp(round.rtp),
        "bet": money.decimal(round.bet),
        "max_win": money.decimal(round.max_win),
        "picks": round.pick_count,
        "outcome": None if round.outcome == OPEN else round.outcome,
        "multiplier": None if round.multiplier is None else figures.multiplier(round.multiplier),
        "payout": None if round.payout is None else money.decimal(round.payout),
        "client_seed": round.client_seed,
        "server_seed_hash": round.server_seed_hash,
        "server_seed": round.server_seed or None,
    }


def _time(moment: datetime | None) -> str | None:
    return moment.isoformat(timespec="milliseconds") if moment else None


def csv_download(
    selection: QuerySet[Round], filename: str, bom: bool, slugs: dict[int, str] | None = None
) -> StreamingHttpResponse:
    """`slugs` is by game id."""
    rows = _rows(selection, slugs or dict(Game.objects.values_list("pk", "slug")))
    return downloads.csv_download(filename, COLUMNS, rows, bom)


def _rows(selection: QuerySet[Round], slugs: dict[int, str]) -> Iterator[tuple[Any, ...]]:
    with_text = selection.prefetch_related(None).annotate(setup_text=Cast("setup", TextField()))
    in_order = itemgetter(*COLUMNS)
    for round in _whole_guests(with_text.values_list(*_STORED, named=True)):
        setup, setup_cell = _setup(round.setup_text)
        slug = slugs.get(round.game_id) or Game.objects.only("slug").get(pk=round.game_id).slug
        cells = _summary(round, slug, setup)
        cells.update(outcome=round.outcome, setup=setup_cell)
        yield in_order(cells)


def _whole_guests(rounds: QuerySet[Any]) -> Iterator[Any]:
    """Raises at the end, which breaks the download, if a round that it gave has been erased."""
    erasures, given, highest = Tombstone.objects.count(), 0, 0
    for round in in_batches(rounds, downloads.CHUNK):
        given, highest = given + 1, max(highest, round.id)
        yield round
    if Tombstone.objects.count() > erasures and rounds.filter(pk__lte=highest).count() < given:
        raise ErasedMeanwhile("A guest in this export was erased while it was being sent.")


@lru_cache(maxsize=1024)
def _setup(stored: str) -> tuple[Any, str]:
    """Parsed, and written again in one form, whichever database stored it."""
    setup = json.loads(stored)
    return setup, json.dumps(setup, sort_keys=True)


class PickLine(NamedTuple):
    number: int
    tile: int | None
    place: str
    at: datetime
    draw: int
    below: int
    found: str
    multiplier: int | None
    win: int | None


def pick_lines(round: Round) -> Iterable[PickLine]:
    terms = round.state.terms
    steps = zip(round.picks, round.display.log, terms.board.ranges, strict=False)
    for number, (pick, (place, multiplier), below) in enumerate(steps, start=1):
        yield PickLine(
            number,
            pick["tile"],
            place,
            datetime.fromisoformat(pick["at"]),
            pick["draw"],
            below,
            terms.board.meaning(pick["draw"]),
            multiplier,
            None if multiplier is None else terms.pays(multiplier),
        )
