"""A round of Mines, move by move."""

from games.ladder.rules import Climb, Ladder, Outcome
from games.rules.rounds import Draw, Terms, highest_bet, replay

__all__ = ["cash_out", "highest_bet", "imagine_mines", "is_mine", "replay", "reveal", "start"]


def start(terms: Terms) -> Climb:
    terms.check()
    return Climb(terms)


def reveal(state: Climb, tile: int, draw: Draw) -> Climb:
    return state.pick(tile, draw)


def cash_out(state: Climb) -> Climb:
    return state.cash_out()


def is_mine(board: Ladder, draw: int) -> bool:
    return board.is_mine(draw)


def imagine_mines(state: Climb, draw: Draw) -> frozenset[int]:
    hidden = state.hidden_tiles
    remaining = state.board.mines - (state.outcome is Outcome.MINE)
    return frozenset(hidden.pop(draw(len(hidden))) for _ in range(remaining))
