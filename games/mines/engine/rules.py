"""A round of Mines. Each move gives a new state or raises a named error.

A state holds no secret, so all of it may be shown. Amounts are in millionths of a dollar.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from games.mines.engine import odds
from games.mines.engine.board import Board, is_between
from games.mines.engine.errors import (
    BadDraw,
    BadTerms,
    BetOverMaxWin,
    RoundOver,
    TileAlreadyRevealed,
    TileOffBoard,
)

CENT = 10_000
NO_MAX_WIN = 10**99  # above any win on any board

Draw = Callable[[int], int]
"""Given n, a uniform integer from 0 to n − 1."""


class Outcome(StrEnum):
    MINE = "mine"
    CASHED = "cashed"
    NO_WIN = "no-win"
    MAX_WIN = "max-win"
    LIMIT = "limit"


@dataclass(frozen=True, slots=True)
class Terms:
    board: Board
    rtp: int
    bet: int
    max_win: int

    def __post_init__(self) -> None:
        odds.check_rtp(self.rtp)
        # Whole cents times four decimals is whole millionths, so no win is ever rounded.
        if type(self.bet) is not int or self.bet <= 0 or self.bet % CENT:
            raise BadTerms("A bet is a whole number of cents, above zero.")
        if type(self.max_win) is not int or self.max_win <= 0:
            raise BadTerms("The max win is an amount above zero.")

    def multiplier(self, picks: int) -> int:
        return odds.multiplier(self.board, picks, self.rtp)

    def win(self, picks: int) -> int:
        return self.bet * self.multiplier(picks) // odds.ONE_TIMES

    def reaches(self, picks: int) -> bool:
        """Whether this rung exists and pays no more than the max win."""
        return picks <= self.board.safe_tiles and self.win(picks) <= self.max_win


class Pick(NamedTuple):
    tile: int
    draw: int


@dataclass(frozen=True, slots=True)
class State:
    terms: Terms
    picks: tuple[Pick, ...] = ()
    outcome: Outcome | None = None

    @property
    def safe_picks(self) -> int:
        return len(self.picks) - (self.outcome is Outcome.MINE)

    @property
    def hidden_tiles(self) -> list[int]:
        revealed = {pick.tile for pick in self.picks}
        return [tile for tile in range(self.terms.board.tiles) if tile not in revealed]

    @property
    def multiplier(self) -> int:
        """What the round paid, or would pay if it were cashed out now."""
        if self.outcome is Outcome.MINE or not self.picks:
            return 0
        return self.terms.multiplier(len(self.picks))

    @property
    def win(self) -> int:
        return self.terms.win(len(self.picks)) if self.multiplier else 0


def is_mine(board: Board, draw: int) -> bool:
    return draw < board.mines


def highest_bet(board: Board, picks: int, rtp: int, max_win: int) -> int:
    """The largest bet that can reach this rung under the max win; 0 if not even a cent can."""
    return max_win * odds.ONE_TIMES // odds.multiplier(board, picks, rtp) // CENT * CENT


def start(terms: Terms) -> State:
    if not terms.reaches(1):
        raise BetOverMaxWin("At this bet, one safe pick would already pay more than the max win.")
    return State(terms)


def reveal(state: State, tile: int, draw: Draw) -> State:
    """Turn a tile over. A refused pick uses no draw.

    >>> state = start(Terms(Board(3, 3, 1), rtp=9700, bet=1_000_000, max_win=10**10))
    >>> reveal(state, 4, lambda n: 5).win
    1091300
    >>> reveal(state, 4, lambda n: 0).outcome
    <Outcome.MINE: 'mine'>
    """
    _check_open(state)
    terms, board = state.terms, state.terms.board
    if not is_between(tile, 0, board.tiles - 1):
        raise TileOffBoard(f"That tile is off the board: tiles run from 0 to {board.tiles - 1}.")
    if any(pick.tile == tile for pick in state.picks):
        raise TileAlreadyRevealed("That tile is already revealed.")

    hidden = board.tiles - len(state.picks)
    value = draw(hidden)
    if not is_between(value, 0, hidden - 1):
        raise BadDraw(f"This pick's draw must be from 0 to {hidden - 1}, not {value!r}.")

    picks = (*state.picks, Pick(tile, value))
    if is_mine(board, value):
        return State(terms, picks, Outcome.MINE)
    if len(picks) == board.safe_tiles:
        return State(terms, picks, Outcome.MAX_WIN)
    if not terms.reaches(len(picks) + 1):
        return State(terms, picks, Outcome.LIMIT)
    return State(terms, picks)


def cash_out(state: State) -> State:
    _check_open(state)
    return State(state.terms, state.picks, Outcome.CASHED if state.picks else Outcome.NO_WIN)


def replay(terms: Terms, tiles: Iterable[int], draw: Draw, *, finished: bool) -> list[State]:
    """Every state of a round, from its start. A finished round that no pick ended was banked."""
    states = [start(terms)]
    for tile in tiles:
        states.append(reveal(states[-1], tile, draw))
    if finished and states[-1].outcome is None:
        states.append(cash_out(states[-1]))
    return states


def imagine_mines(state: State, draw: Draw) -> frozenset[int]:
    """Hidden tiles that could have held the remaining mines. For display only."""
    hidden = state.hidden_tiles
    remaining = state.terms.board.mines - (state.outcome is Outcome.MINE)
    return frozenset(hidden.pop(draw(len(hidden))) for _ in range(remaining))


def _check_open(state: State) -> None:
    if state.outcome is not None:
        raise RoundOver("That round is already over.")
