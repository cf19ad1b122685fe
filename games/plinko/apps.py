from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from django.utils.translation import gettext_noop

from games.engines import Engine, Field, Sprite
from games.lib import figures
from games.lib.phrases import phrase
from games.plinko import published, rules, tables
from games.plinko.display import PlinkoDisplay
from games.plinko.rules import Pegs
from games.rules.errors import BadBoard
from games.rules.offers import Converted, Mend, Offer, mend_lines, read_lines
from games.rules.rounds import Board, Ending, Limits

TABLES = {
    (8, "low"): "5, 2, 1.2, 0.9",
    (8, "medium"): "12, 3, 1.3, 0.65",
    (8, "high"): "30, 3.5, 1.4, 0.35",
    (12, "low"): "10, 4, 2, 1.5, 1.1, 0.9",
    (12, "medium"): "40, 10, 4, 2, 1, 0.6",
    (12, "high"): "150, 25, 8, 2, 0.6, 0.25",
    (16, "low"): "20, 8, 3, 2, 1.5, 1.2, 1, 0.9",
    (16, "medium"): "100, 40, 12, 5, 3, 1.4, 0.9, 0.5",
    (16, "high"): "500, 120, 25, 10, 4, 1.8, 0.3, 0.2",
}


class Plinko(Engine):
    name = "games.plinko"
    display = PlinkoDisplay
    outcomes = {rules.LANDED: phrase("Landed")}
    choices = (
        Field("rows", phrase("Rows"), rules.read_rows, "12"),
        Field("risk", phrase("Risk"), rules.read_risk, "medium", required=False),
    )
    details = (
        Field("multipliers", "Multipliers", rules.read_multipliers, TABLES[8, "low"], False),
    )
    offer_help = (
        f"rows, risk and multipliers from the edge inwards, as in {rules.EXAMPLE}. "
        "Leave the middle out: it is solved for the RTP. Or paste a published row, with every slot"
    )
    draws_help = phrase("Each row is a draw below 2, and 1 means right. The slot is their sum.")
    prize_heading = phrase("Slot")

    sprites = (Sprite("ball", "Ball", "Square and bright. It is cut to a circle.", side=128),)
    styles = ("plinko/styles.css",)
    script = "plinko/table.js"
    art = "plinko/art.html"
    card = "plinko/card.jpg"
    odds_notes = "plinko/odds_notes.html"
    starters = (
        {
            "slug": "plinko",
            "title": "Plinko",
            "tagline": gettext_noop("Drop a ball through the pegs, and hope for the edge."),
            "grids": "\n".join(f"{rows} {risk}: {edge}" for (rows, risk), edge in TABLES.items()),
            "default_grid": "12 medium",
            "scene_colour": "plum",
            "tile_colour": "pink",
        },
    )

    def read_offer(self, text: str, rtp: int) -> Offer:
        boards = read_lines(text, partial(tables.offered, rtp=rtp), "table", rules.EXAMPLE)
        return Offer({(pegs.rows, pegs.risk): pegs for pegs in boards})

    def as_lines(self, text: str) -> Converted:
        return published.as_lines(text)

    def mends(self, text: str, rtp: int) -> Sequence[Mend]:
        scale = f"Scale every slot to {figures.rtp(rtp)}%"
        return [
            *mend_lines(scale, text, partial(tables.scaled, rtp=rtp)),
            *mend_lines(
                "Change only the middle", text, partial(tables.with_middle_solved, rtp=rtp)
            ),
        ]

    def board(self, values: Mapping[str, Any], rtp: int) -> Pegs:
        """Takes every slot's multiplier, or those from the edge inwards, or else the starter's."""
        rows, risk, written = values["rows"], values.get("risk", ""), values.get("multipliers")
        if not (risk or written):
            return Pegs(rows)
        if not written and (rows, risk) not in TABLES:
            raise BadBoard(f"There is no usual {risk} table for {rows} rows. Give its multipliers.")
        slots = rules.in_ten_thousandths(written or rules.read_multipliers(TABLES[rows, risk]))
        return Pegs.written(rows, risk, slots, rtp)

    def check_return(self, board: Pegs, rtp: int) -> None:
        tables.check_return(board, rtp)

    def prizes(self, board: Board, rtp: int) -> Sequence[Ending]:
        endings = enumerate(board.endings(0, rtp))
        return [ending._replace(label=str(slot)) for slot, ending in endings]

    def par_sheet(self, board: Board, rtp: int, limits: Limits) -> list[dict[str, Any]]:
        rows = enumerate(super().par_sheet(board, rtp, limits))
        return [self.chosen(board) | {"slot": slot} | row for slot, row in rows]

    def play_many(self, board: Pegs, picks: int, rounds: int, draws: Any) -> list[int]:
        slots: Any = sum(draws(below, rounds) for below in board.ranges)
        return [int((slots == slot).sum()) for slot in range(board.rows + 1)]

    def facts(self, board: Pegs, draws: Sequence[int]) -> dict[str, Any]:
        return {"slot": sum(draws)}
