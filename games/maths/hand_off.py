"""maths.json: all that another team needs to build the same maths.

It holds no date of its own, title or text, so the same terms and sign-off give the same bytes.
"""

import json
from collections.abc import Iterable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from accounts import money
from games.catalog import visits
from games.engines import Engine
from games.lib import figures
from games.maths import caching, vectors
from games.maths.odds import engine_of
from games.models import Game
from games.rules.offers import Setup
from games.rules.rounds import Board, Limits

RULES = {
    "numbers": (
        "Amounts and multipliers are exact decimals, the RTP is a percentage, and a chance is an "
        "exact fraction. A bet is whole cents. A payout is the bet times the multiplier, and is "
        "never rounded or clipped."
    ),
    "ways": (
        "A way is to make that many picks and then cash out; 0 picks means that Play settles the "
        "round. Its endings are those that pay, and the rest of the chance pays nothing."
    ),
    "limits": (
        "A bet runs from min_bet to max_bet, and is refused if its set-up's first way could pay "
        "more than max_win. A way's highest_bet is the most that can play it, or null if none can."
    ),
    "stream": (
        "Block b = 0, 1, 2 ... is the HMAC-SHA256 of '{client_seed}:{round}:{b}', keyed with the "
        "text of server_seed, both in UTF-8. The blocks are read as 32-bit big-endian words. A "
        "draw below n takes the next word w, and is (w * n) >> 32. The word is discarded if "
        "(w * n) mod 2^32 < 2^32 mod n. A set-up's draws_below has each draw's n, in order."
    ),
}


@require_safe
@visits.game_view
def hand_off(request: HttpRequest, game: Game) -> HttpResponse:
    engine, rtp = engine_of(game), game.paid_rtp
    head = {
        "game": game.slug,
        "engine": engine.label,
        "rtp": figures.rtp(rtp),
        **{name: money.decimal(amount) for name, amount in Limits.of(game)._asdict().items()},
        "fingerprint": game.fingerprint,
        "sign_off": _sign_off(game),
        "rules": RULES | {"draws": str(engine.draws_help), **engine.rules_help},
    }
    lists = caching.get_or_compute(game, "hand-off", rtp, lambda: _lists(game, engine))
    opening = json.dumps(head, indent=2).removesuffix("\n}")
    return HttpResponse(
        f"{opening},\n{lists}\n}}\n",
        content_type="application/json",
        headers={"Content-Disposition": f'attachment; filename="{game.slug}-maths.json"'},
    )


def _sign_off(game: Game) -> dict[str, Any] | None:
    if not (standing := game.standing):
        return None
    signed = standing.sign_off
    return {
        "name": signed.public_name,
        "signed_at": signed.signed_at.isoformat(timespec="seconds"),
        "fingerprint": signed.fingerprint,
        "holds": standing.holds,
    }


def _lists(game: Game, engine: Engine) -> str:
    """Written a row at a time: as objects, the largest offer's ways would take tens of MB."""
    rtp, limits, offered = game.paid_rtp, Limits.of(game), game.offer.boards
    # The order of the lines that staff wrote is no part of the maths, or of its fingerprint.
    boards = [offered[setup] for setup in sorted(offered, key=_natural_order)]
    return ",\n".join(
        [
            _rows("setups", (_setup(board, rtp, limits) for board in boards)),
            _rows("vectors", vectors.worked_rounds(engine, boards, rtp, limits)),
            _rows("stream_vectors", [vectors.worked_draws()]),
        ]
    )


def _natural_order(setup: Setup) -> list[tuple[int, str]]:
    return [(len(text), text) for text in map(str, setup)]


def _rows(name: str, rows: Iterable[dict[str, Any]]) -> str:
    lines = ",\n".join(f"    {json.dumps(row)}" for row in rows)
    return f'  "{name}": [\n{lines}\n  ]'


def _setup(board: Board, rtp: int, limits: Limits) -> dict[str, Any]:
    return {
        "setup": board.record,
        "draws_below": list(board.ranges),
        "ways": [_way(board, picks, rtp, limits) for picks in board.depths],
    }


def _way(board: Board, picks: int, rtp: int, limits: Limits) -> dict[str, Any]:
    bet = limits.highest_bet(board, picks, rtp)
    endings = [
        {
            "chance": f"{ending.chance.numerator}/{ending.chance.denominator}",
            "multiplier": figures.multiplier(ending.multiplier),
        }
        for ending in board.paying(picks, rtp)
    ]
    return {"picks": picks, "highest_bet": money.decimal(bet) if bet else None, "endings": endings}
