"""What the table's forms show."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from django.utils.translation import gettext_lazy as _

from accounts import money
from games import host
from games.lib.wording import worded
from games.models import SceneColour, TileColour
from games.rules.autoplay import Change
from games.rules.errors import BetOverMaxWin
from games.rules.offers import Offer
from games.table import stakes
from games.table.forms import InvalidForm
from games.table.result import Result

LONGEST_ECHO = 100
CHANGES = [
    (Change.KEEP, _("Keep the bet")),
    (Change.RESET, _("Reset the bet")),
    (Change.UP, _("Step it up")),
    (Change.DOWN, _("Step it down")),
    (Change.RAISE, _("Raise it by a %")),
]
_AUTOPLAY: dict[str, Any] = {"games": "10", "picks": "3", "turbo": "no", "tiles": []}
_SWITCHES = ("show_odds", "sound", "instant")
_PREFERENCES = ("reveal_map", *_SWITCHES, "bet_change", "scene_colour", "tile_colour")


@dataclass(frozen=True)
class Fields:
    """Each field shows the saved value, or what was typed if that was refused."""

    result: Result

    scene_colours = SceneColour.choices
    tile_colours = TileColour.choices
    changes = CHANGES
    most_waiting = 30  # bets behind Play, in a game that Play settles

    @cached_property
    def errors(self) -> dict[str, str]:
        error = self.result.error
        if isinstance(error, host.BadBet | BetOverMaxWin):
            return {"bet": worded(error)}
        return error.reasons if isinstance(error, InvalidForm) else {}

    @property
    def stake_error(self) -> str:
        names = self.result.stake.field_names
        return next((self.errors[name] for name in names if name in self.errors), "")

    @cached_property
    def bet_limits(self) -> dict[str, str]:
        """For stepper.js. An open round's game may have lost its engine, and its RTP with it."""
        game, (_, engine, board) = self.result.game, self.result.stake
        most = stakes.highest_bet(game, board) if engine is game.engine_app else game.max_bet
        return {"least": money.decimal(game.min_bet), "most": money.decimal(most)}

    @property
    def most_picks(self) -> int:
        _, engine, board = self.result.stake
        return min(engine.depth.most if engine.depth else 0, board.depths[-1])

    @cached_property
    def saved(self) -> dict[str, Any]:
        options, stake = self.result.options, self.result.stake
        run = _AUTOPLAY | options.autoplay_settings(self.result.game)
        return {
            **run,
            "picks": str(min(int(run["picks"]), self.most_picks)),
            "tiles": run["tiles"] if run.get("tiles_for") == stake.board.layout else [],
            **stakes.as_shown(stake),
            **{name: "yes" if getattr(options, name) else "no" for name in _SWITCHES},
            "reveal_map": "yes" if options.reveals_map(self.result.game) else "no",
            "bet_change": money.typed(options.bet_change),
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
        saved = self.saved | {"bet": money.typed(self._own_bet)}
        return {
            form: urlencode({name: saved[name] for name in names}) for form, names in forms.items()
        }

    @property
    def _own_bet(self) -> int:
        """A round that autoplay began shows the run's bet, which the player does not keep."""
        result, round = self.result, self.result.seat.open_round
        if round and round.autoplay and result.game.engine_app:
            return stakes.chosen(result.game, result.options, result.shown).bet
        return result.stake.bet

    @cached_property
    def choices(self) -> list[tuple[str, str, list[Any], Any]]:
        """Each select's name, label, options and value. An open round's set-up is always listed."""
        game, (_, engine, board) = self.result.game, self.result.stake
        setup = self.result.stake.setup
        offer = Offer({**(game.offer.boards if engine is game.engine_app else {}), setup: board})
        return [
            (field.name, worded(field.label), offer.options(setup[:place]), setup[place])
            for place, field in enumerate(engine.choices)
        ]
