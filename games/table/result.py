"""What a request to the table came to. `partials.py` turns it into HTML."""

from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from django.utils.functional import cached_property

from accounts.models import STARTING_BALANCE
from accounts.money import DOLLAR
from games.display import Display
from games.engines import Engine
from games.host import Seat
from games.models import DamagedRecord, Game, Round
from games.models.options import Options, Stake
from games.rules.rounds import Ending, State
from games.table import stakes

LOW_BALANCE = 10 * DOLLAR


class Event(StrEnum):
    """What the player has just done."""

    PLAY = "play"  # Play, a pick or a step of autoplay: the moves that can make a draw
    CASH_OUT = "cash-out"
    REFILL = "refill"


class RunStatus(NamedTuple):
    """Autoplay as the table shows it. It has a token only while the run goes on."""

    text: str = ""
    token: str = ""
    progress: str = ""
    turbo: bool = False
    pause: int = 0
    bet: int = 0


@dataclass(frozen=True)
class Result:
    game: Game
    seat: Seat
    event: Event | None = None
    run: RunStatus = field(default_factory=RunStatus)
    error: Exception | None = None  # why the move was refused
    typed: dict[str, list[str]] = field(default_factory=dict)  # the refused form's values
    shown: dict[str, str] = field(default_factory=dict)  # the stake's fields in the tab that asked
    show_ending: bool = False  # of the latest round, though this request did not end it
    recovering: bool = False  # an open round gets the "game in progress" popup
    notice: str = ""  # for the popup

    @property
    def is_round_move(self) -> bool:
        return self.event in (Event.PLAY, Event.CASH_OUT)

    @cached_property
    def options(self) -> Options:
        return Options.of(self.seat.wallet)

    @cached_property
    def phase(self) -> str:
        if self.seat.open_round:
            return "playing"
        return "over" if self.seat.round and (self.is_round_move or self.show_ending) else "idle"

    @cached_property
    def stake(self) -> Stake:
        """The bet and set-up that the controls show."""
        latest = self.seat.round
        if latest and (latest.is_open or not self.game.engine_app):
            return Stake(latest.bet, latest.engine_app, latest.state.board)
        chosen = stakes.chosen(self.game, self.options, self.shown)
        return chosen._replace(bet=self.run.bet) if self.is_running else chosen

    @cached_property
    def round(self) -> Round | None:
        """The round on the board. In Idle the last one stays until the layout is changed."""
        latest = self.seat.round
        if not latest or self.phase != "idle":
            return latest
        is_here = (latest.game_id, latest.engine) == (self.game.pk, self.stake.engine.label)
        if is_here and latest.number > self.options.cleared_round:
            with suppress(DamagedRecord):  # a damaged round must not stop its guest from playing
                return latest if latest.display.suits(self.stake.board) else None
        return None

    @cached_property
    def engine(self) -> Engine:
        return self.round.engine_app if self.round else self.stake.engine

    @cached_property
    def state(self) -> State:
        """The current round's or, in Idle, that of the round that Play would start."""
        if self.round and self.phase != "idle":
            return self.round.state
        if self.seat.round and not self.game.engine_app:  # such a game may have no RTP
            return self.stake.board.deal(self.seat.round.terms)
        return self.stake.board.deal(self.game.terms(self.stake.board, self.stake.bet))

    @cached_property
    def display(self) -> Display:
        return self.engine.display(self.state)

    @property
    def prizes(self) -> list[tuple[Ending, int]]:
        """The rows of Odds & Prizes, each with its win."""
        terms = self.state.terms
        prizes = self.engine.prizes(terms.board, terms.rtp)
        return [(prize, terms.pays(prize.multiplier)) for prize in prizes]

    @property
    def is_running(self) -> bool:
        return bool(self.run.token)

    @property
    def is_locked(self) -> bool:
        """Whether the bet and set-up cannot be changed now."""
        return self.phase == "playing" or self.is_running

    @property
    def can_refill(self) -> bool:
        return not self.is_locked and self.seat.wallet.balance < STARTING_BALANCE

    @property
    def balance_is_low(self) -> bool:
        return self.can_refill and self.seat.wallet.balance < max(LOW_BALANCE, self.stake.bet)
