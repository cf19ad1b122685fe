"""A game's maths in two figures: its volatility and its top multiplier."""

from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

from games.engines import Engine
from games.models import Game
from games.rules import strategies
from games.rules.limits import Limits
from games.rules.rounds import Board
from games.rules.strategies import volatility


class Profile(NamedTuple):
    """Of the ways of playing that an allowed bet can reach."""

    volatility: str
    top_multiplier: int


def profile_of(game: Game) -> Profile | None:
    """None if it has no engine, or if the max win refuses every bet."""
    engine = game.engine_app
    return _profile(engine, game.grids, game.paid_rtp, Limits.of(game)) if engine else None


@lru_cache(maxsize=1024)
def _profile(engine: Engine, text: str, rtp: int, limits: Limits) -> Profile | None:
    # Not `Engine.offer`: the feed would push the games that are being played out of its cache.
    boards = engine.read_offer(text, rtp).boards.values()
    if not (
        ways := [way for board in boards for way in strategies.ends_in_reach(board, rtp, limits)]
    ):
        return None
    return Profile(volatility(way.deviation for way in ways), max(way.multiplier for way in ways))


def ends_in_reach(board: Board, rtp: int, limits: Limits) -> set[int]:
    count = bisect_left(board.depths, True, key=lambda n: not limits.highest_bet(board, n, rtp))
    return {board.depths[0], board.depths[count - 1]} if count else set()
