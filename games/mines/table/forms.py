"""The fields of each move."""

from typing import Any, Self

from django import forms
from django.http import QueryDict

from games.forms import LARGEST_ID, Amount, ClientSeed, OneOf, StrictForm, WholeNumber, YesNo
from games.mines.engine import autoplay
from games.mines.engine.autoplay import Change, Plan, Reaction
from games.mines.engine.board import MAX_MINES, MAX_SIDE, Board
from games.mines.engine.errors import BadBoard
from games.mines.table import stakes
from games.models import Game, SceneColour, TileColour
from games.options import Stake

CHANGES = [
    (Change.KEEP, "Keep the bet"),
    (Change.RESET, "Reset the bet"),
    (Change.UP, "Step it up"),
    (Change.DOWN, "Step it down"),
    (Change.RAISE, "Raise it by a %"),
]
ADJUSTMENTS = ("down", "up", "half", "double", "max")
MAX_PERCENT = 1000


class BadFields(Exception):
    def __init__(self, reasons: dict[str, str]) -> None:
        super().__init__(next(iter(reasons.values())))
        self.reasons = reasons


class TableForm(StrictForm):
    game: Game

    @classmethod
    def read(cls, data: QueryDict, game: Game) -> Self:
        """The valid form, or `BadFields`."""
        form = cls(data)
        form.game = game
        if not form.is_valid():
            raise BadFields(form.reasons)
        return form


class MoveForm(TableForm):
    round = WholeNumber("The round number", 0, LARGEST_ID)

    @property
    def number(self) -> int:
        return int(self.cleaned_data["round"])


class RevealForm(MoveForm):
    tile = WholeNumber("The tile", 0, MAX_SIDE**2 - 1)


class StakeForm(MoveForm):
    bet = Amount(label="The bet")
    grid = forms.Field(error_messages={"required": "Choose a grid."})
    mines = WholeNumber("Number of Mines", 1, MAX_MINES)

    def clean_grid(self) -> str:
        try:
            return stakes.offer_for(self.game, self.cleaned_data["grid"]).grid
        except BadBoard as error:
            raise forms.ValidationError(str(error)) from error

    def clean_mines(self) -> int:
        mines: int = self.cleaned_data["mines"]
        try:
            if grid := self.cleaned_data.get("grid"):
                stakes.check_mines(stakes.offer_for(self.game, grid), mines)
        except BadBoard as error:
            raise forms.ValidationError(str(error)) from error
        return mines

    @property
    def stake(self) -> Stake:
        return Stake(*(self.cleaned_data[name] for name in Stake._fields))


class SeedsForm(TableForm):
    client_seed = ClientSeed(required=False)
    # The browser's own seed gives way to a pin, which may have been set in another tab.
    unless_pinned = YesNo(required=False)
    commitment = forms.Field(required=False)

    @property
    def seeds(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in SeedsForm.base_fields}


class StartForm(SeedsForm, StakeForm):
    pass


class OptionsForm(TableForm):
    """Any of the options. Those that are not sent stay as they are."""

    bet = Amount(label="The bet")
    grid = forms.Field(error_messages={"required": "Choose a grid."})
    mines = WholeNumber("Number of Mines", 1, MAX_MINES)
    adjust = OneOf(label="The bet button", choices=[(how, how) for how in ADJUSTMENTS])
    reveal_map = YesNo(label="Reveal Map")
    show_odds = YesNo(label="Show Odds")
    sound = YesNo(label="Sound")
    bet_change = Amount(label="Bet Change")
    scene_colour = OneOf(label="Game Colour", choices=SceneColour.choices, required=False)
    tile_colour = OneOf(label="Alt Colour", choices=TileColour.choices, required=False)
    pinned_seed = ClientSeed(required=False)

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        self.fields = {name: field for name, field in self.fields.items() if name in data}
        if data.get("adjust") == "max":
            self.fields.pop("bet", None)  # whatever was typed there no longer matters

    def clean_bet_change(self) -> int:
        step: int = self.cleaned_data["bet_change"]
        if step > self.game.max_bet:
            raise forms.ValidationError("Bet Change cannot be more than the highest bet.")
        return step


class Tiles(forms.Field):
    widget = forms.CheckboxSelectMultiple

    def to_python(self, value: Any) -> tuple[int, ...]:
        tile = WholeNumber("A chosen tile", 0, MAX_SIDE**2 - 1)
        return tuple(dict.fromkeys(tile.clean(text) for text in value or ()))


class AutoplayForm(StakeForm):
    SETTINGS = (
        *("games", "picks", "turbo", "stop_on_win", "stop_on_loss"),
        *("on_win", "on_win_percent", "on_loss", "on_loss_percent"),
    )

    games = WholeNumber("Number of Games", 1, autoplay.MAX_GAMES)
    picks = WholeNumber("Number of Tile Picks", 1, autoplay.MAX_PICKS)
    tiles = Tiles(required=False)
    turbo = YesNo(label="Turbo", required=False)
    stop_on_win = Amount(label="Stop on Win", required=False)
    stop_on_loss = Amount(label="Stop on Loss", required=False)
    on_win = OneOf(label="On Win", choices=CHANGES, required=False)
    on_win_percent = WholeNumber("The percentage", 1, MAX_PERCENT, "%", required=False)
    on_loss = OneOf(label="On Loss", choices=CHANGES, required=False)
    on_loss_percent = WholeNumber("The percentage", 1, MAX_PERCENT, "%", required=False)

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        for name in ("on_win", "on_loss"):
            if data.get(name) == Change.RAISE and data.get(f"{name}_percent", 1) is None:
                self.add_error(f"{name}_percent", "Enter the percentage to raise the bet by.")
        if data.get("stop_on_loss") and data.get("bet", 0) > data["stop_on_loss"]:
            self.add_error("stop_on_loss", "Stop on Loss is less than one bet, so nothing can run.")
        if all(name in data for name in ("grid", "mines", "picks", "tiles")):
            self._check_picks(
                Board.parse(data["grid"], data["mines"]), data["picks"], data["tiles"]
            )
        return data

    def _check_picks(self, board: Board, picks: int, tiles: tuple[int, ...]) -> None:
        if picks > board.safe_tiles:
            self.add_error(
                "picks", f"Picks cannot be more than the safe tiles: {board.safe_tiles}."
            )
        elif tiles and max(tiles) >= board.tiles:
            self.add_error("tiles", f"A chosen tile is off the {board.grid} grid.")
        elif tiles and len(tiles) != picks:
            self.add_error("tiles", f"Choose one tile for each pick ({picks}), or none at all.")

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
            picks=data["picks"],
            tiles=data["tiles"],
            turbo=data["turbo"],
            stop_on_win=data["stop_on_win"],
            stop_on_loss=data["stop_on_loss"],
            on_win=on_win,
            on_loss=on_loss,
        )

    @property
    def settings(self) -> dict[str, Any]:
        """The settings as they should be shown next time."""
        shown = {name: self.data.get(name, "").strip() for name in self.SETTINGS}
        tiles = [str(tile) for tile in self.cleaned_data["tiles"]]
        turbo = "yes" if self.cleaned_data["turbo"] else "no"
        return {**shown, "turbo": turbo, "tiles": tiles, "tiles_for": self.stake.grid}


class StepForm(SeedsForm):
    run = forms.Field(error_messages={"required": "An autoplay step needs its run token."})
    round = WholeNumber("The round number", 0, LARGEST_ID, required=False)
