"""What stands around the board: the forms' values, the recent results, and the prizes."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple, Self
from urllib.parse import urlencode

from accounts import money
from accounts.models import Wallet
from games import figures
from games.mines import grid
from games.mines.engine import autoplay, odds
from games.mines.engine.board import Board, parse_grid
from games.mines.engine.errors import BadBoard
from games.mines.engine.rules import State
from games.mines.engine.setups import Offer
from games.mines.table import forms, stakes
from games.models import Game, Round, SceneColour, TileColour
from games.options import Options, Stake

RECENT_SHOWN = 6
RECENT_CHARTED = 30
CHART_WIDTH, CHART_HEIGHT, CHART_MARGIN = 240, 80, 6
LONGEST_ECHO = 100
_FORMS = {
    "stake": Stake._fields,
    "preferences": (
        "reveal_map",
        "show_odds",
        "sound",
        "bet_change",
        "scene_colour",
        "tile_colour",
    ),
    "seed": ("pinned_seed",),
}


@dataclass
class Fields:
    """What each form field shows: the saved value, or what was typed if that was refused."""

    game: Game
    options: Options
    stake: Stake
    typed: dict[str, list[str]]

    scene_colours = SceneColour.choices
    tile_colours = TileColour.choices
    changes = forms.CHANGES

    @cached_property
    def saved(self) -> dict[str, Any]:
        options, stake = self.options, self.stake
        most_picks = min(autoplay.MAX_PICKS, Board.parse(stake.grid, stake.mines).safe_tiles)
        run = {"games": "10", "picks": "3", "turbo": "no", **options.autoplay}
        return {
            **run,
            "picks": str(min(int(run["picks"]), most_picks)),
            "tiles": run["tiles"] if run.get("tiles_for") == stake.grid else [],
            "bet": money.decimal(stake.bet),
            "grid": stake.grid,
            "mines": str(stake.mines),
            "reveal_map": "yes" if options.reveal_map else "no",
            "show_odds": "yes" if options.show_odds else "no",
            "sound": "yes" if options.sound else "no",
            "bet_change": money.decimal(options.bet_change),
            "scene_colour": options.scene_colour,
            "tile_colour": options.tile_colour,
            "pinned_seed": options.pinned_seed,
        }

    @cached_property
    def values(self) -> dict[str, Any]:
        typed: dict[str, Any] = {name: sent[-1][:LONGEST_ECHO] for name, sent in self.typed.items()}
        if "games" in typed:
            typed["tiles"] = self.typed.get("tiles", [])
        return self.saved | typed

    @cached_property
    def shown(self) -> dict[str, str]:
        """For each form, its saved values. Only a field that comes back different is saved."""
        return {
            form: urlencode({name: self.saved[name] for name in names})
            for form, names in _FORMS.items()
        }

    @property
    def grids(self) -> list[str]:
        """An open round's grid is listed even if staff have since withdrawn it."""
        return list(dict.fromkeys([*stakes.offers_of(self.game), self.stake.grid]))

    @cached_property
    def offer(self) -> Offer:
        with suppress(BadBoard):
            return stakes.offer_for(self.game, self.values["grid"])
        with suppress(BadBoard):
            return stakes.offer_for(self.game, self.stake.grid)
        return Offer(self.stake.grid, (self.stake.mines,), self.stake.mines)

    @property
    def mine_counts(self) -> list[str]:
        counts = set(self.offer.mine_counts)
        if self.offer.grid == self.stake.grid:
            counts.add(self.stake.mines)
        return [str(count) for count in sorted(counts)]

    @property
    def shown_mines(self) -> str:
        mines: str = self.values["mines"]
        return mines if mines in self.mine_counts else str(self.offer.default_mines)

    @property
    def columns(self) -> int:
        return parse_grid(self.stake.grid)[0]

    @property
    def choosable_tiles(self) -> list[tuple[str, str]]:
        width, height = parse_grid(self.stake.grid)
        return [(str(tile), grid.place(tile, width)) for tile in range(width * height)]


class Result(NamedTuple):
    id: str
    times: str
    won: bool


class Results(NamedTuple):
    """The last few rounds, and a chart of the guest's net over the last few dozen."""

    recent: list[Result]
    line: str
    zero: int

    @classmethod
    def of(cls, wallet: Wallet) -> Self:
        last = wallet.rounds_played
        rows = list(
            Round.objects.filter(
                wallet_id=wallet.pk, number__range=(last - RECENT_CHARTED + 1, last)
            )
            .order_by("-number")
            .values_list("id", "bet", "payout", "multiplier")
        )
        nets = [wallet.net]
        for _, bet, payout, _ in rows:
            nets.insert(0, nets[0] + bet - (payout or 0))
        high, low = max(0, *nets), min(0, *nets)

        def y(net: int) -> int:
            share = (high - net) / (high - low) if high > low else 0.5
            return round(CHART_MARGIN + share * (CHART_HEIGHT - 2 * CHART_MARGIN))

        line = " ".join(
            f"{index * CHART_WIDTH // max(1, len(rows))},{y(net)}" for index, net in enumerate(nets)
        )
        recent = [
            Result(str(round_id), figures.times(multiplier or 0), bool(payout))
            for round_id, _, payout, multiplier in rows[:RECENT_SHOWN]
        ]
        return cls(recent, line, y(0))


class Prize(NamedTuple):
    picks: int
    survival: Fraction
    multiplier: int
    win: str
    is_current: bool
    is_capped: bool


def prizes(state: State) -> Iterator[Prize]:
    terms = state.terms
    for picks in range(1, terms.board.safe_tiles + 1):
        yield Prize(
            picks,
            odds.survival(terms.board, picks),
            terms.multiplier(picks),
            money.win(terms.win(picks), terms.bet),
            is_current=picks == state.safe_picks,
            is_capped=not terms.reaches(picks),
        )
