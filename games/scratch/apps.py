from django.utils.translation import gettext_noop

from games.engines import Sprite
from games.prizes.engine import PrizeEngine
from games.scratch.display import ScratchDisplay

PRIZES = "0x ?, 1x 150000, 2x 110000, 5x 50000, 10x 15000, 50x 2000, 100x 500, 1000x 50"


class Scratch(PrizeEngine):
    name = "games.scratch"
    display = ScratchDisplay

    styles = ("scratch/styles.css",)
    script = "scratch/table.js"
    art = "scratch/art.html"
    card = "scratch/card.jpg"
    odds_notes = "scratch/odds_notes.html"
    sprites = (Sprite("foil", "Foil", "Best square. It is spread over the nine cells.", side=768),)
    starters = (
        {
            "slug": "scratch",
            "title": "Scratch",
            "tagline": gettext_noop("Rub the foil away, and find three of a kind."),
            "grids": f"medium: {PRIZES}",
            "default_grid": "medium",
            "scene_colour": "forest",
            "tile_colour": "yellow",
        },
    )
