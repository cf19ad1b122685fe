"""`games.rules.autoplay` on NumPy arrays: plays many sessions at once, a game at a time.

Money is whole millionths throughout. Only the random numbers are floats.
"""

import itertools
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.maths.session_lab.forms import Session
from games.rules.autoplay import Change, Plan, Stop
from games.rules.rounds import CENT, ONE_TIMES

Amounts = NDArray[np.int64]

RandomSource = Callable[[int, Amounts], NDArray[np.float64]]
"""Given the games played and the sessions still going, a number from 0 up to 1 for each.

The number picks the round's ending, by the endings' cumulative chances.
"""

STOPS = list(Stop)
ID, BET, BALANCE, PEAK, WAGERED, DRAWDOWN = range(6)  # the rows of the sessions' state


class Played(NamedTuple):
    """Each array has an entry for each session."""

    stop: Amounts  # an index into STOPS; always FINISHED if it played every game
    games: Amounts
    balance: Amounts
    wagered: Amounts
    drawdown: Amounts  # the deepest fall from a high point
    balances: list[Amounts]  # after each checkpoint's number of games


class Prizes(NamedTuple):
    """The payouts of a round that cashes out after a fixed number of picks."""

    highest_bet: int
    edges: NDArray[np.float64]  # the cumulative chances that part one multiplier from the next
    multipliers: Amounts

    def drawn(self, rolls: NDArray[np.float64]) -> Amounts:
        # With so few edges, this loop is several times as fast as `np.searchsorted`.
        place = np.zeros(len(rolls), np.min_scalar_type(len(self.edges)))
        for edge in self.edges:
            place += rolls >= edge
        return self.multipliers.take(place)


def play(
    session: Session, count: int, random: RandomSource, checkpoints: Sequence[int] = ()
) -> Played:
    plan, depths = session.plan, _prizes(session)
    # A column for each session. Those that stop are moved from `live` to `ended`.
    live = np.zeros((6, count), np.int64)
    live[ID], live[BET], live[[BALANCE, PEAK]] = np.arange(count), plan.first_bet, session.bankroll
    ended = live.copy()
    stops, games = np.full(count, STOPS.index(Stop.FINISHED)), np.full(count, plan.games)
    balances = []

    for played in range(plan.games):
        reasons = _reasons_to_stop(session, live[BET], live[BALANCE], depths[-1].highest_bet)
        stopping = np.logical_or.reduce(list(reasons.values()))
        if (places := np.flatnonzero(stopping)).size:
            which = live[ID, places]
            held = [reason[places] for reason in reasons.values()]
            stops[which] = np.select(held, [STOPS.index(stop) for stop in reasons])
            games[which], ended[:, which] = played, live[:, places]
            live = _without(live, stopping, places)
        which, bet, balance, peak, wagered, drawdown = live
        if not which.size:
            break
        multiplier = _multipliers(depths, bet, random(played, which))
        # A cent and 1× are both 10,000 units, so cents times a multiplier is millionths.
        balance += bet // CENT * multiplier - bet
        wagered += bet
        np.maximum(peak, balance, out=peak)
        np.maximum(drawdown, peak - balance, out=drawdown)
        _change_bets(plan, bet, multiplier)
        if played + 1 in checkpoints:
            ended[BALANCE, which] = balance
            balances.append(ended[BALANCE].copy())

    ended[:, live[ID]] = live
    balance, wagered, drawdown = ended[BALANCE], ended[WAGERED], ended[DRAWDOWN]
    balances += [balance] * (len(checkpoints) - len(balances))
    return Played(stops, games, balance.copy(), wagered, drawdown.copy(), balances)


def _without(live: Amounts, stopping: NDArray[np.bool], places: Amounts) -> Amounts:
    """Drop the stopped columns by moving the last ones into their places, which copies less."""
    left = live.shape[1] - len(places)
    live[:, places[places < left]] = live[:, left:][:, ~stopping[left:]]
    return live[:, :left]


def _prizes(session: Session) -> list[Prizes]:
    """Prizes at the plan's picks, then at fewer, for bets that the max win cashes out early."""
    board, rtp = session.board, session.rtp
    depths: list[Prizes] = []
    for picks in range(session.plan.picks, board.depths[0] - 1, -1):
        highest = session.limits.highest_bet(board, picks, rtp)
        if highest > (depths[-1].highest_bet if depths else 0):
            alike = itertools.groupby(board.endings(picks, rtp), lambda end: end.multiplier)
            pays, chances = zip(
                *((times, sum(end.chance for end in ends)) for times, ends in alike), strict=True
            )
            edges = [float(edge) for edge in itertools.accumulate(chances[:-1])]
            depths.append(Prizes(highest, np.array(edges), np.array(pays, np.int64)))
    return depths


def _multipliers(depths: list[Prizes], bet: Amounts, rolls: NDArray[np.float64]) -> Amounts:
    multiplier = depths[0].drawn(rolls)
    for deeper, prizes in itertools.pairwise(depths):
        banks_early = np.flatnonzero(bet > deeper.highest_bet)
        if not banks_early.size:
            break
        multiplier[banks_early] = prizes.drawn(rolls[banks_early])
    return multiplier


def _reasons_to_stop(
    session: Session, bet: Amounts, balance: Amounts, highest_bet: int
) -> dict[Stop, NDArray[np.bool]]:
    """In the order that autoplay checks them."""
    plan, reasons = session.plan, {}
    if plan.stop_on_win is not None:
        reasons[Stop.WON] = balance >= session.bankroll + plan.stop_on_win
    if plan.stop_on_loss is not None:
        reasons[Stop.LOSS] = balance - bet < session.bankroll - plan.stop_on_loss
    reasons[Stop.BET_LIMITS] = (bet < session.limits.min_bet) | (bet > highest_bet)
    reasons[Stop.BALANCE] = bet > balance
    return reasons


def _change_bets(plan: Plan, bet: Amounts, multiplier: Amounts) -> None:
    for reaction, compare in ((plan.on_win, np.greater), (plan.on_loss, np.less)):
        change: Amounts | int
        match reaction.change:
            case Change.KEEP:
                continue
            case Change.RESET:
                change = plan.first_bet - bet
            case Change.UP:
                change = plan.bet_change
            case Change.DOWN:
                change = -plan.bet_change
            case Change.RAISE:
                change = -(bet * -reaction.percent // (100 * CENT)) * CENT  # up to a whole cent
        bet += change * compare(multiplier, ONE_TIMES).astype(np.int64)
