"""The shared errors, under the names by which programs know them."""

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
