"""What the table's forms show."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import urlencode

from accounts import money
from games.models import Game, SceneColour, TileColour
from games.models.options import Options, Stake
from games.rules.autoplay import Change
from games.rules.offers import Offer, Setup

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


@dataclass
class Fields:
    """Each field shows the saved value, or what was typed if that was refused."""

    game: Game
    options: Options
    stake: Stake
    typed: dict[str, list[str]]

    scene_colours = SceneColour.choices
    tile_colours = TileColour.choices
    changes = CHANGES

    @cached_property
    def saved(self) -> dict[str, Any]:
        options, (bet, engine, board) = self.options, self.stake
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
        typed: dict[str, Any] = {name: sent[-1][:LONGEST_ECHO] for name, sent in self.typed.items()}
        if "games" in typed:
            typed["tiles"] = self.typed.get("tiles", [])
        return self.saved | typed

    @cached_property
    def shown(self) -> dict[str, str]:
        """For each form, its saved values. Only a field that comes back different is saved."""
        stake = self.stake.field_names
        forms = {"stake": stake, "preferences": _PREFERENCES, "seed": ("pinned_seed",)}
        return {
            form: urlencode({name: self.saved[name] for name in names})
            for form, names in forms.items()
        }

    @cached_property
    def choices(self) -> list[Choice]:
        """The set-up's. An open round's own is listed even if staff have since withdrawn it."""
        _, engine, board = self.stake
        offer = self.game.offer if engine is self.game.engine_app else Offer({})
        setup: Setup = self.stake.setup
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
        """Those chosen for autoplay, for the script that marks them on the board."""
        return " ".join(self.values["tiles"])
