"""A guest's choices, kept as JSON on their wallet. A missing key means the default."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from accounts.models import Wallet
from accounts.money import CENT, DOLLAR
from games.models import Game

DEFAULT_BET = DOLLAR


class Stake(NamedTuple):
    bet: int
    grid: str
    mines: int


@dataclass(frozen=True)
class Options:
    reveal_map: bool = False
    show_odds: bool = False
    sound: bool = True
    bet_change: int = 10 * CENT
    scene_colour: str = ""  # empty for the game's own
    tile_colour: str = ""
    pinned_seed: str = ""
    autoplay: dict[str, Any] = field(default_factory=dict)  # the form, as last accepted
    stakes: dict[str, list[Any]] = field(default_factory=dict)  # by game id
    stopped_run: str = ""  # the id of the autoplay run that was last stopped
    cleared_round: int = 0  # a change of grid took this round's board off the table

    @classmethod
    def of(cls, wallet: Wallet) -> Self:
        # During an upgrade, a newer node may have stored an option that this one has not heard of.
        return cls(**{name: value for name, value in wallet.options.items() if name in _DEFAULTS})

    def to_json(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value != _DEFAULTS[name]}

    def stake(self, game: Game) -> Stake | None:
        saved = self.stakes.get(str(game.pk))
        return Stake(*saved) if saved else None

    def with_stake(self, game: Game, stake: Stake) -> Self:
        return replace(self, stakes={**self.stakes, str(game.pk): list(stake)})


_DEFAULTS = vars(Options())
