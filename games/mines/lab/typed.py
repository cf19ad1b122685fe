"""Reading typed figures is every game's. Programs know it by this path."""

from games.rules.typed import USUAL_PLACES, BadFigure, Figure, decimal, multiplier, rtp

__all__ = ["USUAL_PLACES", "BadFigure", "Figure", "decimal", "multiplier", "rtp"]
