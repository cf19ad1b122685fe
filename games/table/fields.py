"""What the table's forms show."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import urlencode

from accounts import money
from games import host
from games.models import SceneColour, TileColour
from games.rules.autoplay import Change
from games.rules.errors import BetOverMaxWin
from games.rules.offers import Offer
from games.table.forms import InvalidForm
from games.table.result import Result

LONGEST_ECHO = 100
CHANGES = [
    (Change.KEEP, "Keep the bet"),
    (Change.RESET, "Reset the bet"),
    (Change.UP, "Step it up"),
    (Change.DOWN, "Step it down"),
    (Change.RAISE, "Raise it by a %"),
]
_SWITCHES = ("reveal_map", "show_odds", "sound", "instant")
_PREFERENCES = (*_SWITCHES, "bet_change", "scene_colour", "tile_colour")


class Choice(NamedTuple):
    name: str
    label: str
    options: list[Any]
    chosen: Any


@dataclass(frozen=True)
class Fields:
    """Each field shows the saved value, or what was typed if that was refused."""

    result: Result

    scene_colours = SceneColour.choices
    tile_colours = TileColour.choices
    changes = CHANGES

    @cached_property
    def errors(self) -> dict[str, str]:
        error = self.result.error
        if isinstance(error, host.BadBet | BetOverMaxWin):
            return {"bet": str(error)}
        return error.reasons if isinstance(error, InvalidForm) else {}

    @property
    def stake_error(self) -> str:
        names = self.result.stake.field_names
        return next((self.errors[name] for name in names if name in self.errors), "")

    @cached_property
    def saved(self) -> dict[str, Any]:
        options, (bet, engine, board) = self.result.options, self.result.stake
        most_picks = min(engine.depth.most if engine.depth else 0, board.depths[-1])
        run = {"games": "10", "picks": "3", "turbo": "no", **options.autoplay}
        return {
            **run,
            "picks": str(min(int(run["picks"]), most_picks)),
            "tiles": run["tiles"] if run.get("tiles_for") == board.layout else [],
            "bet": money.decimal(bet),
            **{name: str(value) for name, value in engine.chosen(board).items()},
            **{name: "yes" if getattr(options, name) else "no" for name in _SWITCHES},
            "bet_change": money.decimal(options.bet_change),
            "scene_colour": options.scene_colour,
            "tile_colour": options.tile_colour,
            "pinned_seed": options.pinned_seed,
        }

    @cached_property
    def values(self) -> dict[str, Any]:
        result = self.result
        if not self.errors:
            return self.saved
        # During a round the stake is locked, and shows the round's own whatever was typed.
        locked = result.stake.field_names if result.seat.open_round else ()
        typed: dict[str, Any] = {
            name: sent[-1][:LONGEST_ECHO]
            for name, sent in result.typed.items()
            if name not in locked
        }
        if "games" in typed:
            typed["tiles"] = result.typed.get("tiles", [])
        return self.saved | typed

    @cached_property
    def shown(self) -> dict[str, str]:
        """Each form's saved values. It posts them back, so that only its changes are saved."""
        stake = self.result.stake.field_names
        forms = {"stake": stake, "preferences": _PREFERENCES, "seed": ("pinned_seed",)}
        return {
            form: urlencode({name: self.saved[name] for name in names})
            for form, names in forms.items()
        }

    @cached_property
    def choices(self) -> list[Choice]:
        """The set-up's selects. They list an open round's set-up even if it is off the offer."""
        game, (_, engine, board) = self.result.game, self.result.stake
        offer = game.offer if engine is game.engine_app else Offer({})
        setup = self.result.stake.setup
        offer = Offer({**offer.boards, setup: board}, offer.defaults)
        choices = []
        for place, field in enumerate(engine.choices):
            options = offer.options(setup[:place])
            for option in options:
                if str(option) == self.values[field.name] and option != setup[place]:
                    setup = offer.complete((*setup[:place], option), setup)
            choices.append(Choice(field.name, field.label, options, setup[place]))
        return choices

    @property
    def own_tiles(self) -> str:
        """The tiles chosen for autoplay. own-tiles.js marks them on the board."""
        return " ".join(self.values["tiles"])
