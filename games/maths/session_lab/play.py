"""`games.rules.autoplay` on arrays: many sessions at once, in step, a game at a time.

Money is whole millionths throughout. Only the luck is a float.
"""

import itertools
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.maths.session_lab.forms import Session
from games.rules.autoplay import Change, Plan, Reaction, Stop
from games.rules.rounds import CENT, ONE_TIMES

Amounts = NDArray[np.int64]

Luck = Callable[[int, Amounts], NDArray[np.float64]]
"""Given the games played and the sessions still going, a number from 0 up to 1 for each.

It chooses among a round's endings, laid end to end in their order, each as wide as its chance.
"""

STOPS = list(Stop)


class Played(NamedTuple):
    """Each array has an entry for each session."""

    stop: Amounts  # its place in STOPS; FINISHED if it played every game, whatever else held
    games: Amounts
    balance: Amounts
    wagered: Amounts
    drawdown: Amounts  # the deepest fall from a high point
    balances: list[Amounts]  # after each checkpoint's number of games


class Prizes(NamedTuple):
    """Of a round that banks after some number of picks."""

    highest_bet: int
    edges: NDArray[np.float64]
    multipliers: Amounts

    def drawn(self, luck: NDArray[np.float64]) -> Amounts:
        # With so few edges, counting those passed is several times as fast as a binary search.
        place = np.zeros(len(luck), np.min_scalar_type(len(self.edges)))
        for edge in self.edges:
            place += luck >= edge
        return self.multipliers.take(place)


def play(session: Session, count: int, luck: Luck, checkpoints: Sequence[int] = ()) -> Played:
    plan, depths = session.plan, _prizes(session)
    # A column for each session. Those that stop are moved from `live` to `ended`.
    live = np.zeros((6, count), np.int64)
    live[0], live[1], live[2:4] = np.arange(count), plan.first_bet, session.bankroll
    ended = live.copy()
    stops, games = np.full(count, STOPS.index(Stop.FINISHED)), np.full(count, plan.games)
    balances = []

    for played in range(plan.games):
        reasons = _reasons_to_stop(session, live[1], live[2], depths[-1].highest_bet)
        stopping = np.logical_or.reduce(list(reasons.values()))
        if (places := np.flatnonzero(stopping)).size:
            which = live[0, places]
            held = [reason[places] for reason in reasons.values()]
            stops[which] = np.select(held, [STOPS.index(stop) for stop in reasons])
            games[which], ended[:, which] = played, live[:, places]
            live = _without(live, stopping, places)
        which, bet, balance, peak, wagered, drawdown = live
        if not which.size:
            break
        multiplier = _multipliers(depths, bet, luck(played, which))
        # A cent and 1× are both 10,000 units, so cents times a multiplier is millionths.
        balance += bet // CENT * multiplier - bet
        wagered += bet
        np.maximum(peak, balance, out=peak)
        np.maximum(drawdown, peak - balance, out=drawdown)
        _change_bets(plan, bet, multiplier)
        if played + 1 in checkpoints:
            ended[2, which] = balance
            balances.append(ended[2].copy())

    ended[:, live[0]] = live
    _, _, balance, _, wagered, drawdown = ended
    balances += [balance] * (len(checkpoints) - len(balances))
    return Played(stops, games, balance.copy(), wagered, drawdown.copy(), balances)


def _without(live: Amounts, stopping: NDArray[np.bool], places: Amounts) -> Amounts:
    """The last columns fill the gaps, which is far less to copy than closing them up."""
    left = live.shape[1] - len(places)
    live[:, places[places < left]] = live[:, left:][:, ~stopping[left:]]
    return live[:, :left]


def _prizes(session: Session) -> list[Prizes]:
    """For the plan's picks, then for each fewer at which the max win banks some larger bet."""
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


def _multipliers(depths: list[Prizes], bet: Amounts, luck: NDArray[np.float64]) -> Amounts:
    multiplier = depths[0].drawn(luck)
    for deeper, prizes in itertools.pairwise(depths):
        banks_early = np.flatnonzero(bet > deeper.highest_bet)
        if not banks_early.size:
            break
        multiplier[banks_early] = prizes.drawn(luck[banks_early])
    return multiplier


def _reasons_to_stop(
    session: Session, bet: Amounts, balance: Amounts, highest_bet: int
) -> dict[Stop, NDArray[np.bool]]:
    """In the order that autoplay asks."""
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
        if reaction.change != Change.KEEP:
            bet += _change(plan, reaction, bet) * compare(multiplier, ONE_TIMES).astype(np.int64)


def _change(plan: Plan, reaction: Reaction, bet: Amounts) -> Amounts | int:
    match reaction.change:
        case Change.KEEP:
            return 0
        case Change.RESET:
            return plan.first_bet - bet
        case Change.UP:
            return plan.bet_change
        case Change.DOWN:
            return -plan.bet_change
        case Change.RAISE:
            return -(bet * -reaction.percent // (100 * CENT)) * CENT
