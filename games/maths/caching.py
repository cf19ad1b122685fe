"""Keeps what depends only on a game's terms in Django's cache, which all processes share.

Nothing needs invalidating: an edit to the terms changes the key. So a cached value must not hold
a title, slug or date, and a view must check who may see the game before it reads one.
"""

import hashlib
from collections.abc import Callable
from typing import TypeVar

from django.core.cache import cache
from django.utils.translation import get_language

from games.models import Game
from games.rules.rounds import Limits

Value = TypeVar("Value")


def terms_key(game: Game) -> str:
    """Not the game's fingerprint, which ignores the order of its set-ups."""
    terms = (game.engine, game.grids, game.rtp, *Limits.of(game), get_language())
    return hashlib.sha256(repr(terms).encode()).hexdigest()


def get_or_compute(game: Game, name: str, rtp: int, compute: Callable[[], Value]) -> Value:
    """All what-if RTPs share one entry, so a crawler cannot fill the cache with them."""
    key = f"{name}:{terms_key(game)}:{'own' if rtp == game.rtp else 'what-if'}"
    entry: dict[int, Value] = cache.get(key, {})
    if rtp not in entry:
        entry = {rtp: compute()}
        cache.set(key, entry)
    return entry[rtp]
