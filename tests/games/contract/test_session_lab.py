import itertools
import json
import random
from dataclasses import replace
from functools import cache
from io import StringIO

import numpy as np
import pytest
from django.core.management import call_command

from games import fairness
from games.maths.session_lab.forms import Session
from games.maths.session_lab.play import STOPS, play
from games.models import Game, Round
from games.rules import rounds
from games.rules.autoplay import Change, Plan, Reaction, Stop
from games.rules.rounds import CENT, NO_MAX_WIN, Limits, Terms
from tests.autoplay import play_session

DOLLAR = 10**6
GAMES, SESSIONS = 14, 8
REACTIONS = [Reaction(change, 37) for change in Change]


def luck_of(session, draw):
    """The middle of the ending that these draws have when no max win cuts the round short."""
    terms, picks = Terms(session.board, session.rtp, CENT, NO_MAX_WIN), session.plan.picks
    ending = rounds.play_through(rounds.start(terms, draw), picks, draw).ending
    chances = [each.chance for each in session.board.endings(picks, session.rtp)]
    return float(sum(chances[:ending]) + chances[ending] / 2)


def test_the_lab_and_autoplay_agree_game_for_game_under_every_rule_and_stop(engine):
    starter = engine.starters[0]
    offer = engine.offer(starter["grids"], 9700)
    board = offer.boards[offer.named(starter.get("default_grid", ""))]
    picks = min(3, board.depths[-1])
    # A bet over $1.20 cannot make every pick.
    limits = Limits(50 * CENT, 3 * DOLLAR, 120 * board.multiplier(picks, 9700))
    base = Session(board, 9700, limits, 4 * DOLLAR, Plan(DOLLAR, 25 * CENT, GAMES, picks))

    def draws(number, game):
        return random.Random(f"{number}:{game}").randrange

    @cache
    def luck(number, game):
        return luck_of(base, draws(number, game))

    met, banked_early = set(), False
    stops = [(None, None), (DOLLAR, None), (None, 2 * DOLLAR), (2 * DOLLAR, 3 * DOLLAR)]
    for on_win, on_loss, (won, lost) in itertools.product(REACTIONS, REACTIONS, stops):
        rules = {"on_win": on_win, "on_loss": on_loss, "stop_on_win": won, "stop_on_loss": lost}
        session = replace(base, plan=replace(base.plan, **rules))
        fast = play(
            session,
            SESSIONS,
            lambda game, live: np.array([luck(number, game) for number in live.tolist()]),
            checkpoints=range(1, GAMES + 1),
        )
        for number in range(SESSIONS):
            stop, states = play_session(session, lambda game, n=number: draws(n, game))
            nets = (state.win - state.terms.bet for state in states)
            balances = list(itertools.accumulate(nets, initial=session.bankroll))
            kept = balances[1:] + balances[-1:] * (GAMES - len(states))
            assert [at[number] for at in fast.balances] == kept, rules
            assert STOPS[fast.stop[number]] == (Stop.FINISHED if len(states) == GAMES else stop)
            assert (fast.games[number], fast.balance[number]) == (len(states), balances[-1])
            assert fast.wagered[number] == sum(state.terms.bet for state in states)
            falls = (high - low for high, low in itertools.combinations(balances, 2))
            assert fast.drawdown[number] == max(0, *falls)
            met.add(stop)
            banked_early |= any(state.win and len(state.picks) < picks for state in states)
    assert met == set(Stop)
    assert banked_early == board.has_picks


def test_the_lab_agrees_with_a_run_at_the_table(player, game, monkeypatch):
    board, real = player.board, fairness.Draws
    picks = min(3, board.depths[-1])
    Game.objects.update(max_win=400 * board.multiplier(picks, game.rtp))
    game.refresh_from_db()
    monkeypatch.setattr(fairness, "Draws", lambda server, client, number: real("a", "b", number))
    rules = {"on_win": "up", "on_loss": "raise", "on_loss_percent": 30, "turbo": "yes"}
    plan = Plan(DOLLAR, 10 * CENT, 25, picks, on_win=Reaction(Change.UP))
    plan = replace(plan, on_loss=Reaction(Change.RAISE, 30))
    session = Session(board, game.rtp, Limits.of(game), player.balance, plan)

    answer = player.post("autoplay", **player.stake, games=25, picks=picks, **rules)
    while answer.run:
        answer = player.post("autoplay/step", run=answer.run)
    fast = play(session, 1, lambda made, _: np.array([luck_of(session, real("a", "b", made + 1))]))
    assert (fast.games[0], fast.balance[0]) == (Round.objects.count(), player.balance)


@pytest.mark.parametrize("form", ["table", "csv", "json"])
def test_the_command_takes_its_setup(engine, player, form):
    flags = [f"--{key}={value}" for key, value in engine.chosen(player.board).items()]
    flags += ["--picks=1"] * player.board.has_picks
    flags += ["--bankroll=50", "--games=50", "--sessions=4321", "--seed=1", f"--format={form}"]
    call_command("session", f"--engine={engine.label}", *flags, stdout=(out := StringIO()))
    assert "4321" in out.getvalue().replace("4,321", "4321")
    if form == "json":  # $50 always covers fifty bets of $1, of which the edge is 3%
        found = json.loads(out.getvalue())
        assert (found["finished"], found["mean_wagered"]) == (1, 50)
        spread = rounds.deviation(player.board.endings(player.board.depths[0], 9700))
        assert abs(found["mean_net"] + 1.5) < 2 * found["mean_net_margin"] < spread


def test_its_page_opens_on_flat_betting_beside_doubling(player, game):
    page = player.get(f"/games/{game.slug}/sessions/")
    captions = [caption.text.split(",")[0] for caption in page.soup.select(".chart figcaption")]
    assert captions == ["A: Flat betting", "B: Doubling on a loss"]
    assert player.get(f"/games/{game.slug}/odds/").one(f'[href$="{game.slug}/sessions/"]')
