"""Kept for outside programs. The site uses `games.rules.autoplay`."""

from games.mines.engine.board import MAX_PICKS
from games.rules.autoplay import (
    MAX_GAMES,
    Bounds,
    Change,
    Plan,
    Reaction,
    Run,
    Stop,
    advance,
    after_round,
    reason_to_stop,
)

__all__ = [
    "MAX_GAMES",
    "MAX_PICKS",
    "Bounds",
    "Change",
    "Plan",
    "Reaction",
    "Run",
    "Stop",
    "advance",
    "after_round",
    "reason_to_stop",
]
