"""The fields of each move."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Any, Self

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games import engines, fairness
from games.lib.forms import LARGEST_ID, Amount, OneOf, Parsed, StrictForm, WholeNumber, YesNo
from games.lib.wording import worded
from games.models import Game, SceneColour, TileColour
from games.models.options import Stake
from games.rules.errors import NotOffered
from games.rules.offers import Setup
from games.rules.rounds import MOST_TILES, Board
from games.table import stakes

ADJUSTMENTS = ("down", "up", "half", "double", "max")


class InvalidForm(Exception):
    def __init__(self, reasons: dict[str, str], message: str = "") -> None:
        super().__init__(message or next(iter(reasons.values())))
        self.reasons = reasons


class ClientSeed(forms.Field):
    """Never trimmed: a seed is hashed exactly as it was given."""

    def to_python(self, value: Any) -> str:
        try:
            if value:
                fairness.check_client_seed(value)
        except fairness.BadSeed as error:
            reason = _("A client seed is 1 to %(most)s printable characters.")
            raise forms.ValidationError(reason % {"most": fairness.MAX_CLIENT_SEED}) from error
        return value or ""


def read_tiles(numbers: Iterable[str]) -> tuple[int, ...]:
    tile = WholeNumber(_("A chosen tile"), 0, MOST_TILES - 1)
    return tuple(dict.fromkeys(map(tile.clean, numbers)))


def tile_settings(tiles: Iterable[int], board: Board) -> dict[str, Any]:
    """Autoplay's chosen tiles as they are stored. They hold only for boards of one layout."""
    return {"tiles": [str(tile) for tile in tiles], "tiles_for": board.layout}


def engine_field(field: engines.Field, required: bool = True) -> Parsed:
    label = worded(field.label)
    needed = gettext("%(label)s is needed, such as %(example)s.")
    missing = {"required": needed % {"label": label, "example": field.example}}
    return Parsed(field.read, label=label, required=required, error_messages=missing)


class TableForm(StrictForm):
    def __init__(self, data: QueryDict, game: Game) -> None:
        super().__init__(data)
        self.game = game

    @classmethod
    def read(cls, data: QueryDict, game: Game) -> Self:
        """Returns a valid form, or raises `InvalidForm`."""
        form = cls(data, game)
        if not form.is_valid():
            raise InvalidForm(form.reasons, form.reason)
        return form


class MoveForm(TableForm):
    round = WholeNumber(_("The round number"), 0, LARGEST_ID)

    @property
    def number(self) -> int:
        return int(self.cleaned_data["round"])


class RevealForm(MoveForm):
    tile = WholeNumber(_("The tile"), 0, MOST_TILES - 1)


class StakeForm(TableForm):
    """A bet, and a set-up that the game offers."""

    bet = Amount(label=_("The bet"))

    def __init__(self, data: QueryDict, game: Game) -> None:
        super().__init__(data, game)
        self.engine = stakes.engine_of(game)
        self.fields.update({choice.name: engine_field(choice) for choice in self.engine.choices})
        self.setup: Setup | None = None  # set by `clean`, if the game offers it

    def clean(self) -> dict[str, Any]:
        data, choices = super().clean(), self.engine.choices
        # A choice cannot be judged without those before it.
        names = list(takewhile(data.__contains__, (choice.name for choice in choices)))
        try:
            setup = self.engine.choose(self.game.offer, {name: data[name] for name in names})
        except NotOffered as error:
            self.add_error(error.choice, worded(error))
        else:
            self.setup = setup if len(names) == len(choices) else None
        return data

    @property
    def stake(self) -> Stake:
        return Stake(
            self.cleaned_data["bet"], self.engine, self.game.offer.boards[self.setup or ()]
        )


class SeedsForm(TableForm):
    client_seed = ClientSeed(required=False)
    # Scripts send this with their random seed, since another tab may have pinned one.
    unless_pinned = YesNo(required=False)
    commitment = forms.Field(required=False)

    @property
    def seeds(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in SeedsForm.base_fields}


class StartForm(SeedsForm, StakeForm, MoveForm):
    pass


class OptionsForm(TableForm):
    """Any of the options. Those that are not sent stay as they are."""

    bet = Amount(label=_("The bet"))
    adjust = OneOf(label=_("The bet button"), choices=[(how, how) for how in ADJUSTMENTS])
    reveal_map = YesNo(label=_("Reveal Map"))
    show_odds = YesNo(label=_("Show Odds"))
    sound = YesNo(label=_("Sound"))
    instant = YesNo(label=_("Instant"))
    bet_change = Amount(label=_("Bet Change"))
    scene_colour = OneOf(label=_("Game Colour"), choices=SceneColour.choices, required=False)
    tile_colour = OneOf(label=_("Alt Colour"), choices=TileColour.choices, required=False)
    pinned_seed = ClientSeed(label=_("Pinned client seed"), required=False)
    own_tiles = forms.Field(label=_("Choose tiles"), required=False)  # with spaces between

    def __init__(self, data: QueryDict, game: Game) -> None:
        super().__init__(data, game)
        choices = game.engine_app.choices if game.engine_app else ()
        self.fields.update({choice.name: engine_field(choice) for choice in choices})
        self.fields = {name: field for name, field in self.fields.items() if name in data}
        if data.get("adjust") == "max":
            self.fields.pop("bet", None)  # Max replaces it, so a typo there is no error

    def clean_bet_change(self) -> int:
        step: int = self.cleaned_data["bet_change"]
        if step > self.game.max_bet:
            raise forms.ValidationError(_("Bet Change cannot be more than the highest bet."))
        return step

    def clean_own_tiles(self) -> tuple[int, ...]:
        tiles = read_tiles((self.cleaned_data["own_tiles"] or "").split())
        depth = stakes.engine_of(self.game).depth
        if len(tiles) > (most := depth.most if depth else 0):
            reason = _("Autoplay can pick at most %(most)s tiles in this game.")
            raise forms.ValidationError(reason % {"most": most})
        return tiles

    @property
    def reason(self) -> str:
        """Names the option, since its panel may be closed by the time that this is read."""
        name, reason = next(iter(self.reasons.items()))
        label = self[name].label
        is_named = name == "bet" or label.lower() in reason.lower()
        return reason if is_named else f"{label}: {reason}"
