"""Autoplay's decisions are every game's. Programs know them by this path."""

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

MAX_PICKS = 7
