"""Every number and word on the table, worked out from the guest's seat."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from django.urls import reverse
from django.utils.functional import cached_property

from accounts import money
from accounts.limits import TooMany
from accounts.models import STARTING_BALANCE
from games.display import Display, Grid
from games.engines import Engine
from games.history import share_links
from games.host import Seat
from games.models import DamagedRecord, Game, Round
from games.models.options import Options, Stake
from games.rules.rounds import State
from games.table import stakes
from games.table.fields import Fields
from games.table.prizes import Prize, prizes
from games.table.stats import Stats

LOW_BALANCE = 10 * money.DOLLAR
_PLAYS = ("start", "pick", "step")  # the events that can make a draw


class RunStatus(NamedTuple):
    """Autoplay as the table shows it. It has a token only while it goes on."""

    text: str
    token: str = ""
    progress: str = ""
    turbo: bool = False
    pause: int = 0
    bet: int = 0


class Meanwhile(NamedTuple):
    """What the table says while a move is being shown, before its result."""

    message: str
    balance: str


def table_url(game: Game) -> str:
    return f"/games/{game.slug}/{'embed' if game.visit.is_framed else 'play'}/"


@dataclass
class Screen:
    game: Game
    seat: Seat
    show_result: bool = False  # of the latest round, if it is finished
    whole: bool = False  # send every partial, not only those that a move changes
    is_page: bool = False
    recovering: bool = False
    event: str = ""  # what has just happened, which selects the sound
    status: int = 200
    refusal: str = ""
    limit: TooMany | None = None  # if that was the refusal
    notice: str = ""  # for the popup: how a round ended unheard, or why the guest is here
    typed: dict[str, list[str]] = field(default_factory=dict)
    errors: dict[str, str] = field(default_factory=dict)
    run: RunStatus | None = None

    @cached_property
    def url(self) -> str:
        return table_url(self.game)

    @property
    def pages(self) -> dict[str, str]:
        """The game's own and its odds. A new tab needs the demo link that its frame has."""
        _, link, is_framed = self.game.visit
        return {
            page: f"{link.get_absolute_url()}?to={page}"
            if link and is_framed
            else reverse(page, args=[self.game.slug])
            for page in ("game", "odds")
        }

    @cached_property
    def options(self) -> Options:
        return Options.of(self.seat.wallet)

    @cached_property
    def phase(self) -> str:
        latest = self.seat.round
        if latest and latest.is_open:
            return "playing"
        return "over" if latest and self.show_result else "idle"

    @cached_property
    def stake(self) -> Stake:
        latest = self.seat.round
        if latest and (latest.is_open or not self.game.engine_app):
            return stakes.of_round(latest)
        chosen = stakes.chosen(self.game, self.options)
        return chosen._replace(bet=self.run.bet) if self.run and self.running else chosen

    @cached_property
    def round(self) -> Round | None:
        """The round on the board. In Idle the last one stays until the layout is changed."""
        latest = self.seat.round
        if not latest or self.phase != "idle":
            return latest
        is_here = (latest.game_id, latest.engine) == (self.game.pk, self.stake.engine.label)
        if is_here and latest.number > self.options.cleared_round:
            with suppress(DamagedRecord):  # it must not keep its guest from playing on
                return latest if latest.display.suits(self.stake.board) else None
        return None

    @cached_property
    def engine(self) -> Engine:
        return self.round.engine_app if self.round else self.stake.engine

    @cached_property
    def state(self) -> State:
        """The round in hand or, in Idle, the one that Play would start."""
        if self.round and self.phase != "idle":
            return self.round.state
        if self.seat.round and not self.game.engine_app:  # which may have no RTP either
            return self.stake.board.deal(self.seat.round.terms)
        return self.stake.board.deal(self.game.terms(self.stake.board, self.stake.bet))

    @cached_property
    def display(self) -> Display:
        return self.engine.display(self.state)

    @cached_property
    def grid(self) -> Grid:
        return Grid(
            self.engine.label,
            self.round.display if self.round else self.display,
            self.phase,
            live=self.phase == "playing" and not self.running,
            map_seed=self.round.server_seed if self.round and self.shows_map else "",
            round=self.seat.wallet.current_round,
            commitment=self.seat.commitment,
            duration=self.duration,
            is_turbo=bool(self.run and self.run.turbo and self.running),
        )

    @cached_property
    def shows_map(self) -> bool:
        if not (self.options.reveal_map and self.round) or self.round.is_open:
            return False
        is_due = not (self.holding and self.display.map_waits)
        return is_due and self.state.terms.board.has_picks

    @property
    def holding(self) -> bool:
        """Play waits after a round that had picks. A result page has no hold to wait out."""
        is_skipped = self.is_page or self.options.instant
        return self.phase == "over" and self.state.terms.board.has_picks and not is_skipped

    @cached_property
    def duration(self) -> int:
        """How long the move that has just been made takes to show, in ms."""
        is_rushed = self.options.instant or (self.run and self.run.turbo)
        return self.display.duration if self.event in _PLAYS and not is_rushed else 0

    @cached_property
    def meanwhile(self) -> Meanwhile | None:
        if not (self.duration and self.phase == "over"):
            return None
        message = self.engine.display(replace(self.state, outcome=None)).message
        return Meanwhile(message, money.cash(self.seat.wallet.balance - self.state.win))

    @property
    def running(self) -> bool:
        return bool(self.run and self.run.token)

    @property
    def is_locked(self) -> bool:
        return self.phase == "playing" or self.running

    @property
    def stake_error(self) -> str:
        names = self.stake.field_names
        return next((self.errors[name] for name in names if name in self.errors), "")

    @property
    def message(self) -> str:
        if self.phase == "over" and self.refusal:
            return f"{self.display.message} · {self.refusal}"
        if self.refusal:
            return self.refusal
        if self.phase != "idle":
            return self.display.message
        if self.notice:
            return f"The round ended: {self.notice}"
        return "place bet to start" if self.game.takes_bets else "this game is closed"

    @property
    def tone(self) -> str:
        return (
            "reason" if self.refusal or (self.notice and self.phase == "idle") else self.grid.tone
        )

    @property
    def hint(self) -> str:
        return self.display.hint if self.options.show_odds and self.phase != "over" else ""

    @property
    def spoken(self) -> str:
        """For screen readers: what the board and the main button have just shown."""
        paid = self.display.paid
        if self.event not in _PLAYS:
            return f"Paid {paid}." if self.phase == "over" and self.state.win else ""
        worth = "Paid" if self.phase == "over" else "Cash out for"
        return self.display.last_move + (f" {worth} {paid}." if self.state.win else "")

    @property
    def cue(self) -> str:
        if self.refusal:
            return "refused"
        if self.event and self.phase == "over" and self.round:
            return "big-win" if self.round.big_win and self.round.is_won else self.round.outcome
        if self.event in _PLAYS and self.phase == "playing":
            return "safe" if self.state.picks else "start"
        return self.event

    @property
    def note(self) -> str:
        notes = (
            self.grid.display.note,
            "The map is random, for display only." * self.shows_map,
            "Running low? Refill, free." * self.balance_is_low,
        )
        return " ".join(filter(None, notes))

    @property
    def celebration(self) -> str:
        """How a win that has just been paid is shown: "big", "small" or not at all."""
        is_shown = self.phase == "over" and not (self.refusal or self.options.instant)
        if not (is_shown and self.round and self.round.is_won):
            return ""
        return "big" if self.round.big_win and not (self.run and self.run.turbo) else "small"

    @property
    def prizes(self) -> list[Prize]:
        return prizes(self.engine, self.display)

    @property
    def can_refill(self) -> bool:
        return not self.is_locked and self.seat.wallet.balance < STARTING_BALANCE

    @property
    def balance_is_low(self) -> bool:
        return self.can_refill and self.seat.wallet.balance < max(LOW_BALANCE, self.stake.bet)

    @cached_property
    def fields(self) -> Fields:
        return Fields(self.game, self.options, self.stake, self.typed)

    @cached_property
    def stats(self) -> Stats:
        return Stats(self.options.session(self.game.pk), self.game.visit.is_framed)

    @property
    def share_path(self) -> str:
        latest = self.seat.round
        is_shareable = latest and not latest.is_open and latest.game_id == self.game.pk
        return share_links.path(latest) if latest and is_shareable else ""
