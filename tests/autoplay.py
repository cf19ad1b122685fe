"""A session played the slow way, a move at a time, by autoplay's own code."""

from games.rules import autoplay, rounds
from games.rules.autoplay import Bounds, Run
from games.rules.rounds import Terms


def play_session(session, draws_of, choose=lambda below: 0):
    """Returns why it stopped, and each finished round. `draws_of(game)` is that game's draws."""
    plan, board, (min_bet, max_bet, max_win) = session.plan, session.board, session.limits
    highest = min(max_bet, rounds.highest_bet(board, board.depths[0], session.rtp, max_win))
    run, states = Run(plan, plan.first_bet), []
    while True:
        bounds = Bounds(min_bet, highest, session.bankroll + run.net)
        if stop := autoplay.reason_to_stop(run, bounds):
            return stop, states
        draw = draws_of(run.played)
        state = rounds.start(Terms(board, session.rtp, run.bet, max_win), draw)
        while not state.outcome:
            state = autoplay.advance(plan, state, draw, choose)
        states.append(state)
        run = autoplay.after_round(run, state.win)
