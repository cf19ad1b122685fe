from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.translation import gettext_noop

from games.engines import Depth, Field, Sprite
from games.ladder.engine import LEAVE_OUT, LadderEngine
from games.lib.phrases import phrase
from games.rules import typed
from games.rules.errors import BadBoard
from games.rules.offers import Converted, Mend, Offer, mend_lines, read_lines
from games.rules.pasted import BULLET
from games.towers import rules
from games.towers.display import TowerDisplay
from games.towers.rules import MAX_FLOORS, MAX_TILES, Tower

DIFFICULTIES = """\
easy: 9 floors, 4 tiles, 1 mine
medium: 9 floors, 3 tiles, 1 mine
hard: 9 floors, 2 tiles, 1 mine
expert: 9 floors, 3 tiles, 2 mines
master: 9 floors, 4 tiles, 3 mines"""


def _detail(name: str, label: str, most: int, example: str) -> Field:
    return Field(name, label, typed.whole(label, 1, most), example, required=False)


class Towers(LadderEngine):
    name = "games.towers"
    display = TowerDisplay
    choices = (
        Field("difficulty", phrase("Difficulty"), typed.word(phrase("A difficulty")), "medium"),
    )
    details = (
        _detail("floors", "Floors", MAX_FLOORS, "9"),
        _detail("tiles_per_floor", "Tiles a floor", MAX_TILES, "3"),
        _detail("mines_per_floor", "Mines a floor", MAX_TILES - 1, "1"),
    )
    offer_help = f"a difficulty, as in {rules.EXAMPLE}"
    draws_help = phrase(
        "Each pick draws among its floor's tiles. A draw below the floor's mines is a mine."
    )
    depth = Depth(
        phrase("Number of Floors"),
        MAX_FLOORS,
        phrase("Choose one tile on each floor, from the bottom, with no gap."),
    )
    prize_heading = phrase("Floors")

    sprites = (
        Sprite("tile", "Door", "Best twice as wide as high. It is cut to fill the door."),
        Sprite("safe", "Key"),
        Sprite("mine", "Mine"),
    )
    styles = ("towers/styles.css",)
    script = "towers/table.js"
    art = "towers/art.html"
    card = "towers/card.jpg"
    odds_notes = "towers/odds_notes.html"
    starters = (
        {
            "slug": "towers",
            "title": "Towers",
            "tagline": gettext_noop("Find the key on each floor, and climb as high as you dare."),
            "grids": DIFFICULTIES,
            "default_grid": "medium",
            "scene_colour": "ocean",
            "tile_colour": "yellow",
        },
    )

    def read_offer(self, text: str, rtp: int) -> Offer:
        towers = read_lines(text, rules.read_line, "difficulty", rules.EXAMPLE)
        return Offer({(tower.difficulty,): tower for tower in towers})

    def as_lines(self, text: str) -> Converted:
        return Converted(BULLET.sub("", text), [])

    def mends(self, text: str, rtp: int) -> Sequence[Mend]:
        return mend_lines(
            LEAVE_OUT, text, lambda line: line if rules.read_line(line)[1].repays(rtp) else ""
        )

    def board(self, values: Mapping[str, Any], rtp: int) -> Tower:
        """Missing details come from the starter's tower of the same difficulty."""
        usual = self.offer(DIFFICULTIES, rtp)
        known = usual.boards.get((values["difficulty"],))
        record = (known.record if known else {}) | dict(values)
        if any(field.name not in record for field in self.details):
            raise BadBoard(
                f"{self.not_offered(usual, ())} Or give its floors, tiles and mines too."
            )
        return Tower(**record)
