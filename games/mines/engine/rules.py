"""A round as functions, kept for outside programs. The site uses `games.ladder.rules`.

>>> from games.mines.engine.board import Board
>>> state = start(Terms(Board(3, 3, 1), rtp=9700, bet=1_000_000, max_win=10**10))
>>> reveal(state, 4, lambda n: 5).win
1091300
>>> reveal(state, 4, lambda n: 0).outcome
<Outcome.MINE: 'mine'>
"""

from games.ladder.rules import Climb, Ladder, Outcome
from games.rules.rounds import CENT, NO_MAX_WIN, Draw, Pick, Terms, highest_bet, replay

__all__ = ["CENT", "NO_MAX_WIN", "Draw", "Outcome", "Pick", "Terms", "highest_bet", "replay"]

State = Climb


def start(terms: Terms) -> State:
    terms.check()
    return State(terms)


def reveal(state: State, tile: int, draw: Draw) -> State:
    return state.pick(tile, draw)


def cash_out(state: State) -> State:
    return state.cash_out()


def is_mine(board: Ladder, draw: int) -> bool:
    return board.is_mine(draw)


def imagine_mines(state: State, draw: Draw) -> frozenset[int]:
    return state.board.imagine_mines(state, draw)
