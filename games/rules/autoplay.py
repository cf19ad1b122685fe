"""Autoplay's decisions: which tile, when to cash out, what to bet next, and when to stop."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from games.rules.rounds import CENT, Draw, State

MAX_GAMES = 1000


class Change(StrEnum):
    KEEP = "keep"
    RESET = "reset"
    UP = "up"
    DOWN = "down"
    RAISE = "raise"


class Stop(StrEnum):
    WON = "won"
    FINISHED = "finished"
    LOSS = "loss"
    BET_LIMITS = "bet-limits"
    BALANCE = "balance"


class Reaction(NamedTuple):
    change: Change = Change.KEEP
    percent: int = 0


class Bounds(NamedTuple):
    min_bet: int
    max_bet: int
    balance: int


@dataclass(frozen=True, slots=True)
class Plan:
    first_bet: int
    bet_change: int
    games: int
    picks: int
    tiles: tuple[int, ...] = ()  # one for each pick, or none to pick at random
    turbo: bool = False
    stop_on_win: int | None = None
    stop_on_loss: int | None = None
    on_win: Reaction = Reaction()  # noqa: RUF009
    on_loss: Reaction = Reaction()  # noqa: RUF009


@dataclass(frozen=True, slots=True)
class Run:
    plan: Plan
    bet: int
    played: int = 0
    net: int = 0

    @property
    def games_left(self) -> int:
        return self.plan.games - self.played


def reason_to_stop(run: Run, bounds: Bounds) -> Stop | None:
    """Checked before each round."""
    plan = run.plan
    if plan.stop_on_win is not None and run.net >= plan.stop_on_win:
        return Stop.WON
    if run.games_left <= 0:
        return Stop.FINISHED
    if plan.stop_on_loss is not None and run.bet - run.net > plan.stop_on_loss:
        return Stop.LOSS
    if not bounds.min_bet <= run.bet <= bounds.max_bet:
        return Stop.BET_LIMITS
    if run.bet > bounds.balance:
        return Stop.BALANCE
    return None


def advance(plan: Plan, state: State, draw: Draw, choose: Draw) -> State:
    """Make the next move of an open round or, in Turbo, all that remain.

    `choose` selects among the open tiles, and has no bearing on a pick's fate.
    """
    while True:
        made = len(state.picks)
        if made >= plan.picks:
            return state.cash_out()
        tiles = state.open_tiles
        tile = plan.tiles[made] if plan.tiles else tiles[choose(len(tiles))]
        state = state.pick(tile, draw)
        if state.outcome or not plan.turbo:
            return state


def after_round(run: Run, payout: int) -> Run:
    if payout == run.bet:
        reaction = Reaction(Change.KEEP)
    else:
        reaction = run.plan.on_win if payout > run.bet else run.plan.on_loss
    return replace(
        run, bet=_next_bet(run, reaction), played=run.played + 1, net=run.net + payout - run.bet
    )


def _next_bet(run: Run, reaction: Reaction) -> int:
    match reaction.change:
        case Change.KEEP:
            return run.bet
        case Change.RESET:
            return run.plan.first_bet
        case Change.UP:
            return run.bet + run.plan.bet_change
        case Change.DOWN:
            return run.bet - run.plan.bet_change
        case Change.RAISE:
            # Up to a whole cent, or a small bet raised by a few percent would never move.
            return run.bet + -(-run.bet * reaction.percent // (100 * CENT)) * CENT
