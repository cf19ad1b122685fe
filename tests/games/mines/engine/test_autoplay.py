import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.mines.engine import rules
from games.mines.engine.board import Board
from games.rules import autoplay
from games.rules.autoplay import Bounds, Change, Plan, Reaction, Run, Stop
from games.rules.rounds import Terms

CENT = 10_000


def cents(low, high):
    return st.integers(low, high).map(lambda count: count * CENT)


reactions = st.builds(Reaction, st.sampled_from(Change), st.integers(1, 300))
plans = st.builds(
    Plan,
    first_bet=cents(10, 10_000),
    bet_change=cents(1, 3_000),
    games=st.integers(1, 60),
    picks=st.integers(1, 7),
    turbo=st.booleans(),
    stop_on_win=st.none() | cents(1, 50_000),
    stop_on_loss=st.none() | cents(1, 50_000),
    on_win=reactions,
    on_loss=reactions,
)


@settings(max_examples=300)
@given(plans, st.integers(1, 9), cents(0, 100_000), st.randoms(use_true_random=True))
def test_a_run_never_passes_its_limits(plan, mines, opening, random):
    run, balance, games = Run(plan, plan.first_bet), opening, 0
    while not autoplay.reason_to_stop(run, Bounds(10 * CENT, 10_000 * CENT, balance)):
        assert plan.stop_on_win is None or balance - opening < plan.stop_on_win
        assert 10 * CENT <= run.bet <= min(10_000 * CENT, balance)
        state = rules.start(Terms(Board(4, 4, mines), 9700, run.bet, 10**10))
        while not state.outcome:
            state = autoplay.advance(plan, state, random.randrange, random.randrange)
        assert len(state.picks) <= plan.picks
        balance += state.win - run.bet
        games += 1
        run = autoplay.after_round(run, state.win)
        assert games <= plan.games
        assert plan.stop_on_loss is None or opening - balance <= plan.stop_on_loss
    assert (run.played, run.net) == (games, balance - opening)


@pytest.mark.parametrize(
    ("reaction", "expected"),
    [
        (Reaction(Change.KEEP), 200),
        (Reaction(Change.RESET), 100),
        (Reaction(Change.UP), 210),
        (Reaction(Change.DOWN), 190),
        (Reaction(Change.RAISE, 50), 300),
    ],
)
def test_the_next_bet(reaction, expected):
    on_win = Run(Plan(100 * CENT, 10 * CENT, 5, 1, on_win=reaction), 200 * CENT)
    on_loss = Run(Plan(100 * CENT, 10 * CENT, 5, 1, on_loss=reaction), 200 * CENT)
    assert autoplay.after_round(on_win, 200 * CENT + 1).bet == expected * CENT
    assert autoplay.after_round(on_loss, 200 * CENT - 1).bet == expected * CENT
    assert {autoplay.after_round(run, 200 * CENT).bet for run in (on_win, on_loss)} == {200 * CENT}
    assert autoplay.after_round(on_win, 0).bet == 200 * CENT
    assert autoplay.after_round(on_loss, 0).bet == expected * CENT


def test_a_small_raise_still_moves_a_small_bet():
    run = Run(Plan(10 * CENT, CENT, 5, 1, on_loss=Reaction(Change.RAISE, 1)), 10 * CENT)
    assert autoplay.after_round(run, 0).bet == 11 * CENT


def test_a_loss_may_reach_the_stop_but_not_pass_it():
    plan, bounds = Plan(100, 1, 9, 1, stop_on_loss=300), Bounds(1, 1000, 1000)
    assert autoplay.reason_to_stop(Run(plan, 100, net=-200), bounds) is None
    assert autoplay.reason_to_stop(Run(plan, 100, net=-201), bounds) is Stop.LOSS
