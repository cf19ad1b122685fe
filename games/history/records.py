"""A round written out exactly: as JSON, as a CSV row, and pick by pick."""

import csv
import io
import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from itertools import islice
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.http import StreamingHttpResponse

from accounts import money
from games.lib import figures
from games.lib.batches import in_batches
from games.models import DamagedRecord, Game, Round

COLUMNS = (
    *("id", "round", "game", "guest", "started_at", "ended_at", "autoplay", "grid", "mines", "rtp"),
    *("bet", "picks", "outcome", "multiplier", "payout"),
    *("client_seed", "server_seed_hash", "server_seed", "engine", "setup", "link"),
)
CHUNK = 500
_FORMULA_STARTS = tuple("=+-@\t\r\n＝＋－＠")  # noqa: RUF001


def record(round: Round) -> dict[str, Any]:
    written = _summary(round, round.game.slug) | {"picks": round.picks}
    with suppress(DamagedRecord):
        written |= round.engine_app.facts(round.terms.board, [pick["draw"] for pick in round.picks])
    return written


def _summary(round: Round, slug: str) -> dict[str, Any]:
    setup = round.setup if isinstance(round.setup, dict) else {}
    return {
        "id": round.pk,
        "game": slug,
        "guest": str(round.wallet_id),
        "round": round.number,
        "autoplay": round.autoplay,
        "link": round.link_id,
        "started_at": _time(round.started_at),
        "ended_at": _time(round.ended_at),
        "engine": round.engine,
        "setup": round.setup,
        # Older programs read these two, and not the set-up.
        "grid": setup.get("grid"),
        "mines": setup.get("mines"),
        "rtp": figures.rtp(round.rtp),
        "bet": money.decimal(round.bet),
        "max_win": money.decimal(round.max_win),
        "picks": round.pick_count,
        "outcome": None if round.is_open else round.outcome,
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
    """Without the `bom`, a spreadsheet reads it as Windows-1252. `slugs` is by game id."""
    slugs = slugs or dict(Game.objects.values_list("pk", "slug"))
    rounds = in_batches(selection.defer("pick_log").prefetch_related(None), CHUNK)
    rows = (_row(round, slugs.get(round.game_id) or round.game.slug) for round in rounds)
    return StreamingHttpResponse(
        _csv_chunks(rows, bom),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{filename}"'},
    )


def _row(round: Round, slug: str) -> list[Any]:
    cells = _summary(round, slug) | {
        "outcome": round.outcome,
        "setup": json.dumps(round.setup, sort_keys=True),
    }
    return [_as_text(cells[column]) for column in COLUMNS]


def _as_text(cell: Any) -> Any:
    """A leading apostrophe stops a spreadsheet from running the cell as a formula."""
    if isinstance(cell, str) and (cell.lstrip().startswith(_FORMULA_STARTS) or cell[:1] == "'"):
        return f"'{cell}"
    return cell


def _csv_chunks(rows: Iterator[list[Any]], bom: bool) -> Iterator[str]:
    yield "\ufeff" * bom + ",".join(COLUMNS) + "\r\n"
    while chunk := list(islice(rows, CHUNK)):
        text = io.StringIO()
        # Quoted, so that a spreadsheet that splits on semicolons cannot find a formula inside.
        csv.writer(text, quoting=csv.QUOTE_ALL).writerows(chunk)
        yield text.getvalue()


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
