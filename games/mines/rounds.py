"""Joins the engine to stored rounds: a record as the engine's state, and moves as host rules."""

from games.host import Step
from games.mines.engine import rules
from games.mines.engine.board import Board
from games.mines.engine.errors import MinesError
from games.mines.engine.rules import Draw, State, Terms
from games.models import DamagedRecord, Game, Round
from games.options import Stake


def terms_for(game: Game, stake: Stake) -> Terms:
    """The terms that a new round would have."""
    return Terms(Board.parse(stake.grid, stake.mines), game.rtp, stake.bet, game.max_win)


def terms_of(round: Round) -> Terms:
    return Terms(Board.parse(round.grid, round.mines), round.rtp, round.bet, round.max_win)


def state_of(round: Round) -> State:
    """The round as recorded. It is replayed, so that a damaged one is never shown or played on."""
    return replay(round)[-1]


def replay(round: Round, draw: Draw | None = None) -> list[State]:
    """The recorded tiles run through the rules again, on the recorded draws unless given others."""
    picks = round.picks
    recorded = (pick["draw"] for pick in picks)
    try:
        return rules.replay(
            terms_of(round),
            [pick["tile"] for pick in picks],
            draw or (lambda below: next(recorded)),
            finished=not round.is_open,
        )
    except MinesError as error:
        raise DamagedRecord(error) from error


def resume(round: Round, draw: Draw) -> State:
    """The open round's state, with `draw` moved on past the draws that it has used."""
    state = state_of(round)
    for made in range(len(state.picks)):
        draw(state.terms.board.tiles - made)
    return state


def step_to(state: State, round: Round) -> Step:
    return Step(state.picks[round.pick_count :], state.outcome, state.multiplier, state.win)


def reveal(tile: int, round: Round, draw: Draw) -> Step:
    return step_to(rules.reveal(resume(round, draw), tile, draw), round)


def cash_out(round: Round, draw: Draw) -> Step:
    return step_to(rules.cash_out(state_of(round)), round)
