"""A run's settings, and the fields of its steps."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from games.lib.forms import LARGEST_ID, Amount, OneOf, StrictForm, WholeNumber, YesNo
from games.lib.wording import worded
from games.models import Game
from games.rules.autoplay import MAX_GAMES, Change, Plan, Reaction
from games.rules.errors import RuleError
from games.rules.rounds import Board
from games.table.fields import CHANGES
from games.table.forms import MoveForm, SeedsForm, StakeForm, read_tiles, tile_settings

MAX_PERCENT = 1000


class Tiles(forms.Field):
    widget = forms.CheckboxSelectMultiple

    def to_python(self, value: Any) -> tuple[int, ...]:
        return read_tiles(value or ())


class PicksForm(StakeForm):
    """A stake and, if the game has picks, how many to make before cashing out."""

    def __init__(self, data: QueryDict, game: Game) -> None:
        super().__init__(data, game)
        if depth := self.engine.depth:
            self.fields["picks"] = WholeNumber(depth.label, 1, depth.most)

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        try:
            if self.setup is not None and "picks" in data:
                self.game.offer.boards[self.setup].check_picks(data["picks"])
        except RuleError as error:
            self.add_error("picks", worded(error))
        return data

    @property
    def picks(self) -> int:
        return int(self.cleaned_data.get("picks", 0))


class PlanForm(StrictForm):
    """How long a run lasts and how its bet changes, for a form that also has a bet."""

    games = WholeNumber(_("Number of Games"), 1, MAX_GAMES)
    stop_on_win = Amount(label=_("Stop on Win"), required=False)
    stop_on_loss = Amount(label=_("Stop on Loss"), required=False)
    on_win = OneOf(label=_("On Win"), choices=CHANGES, required=False)
    on_win_percent = WholeNumber(_("The percentage"), 1, MAX_PERCENT, "%", required=False)
    on_loss = OneOf(label=_("On Loss"), choices=CHANGES, required=False)
    on_loss_percent = WholeNumber(_("The percentage"), 1, MAX_PERCENT, "%", required=False)

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        for name in ("on_win", "on_loss"):
            percent = f"{name}_percent"
            if data.get(name) != Change.RAISE:  # so it is unused, and cannot be wrong
                self.errors.pop(percent, None)
                data.setdefault(percent, None)
            elif data.get(percent, 1) is None:
                self.add_error(percent, _("Enter the percentage to raise the bet by."))
        if data.get("stop_on_loss") and data.get("bet", 0) > data["stop_on_loss"]:
            self.add_error(
                "stop_on_loss", _("Stop on Loss is less than one bet, so nothing can run.")
            )
        return data

    def plan(self, bet_change: int) -> Plan:
        data = self.cleaned_data
        on_win, on_loss = (
            Reaction(Change(data[name] or Change.KEEP), data[f"{name}_percent"] or 0)
            for name in ("on_win", "on_loss")
        )
        return Plan(
            first_bet=data["bet"],
            bet_change=bet_change,
            games=data["games"],
            picks=data.get("picks", 0),
            tiles=data.get("tiles", ()),
            turbo=data.get("turbo", False),
            stop_on_win=data["stop_on_win"],
            stop_on_loss=data["stop_on_loss"],
            on_win=on_win,
            on_loss=on_loss,
        )


class AutoplayForm(PlanForm, PicksForm, MoveForm):
    SETTINGS = (
        *("games", "stop_on_win", "stop_on_loss"),
        *("on_win", "on_win_percent", "on_loss", "on_loss_percent"),
    )

    tiles = Tiles(required=False)
    turbo = YesNo(label=_("Turbo"), required=False)

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if self.setup is not None and data.get("tiles") and "picks" not in self.errors:
            self._check_tiles(self.game.offer.boards[self.setup], data["tiles"])
        return data

    def _check_tiles(self, board: Board, tiles: tuple[int, ...]) -> None:
        depth = self.engine.depth
        picked = enumerate(tiles[: self.picks])
        if depth and any(tile not in board.open_tiles(tiles[:made]) for made, tile in picked):
            self.add_error("tiles", worded(depth.tiles_help))
        elif len(tiles) != self.picks:
            reason = _("Choose one tile for each pick (%(picks)s), or none at all.") % {
                "picks": self.picks
            }
            self.add_error("tiles", reason)

    @property
    def settings(self) -> dict[str, Any]:
        """The settings as they should be shown next time."""
        return {
            **{name: self.cleaned_data[name] and self.data[name].strip() for name in self.SETTINGS},
            **tile_settings(self.cleaned_data["tiles"], self.stake.board),
            "picks": str(self.picks or ""),
            "turbo": "yes" if self.cleaned_data["turbo"] else "no",
        }


class StepForm(SeedsForm):
    run = forms.Field(error_messages={"required": _("An autoplay step needs its run token.")})
    round = WholeNumber(_("The round number"), 0, LARGEST_ID, required=False)
