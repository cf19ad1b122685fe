"""The smallest whole game: the example in docs/new-game.md."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.display import Display
from games.engines import Engine, Field
from games.rules import typed
from games.rules.errors import BadBoard
from games.rules.offers import Offer, read_lines
from games.rules.rounds import Board, Draw, Ending, Pick, State, Terms, take

SIDES = ("heads", "tails")


@dataclass(frozen=True)
class Coin(Board):
    call: str

    def __post_init__(self) -> None:
        if self.call not in SIDES:
            raise BadBoard("A call is heads or tails.")

    @property
    def name(self) -> str:
        return f"calling {self.call}"

    @property
    def ranges(self) -> list[int]:
        return [2]

    def meaning(self, draw: int) -> str:
        return SIDES[draw]

    def endings(self, picks: int, rtp: int) -> list[Ending]:
        # An RTP of 97% is 9700, and so is a multiplier of 0.97. A right call pays twice that.
        return [Ending(side, Fraction(1, 2), 2 * rtp * (side == self.call)) for side in SIDES]

    def deal(self, terms: Terms) -> "Toss":
        return Toss(terms)


class Toss(State):
    def begin(self, draw: Draw) -> "Toss":
        return Toss(self.terms, (Pick(None, take(draw, 2)),), "tossed")

    @property
    def ending(self) -> int:
        return self.picks[0].draw

    @property
    def multiplier(self) -> int:
        endings = self.terms.board.endings(0, self.terms.rtp)
        return endings[self.ending].multiplier if self.outcome else 0


class CoinDisplay(Display):
    def draw(self, *, live: bool, imagine: Draw | None) -> SafeString:
        face = SIDES[self.state.ending] if self.state.outcome else "?"
        return format_html('<p class="coin">{}</p>', face)


class CoinToss(Engine):
    name = "tests.coin"
    display = CoinDisplay
    outcomes = {"tossed": "Tossed"}
    choices = (Field("call", "Call", typed.word("A call"), "heads"),)
    offer_help = "a side that players may call: heads or tails"
    draws_help = "A draw of 0 is heads, and 1 is tails."
    styles = ("coin/board.css",)
    starters = ({"slug": "coin-toss", "title": "Coin Toss", "grids": "heads\ntails"},)

    def read_offer(self, text: str, rtp: int) -> Offer:
        coins = read_lines(text, lambda line: (line, Coin(line)), "call", "heads")
        return Offer({(coin.call,): coin for coin in coins})

    def board(self, values: Mapping[str, Any], rtp: int) -> Coin:
        return Coin(values["call"])

    def play_many(self, board: Coin, picks: int, rounds: int, draws: Any) -> list[int]:
        tails = int(draws(2, rounds).sum())
        return [rounds - tails, tails]
