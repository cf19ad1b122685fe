"""A game's maths in two figures: its volatility and its top multiplier."""

from functools import lru_cache
from typing import NamedTuple

from games.engines import Engine
from games.models import Game
from games.rules.rounds import Limits
from games.rules.strategies import ends_in_reach, volatility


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
    if not (ways := [way for board in boards for way in ends_in_reach(board, rtp, limits)]):
        return None
    return Profile(volatility(way.deviation for way in ways), max(way.multiplier for way in ways))
