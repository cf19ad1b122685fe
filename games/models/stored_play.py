"""Reads a round's terms and picks from its columns. The audit does so with no model instance."""

import json
from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from typing import Any, TypedDict

from games import engines
from games.rules import rounds
from games.rules.errors import RuleError
from games.rules.rounds import Board, Draw, State, Terms

PICKS_FORMAT = 2


class DamagedRecord(Exception):
    """A stored round cannot be replayed. Only a change from outside the site causes this."""


class RecordedPick(TypedDict):
    tile: int | None
    draw: int
    at: str


def read_engine(label: str) -> engines.Engine:
    if engine := engines.find(label):
        return engine
    raise DamagedRecord(f"its engine, {label}, is not installed")


def read_terms(engine: str, setup_json: str, rtp: int, bet: int, max_win: int) -> Terms:
    try:
        return Terms(_board(read_engine(engine), setup_json, rtp), rtp, bet, max_win)
    except (ValueError, LookupError, TypeError) as error:
        raise DamagedRecord(f"its terms are not a round’s: {error}") from error


@lru_cache(maxsize=1024)
def _board(engine: engines.Engine, setup_json: str, rtp: int) -> Board:
    """Many rounds share a board, and building one costs more than replaying a round on it."""
    return engine.board(json.loads(setup_json), rtp)


def read_picks(pick_log: Any) -> list[RecordedPick]:
    match pick_log:
        case {"format": 2, "picks": list(picks)} if all(map(_is_a_pick, picks)):
            return picks
    raise DamagedRecord("they are not in the form that picks are stored in")


def _is_a_pick(entry: Any) -> bool:
    try:
        datetime.fromisoformat(entry["at"])
        tile = entry["tile"]
        return isinstance(entry["draw"], int) and (tile is None or isinstance(tile, int))
    except (LookupError, TypeError, ValueError):
        return False


def replay(picks: Sequence[RecordedPick], terms: Terms, draw: Draw, finished: bool) -> list[State]:
    try:
        return rounds.replay(terms, [pick["tile"] for pick in picks], draw, finished=finished)
    except RuleError as error:
        raise DamagedRecord(error) from error
