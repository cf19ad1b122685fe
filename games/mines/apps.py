from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from django.utils.translation import gettext_noop

from games.engines import Depth, Field, Sprite
from games.ladder.engine import LEAVE_OUT, LadderEngine
from games.lib.phrases import nphrase, phrase
from games.mines.display import MinesDisplay
from games.mines.engine import setups
from games.mines.engine.board import MAX_MINES, MAX_PICKS, Board, read_grid
from games.rules import typed
from games.rules.offers import Converted, Mend, Offer, Setup, mend_lines

GRIDS = """\
2x2: 1-3 (default 1)
3x3: 1-8 (default 1)
4x4: 2-9, 11 (default 2)
5x5: 2-9, 11, 13, 15, 17 (default 2)
6x6: 2-9, 11, 13, 15, 17, 20, 24 (default 2)"""


class Mines(LadderEngine):
    name = "games.mines"
    display = MinesDisplay
    choices = (
        Field("grid", phrase("Grid Size"), read_grid, "5x5"),
        Field(
            "mines",
            phrase("Number of Mines"),
            typed.whole(phrase("Number of Mines"), 1, MAX_MINES),
            "3",
        ),
    )
    offer_help = f"a grid and its mine counts, as in {setups.EXAMPLE}"
    draws_help = phrase(
        "Each pick draws among the tiles left. A draw below the number of mines is a mine."
    )
    depth = Depth(phrase("Number of Tile Picks"), MAX_PICKS)
    prize_heading = phrase("Picks")

    sprites = (
        Sprite("tile", "Face-down tile", "Square. It fills the tile, in place of the “?”."),
        Sprite("safe", "Gem"),
        Sprite("mine", "Mine"),
    )
    styles = ("mines/styles.css",)
    art = "mines/art.html"
    card = "mines/card.jpg"
    odds_pages = {
        "": "games.mines.pages.odds.odds_page",
        "check": "games.mines.pages.table_check.check_table",
    }
    odds_tabs = {"check": "Table check"}
    starters = (
        {
            "slug": "mines",
            "title": "Mines",
            "tagline": gettext_noop("Reveal tiles, avoid the mines, cash out when you like."),
            "designer": "player1",
            "design_created": date(2026, 9, 16),
            "design_modified": date(2026, 9, 16),
            "grids": GRIDS,
            "default_grid": "3x3",
        },
        {
            "slug": "mines-classic",
            "title": "Mines Classic",
            "tagline": gettext_noop("The five-by-five board, with 1 to 24 mines."),
            "rtp": 9900,
            "grids": "5x5: 1-24 (default 3)",
            "default_grid": "5x5",
            "scene_colour": "plum",
            "tile_colour": "violet",
            "reveal_map": True,
        },
    )

    def read_offer(self, text: str, rtp: int) -> Offer:
        return setups.read_offer(text)

    def as_lines(self, text: str) -> Converted:
        return Converted(setups.as_lines(text), [])

    def mends(self, text: str, rtp: int) -> Sequence[Mend]:
        return mend_lines(LEAVE_OUT, text, lambda line: setups.paying_only(line, rtp))

    def board(self, values: Mapping[str, Any], rtp: int) -> Board:
        return Board.parse(values["grid"], values["mines"])

    def not_offered(self, offer: Offer, chosen: Setup) -> str:
        options = offer.options(chosen)
        if not chosen:
            return phrase("This game's grids are %(grids)s.", grids=", ".join(options))
        return nphrase(
            "The %(grid)s grid takes %(counts)s mine.",
            "The %(grid)s grid takes %(counts)s mines.",
            max(options),
            grid=chosen[0],
            counts=setups.summary(options),
        )
