"""Kept for outside programs. The site uses `games.rules.typed`."""

from games.rules.typed import USUAL_PLACES, BadFigure, Figure, decimal, multiplier, rtp

__all__ = ["USUAL_PLACES", "BadFigure", "Figure", "decimal", "multiplier", "rtp"]
