"""Kept for outside programs. The site uses `games.rules.errors`."""

from games.rules.errors import (
    BadBoard,
    BadDraw,
    BadPickCount,
    BadTerms,
    BetOverMaxWin,
    RoundOver,
    RuleError,
    TileAlreadyRevealed,
    TileOffBoard,
)

__all__ = [
    "BadBoard",
    "BadDraw",
    "BadPickCount",
    "BadTerms",
    "BetOverMaxWin",
    "MinesError",
    "RoundOver",
    "TileAlreadyRevealed",
    "TileOffBoard",
]

MinesError = RuleError
