"""A guest's choices, kept as JSON on their wallet. A missing key means the default."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from accounts.models import Wallet
from accounts.money import CENT, DOLLAR
from games.engines import Engine
from games.models import Game, Round
from games.models.session import Session
from games.rules.offers import Setup
from games.rules.rounds import Board

DEFAULT_BET = DOLLAR
MOST_SESSIONS = 20  # every move reads them all


class Stake(NamedTuple):
    bet: int
    engine: Engine
    board: Board

    @property
    def setup(self) -> Setup:
        return self.engine.setup(self.board)

    @property
    def field_names(self) -> tuple[str, ...]:
        return ("bet", *(choice.name for choice in self.engine.choices))


@dataclass(frozen=True)
class Options:
    reveal_map: bool | None = None  # None until the guest chooses
    show_odds: bool = False
    sound: bool = True
    instant: bool = False
    bet_change: int = 10 * CENT
    scene_colour: str = ""  # empty for the game's own
    tile_colour: str = ""
    pinned_seed: str = ""
    autoplay_by_game: dict[str, dict[str, Any]] = field(default_factory=dict)  # the form's values
    stakes: dict[str, list[Any]] = field(default_factory=dict)  # by game id: [bet, *set-up]
    sessions: dict[str, dict[str, Any]] = field(default_factory=dict)  # by game id
    used_links: dict[str, list[Any]] = field(default_factory=dict)  # see `devices`
    stopped_run: str = ""  # the id of the autoplay run that was last stopped
    cleared_round: int = 0  # a change of layout took this round's board off the table

    @classmethod
    def of(cls, wallet: Wallet) -> Self:
        # During an upgrade, a newer node may have stored an option that this one has not heard of.
        return cls(**{name: value for name, value in wallet.options.items() if name in _DEFAULTS})

    def to_json(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value != _DEFAULTS[name]}

    def reveals_map(self, game: Game) -> bool:
        return game.reveal_map if self.reveal_map is None else self.reveal_map

    def stake(self, game: Game) -> tuple[int, Setup]:
        """The last bet and set-up, which the game may no longer offer."""
        link = game.visit.link
        bet, *setup = self.stakes.get(_stake_key(game), [(link and link.bet) or DEFAULT_BET])
        return bet, tuple(setup)

    def with_stake(self, game: Game, stake: Stake) -> Self:
        return replace(self, stakes={**self.stakes, _stake_key(game): [stake.bet, *stake.setup]})

    def autoplay_settings(self, game: Game) -> dict[str, Any]:
        return self.autoplay_by_game.get(str(game.pk), {})

    def with_autoplay(self, game: Game, changes: dict[str, Any]) -> Self:
        settings = self.autoplay_settings(game) | changes
        filled_in = {name: value for name, value in settings.items() if value}
        return replace(self, autoplay_by_game={**self.autoplay_by_game, str(game.pk): filled_in})

    def session(self, game_id: int) -> Session:
        return Session(**self.sessions.get(str(game_id), {}))

    def with_finished(self, round: Round) -> Self:
        sessions = self.sessions | {
            str(round.game_id): vars(self.session(round.game_id).after(round))
        }
        if len(sessions) > MOST_SESSIONS:
            del sessions[min(sessions, key=lambda game_id: sessions[game_id]["recent"][0])]
        return replace(self, sessions=sessions)

    def without_session(self, game: Game) -> Self:
        kept = {key: session for key, session in self.sessions.items() if key != str(game.pk)}
        return replace(self, sessions=kept)


def _stake_key(game: Game) -> str:
    """A demo link's own starting stake comes before what the guest chose without it."""
    link = game.visit.link
    return f"{game.pk}:{link.pk}" if link and (link.bet or link.setup) else str(game.pk)


_DEFAULTS = vars(Options())
