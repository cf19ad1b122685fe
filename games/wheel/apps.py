from django.utils.translation import gettext_noop

from games.engines import Sprite
from games.prizes.engine import PrizeEngine
from games.wheel.display import WheelDisplay

TABLES = """\
low: 0x 5, 1.2x 12, 1.5x 2, ?x 1
medium: 0x 11, 1.5x 4, 2x 3, 3x 1, ?x 1
high: 0x 18, 4.4x 1, ?x 1"""


class Wheel(PrizeEngine):
    name = "games.wheel"
    display = WheelDisplay
    most_weight = 120
    weight_limit = (
        "A wheel has up to {most:,} segments, one for each unit of weight, and this has {total:,}."
    )
    sprites = (Sprite("hub", "Hub", "Square. It is cut to a circle, and does not turn."),)

    styles = ("wheel/styles.css",)
    script = "wheel/table.js"
    art = "wheel/art.html"
    card = "wheel/card.jpg"
    odds_notes = "wheel/odds_notes.html"
    starters = (
        {
            "slug": "wheel",
            "title": "Wheel",
            "tagline": gettext_noop("One spin, and every segment as likely as the next."),
            "grids": TABLES,
            "default_grid": "medium",
            "scene_colour": "ember",
            "tile_colour": "yellow",
        },
    )
