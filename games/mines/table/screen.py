"""Every number and word on the table, worked out from the guest's seat."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from django.urls import reverse

from accounts import money
from accounts.models import STARTING_BALANCE
from games import figures
from games.host import Seat
from games.mines import grid, rounds
from games.mines.engine import odds
from games.mines.engine.rules import Outcome, State
from games.mines.table import stakes
from games.mines.table.panels import Fields, Results
from games.models import DamagedRecord, Game, Round
from games.options import Options, Stake

LADDER_LENGTH = 5
LOW_BALANCE = 10 * money.DOLLAR


class Rung(NamedTuple):
    picks: str
    times: str
    standing: str  # "won", "lost", "next", "ahead" or "capped"


class RunStatus(NamedTuple):
    """Autoplay as the table shows it. It has a token only while it goes on."""

    text: str
    token: str = ""
    progress: str = ""
    turbo: bool = False
    pause: int = 0
    bet: int = 0


def table_url(game: Game) -> str:
    return reverse("table", args=[game.slug])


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
    notice: str = ""  # for the popup: how a round ended unheard, or why the guest is here
    typed: dict[str, list[str]] = field(default_factory=dict)
    errors: dict[str, str] = field(default_factory=dict)
    run: RunStatus | None = None

    @cached_property
    def url(self) -> str:
        return table_url(self.game)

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
        if round := self.seat.open_round:
            return Stake(round.bet, round.grid, round.mines)
        chosen = stakes.chosen_stake(self.game, self.options)
        return chosen._replace(bet=self.run.bet) if self.run and self.running else chosen

    @cached_property
    def round(self) -> Round | None:
        """The round on the board. In Idle the last one stays until the grid is changed."""
        latest = self.seat.round
        if not latest or self.phase != "idle":
            return latest
        same_table = latest.game_id == self.game.pk and latest.grid == self.stake.grid
        if same_table and latest.number > self.options.cleared_round:
            with suppress(DamagedRecord):  # it must not keep its guest from playing on
                rounds.state_of(latest)
                return latest
        return None

    @cached_property
    def state(self) -> State:
        """The round in hand or, in Idle, the one that Play would start."""
        if self.round and self.phase != "idle":
            return rounds.state_of(self.round)
        return State(rounds.terms_for(self.game, self.stake))

    @cached_property
    def grid(self) -> grid.Grid:
        return grid.Grid(
            rounds.state_of(self.round) if self.round and self.phase == "idle" else self.state,
            self.phase,
            live=self.phase == "playing" and not self.running,
            map_seed=self.round.server_seed if self.round and self.shows_map else "",
            round=self.seat.wallet.current_round,
            commitment=self.seat.commitment,
        )

    @cached_property
    def shows_map(self) -> bool:
        if not (self.options.reveal_map and self.round) or self.round.is_open:
            return False
        # After these two, the map arrives with Idle. A result page has no hold to wait out.
        waits = self.round.outcome in (Outcome.MINE, Outcome.MAX_WIN)
        return not (waits and self.holding)

    @property
    def holding(self) -> bool:
        return self.phase == "over" and not self.is_page

    @property
    def running(self) -> bool:
        return bool(self.run and self.run.token)

    @property
    def message(self) -> str:
        if self.phase == "over" and self.refusal:
            return f"{grid.message(self.state)} · {self.refusal}"
        if self.refusal:
            return self.refusal
        if self.phase != "idle":
            return grid.message(self.state)
        if self.notice:
            return f"The round ended: {self.notice}"
        return "place bet to start" if self.game.takes_bets else "this game is closed"

    @property
    def hint(self) -> str:
        if not self.options.show_odds or self.phase == "over":
            return ""
        chance = odds.next_safe(self.state.terms.board, len(self.state.picks))
        return f"win odds: {figures.percent(chance, 1)}"

    @property
    def spoken(self) -> str:
        """For screen readers: what the board and the main button have just shown."""
        if self.event not in ("pick", "step"):
            return f"Paid {self.win}." if self.phase == "over" and self.state.win else ""
        worth = "Paid" if self.phase == "over" else "Cash out for"
        return grid.last_pick(self.state) + (f" {worth} {self.win}." if self.state.win else "")

    @property
    def cue(self) -> str:
        if self.refusal:
            return "refused"
        if self.event and self.phase == "over" and self.round:
            return "big-win" if self.round.big_win else self.round.outcome
        if self.event in ("pick", "step") and self.phase == "playing":
            return "safe" if self.state.picks else "start"
        return self.event

    @property
    def note(self) -> str:
        # The limit's message lasts only for the hold, and its scene draws the eye meanwhile.
        at_limit = self.round and self.round.outcome == Outcome.LIMIT
        notes = {
            "Max win limit reached, so the round paid out.": at_limit,
            "The map is random, for display only.": self.shows_map,
            "Running low? Refill, free.": self.balance_is_low,
        }
        return " ".join(note for note, applies in notes.items() if applies)

    @cached_property
    def win(self) -> str:
        return money.win(self.state.win, self.state.terms.bet)

    @property
    def celebration(self) -> str:
        """How a win that has just been paid is shown: "big", "small" or not at all."""
        if self.phase != "over" or self.refusal or not (self.round and self.round.payout):
            return ""
        return "big" if self.round.big_win and not (self.run and self.run.turbo) else "small"

    @property
    def safe_left(self) -> int:
        return self.state.terms.board.safe_tiles - self.state.safe_picks

    @property
    def ladder(self) -> list[Rung]:
        """The rung reached and those that come next."""
        terms, reached = self.state.terms, self.state.safe_picks
        top = terms.board.safe_tiles
        first = max(1, min(reached, top - LADDER_LENGTH + 1))
        return [
            Rung(
                f"{picks} pick{'s' * (picks > 1)}",
                figures.times(terms.multiplier(picks)),
                self._standing(picks, reached),
            )
            for picks in range(first, min(first + LADDER_LENGTH, top + 1))
        ]

    def _standing(self, picks: int, reached: int) -> str:
        if picks <= reached:
            return "lost" if self.state.outcome is Outcome.MINE else "won"
        if not self.state.terms.reaches(picks):
            return "capped"
        return "next" if picks == reached + 1 and self.phase == "playing" else "ahead"

    @property
    def can_refill(self) -> bool:
        between_rounds = self.phase != "playing" and not self.running
        return between_rounds and self.seat.wallet.balance < STARTING_BALANCE

    @property
    def balance_is_low(self) -> bool:
        return self.can_refill and self.seat.wallet.balance < max(LOW_BALANCE, self.stake.bet)

    @cached_property
    def fields(self) -> Fields:
        return Fields(self.game, self.options, self.stake, self.typed)

    @cached_property
    def results(self) -> Results:
        return Results.of(self.seat.wallet)
