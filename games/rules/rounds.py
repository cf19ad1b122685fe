"""A round of any game. Each move gives a new state, or raises a named error.

Amounts are in millionths of a dollar, an RTP in hundredths of a percent (97% is 9700), and a
multiplier in ten-thousandths. A state holds no secret, so all of it may be shown.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple, Self

from games.lib.phrases import Credits, phrase
from games.rules.errors import BadDraw, BadPickCount, BadTerms, BetOverMaxWin, RoundOver

CENT = 10_000
FULL_RTP = 10_000
ONE_TIMES = 10_000
MOST_TILES = 400  # on any board
NO_MAX_WIN = 10**99  # above any win on any board

Draw = Callable[[int], int]
"""Given n, a uniform integer from 0 to n − 1."""


class Pick(NamedTuple):
    """One draw, and the tile that the player chose for it, if they chose one."""

    tile: int | None
    draw: int


class Ending(NamedTuple):
    label: str
    chance: Fraction
    multiplier: int


class Board(ABC):
    """What a round is played on. Each game's is a frozen dataclass that checks itself."""

    @property
    @abstractmethod
    def name(self) -> str:
        """In words, such as "5x5 with 3 mines"."""

    @property
    def record(self) -> dict[str, Any]:
        """As JSON, from which `Engine.board` must build it again."""
        return asdict(self)  # type: ignore[call-overload, no-any-return]

    @property
    def layout(self) -> str:
        """A short name that similar boards share, such as "5x5". The round list filters by it."""
        return self.name

    @property
    @abstractmethod
    def ranges(self) -> Sequence[int]:
        """Each draw's exclusive upper bound, in order."""

    @abstractmethod
    def meaning(self, draw: int) -> str:
        """What a draw stands for, in a word."""

    @abstractmethod
    def endings(self, picks: int, rtp: int) -> Sequence[Ending]:
        """The exact distribution of a round that is cashed out after this many picks."""

    def paying(self, picks: int, rtp: int) -> Sequence[Ending]:
        """Those endings that pay anything, which alone decide the RTP and the deviation."""
        return [ending for ending in self.endings(picks, rtp) if ending.multiplier]

    @abstractmethod
    def deal(self, terms: "Terms") -> "State":
        """The board before Play."""

    @property
    def depths(self) -> range:
        """The numbers of picks after which one can cash out. Just 0, if Play settles a round."""
        return range(1)

    @property
    def has_picks(self) -> bool:
        return self.depths[0] > 0

    def check_picks(self, picks: int, least: int = 1) -> None:
        if picks != 0:
            raise BadPickCount("A round of this game has no picks.")

    def open_tiles(self, picked: Sequence[int | None]) -> list[int]:
        """The tiles that can be picked after these."""
        return []

    def multiplier(self, picks: int, rtp: int) -> int:
        """The most that a round with this many picks can pay."""
        return max(ending.multiplier for ending in self.endings(picks, rtp))

    def variance(self, picks: int, rtp: int) -> float:
        """What a round with this many picks adds to the variance of total payouts, in bets²."""
        return deviation(self.endings(0, rtp)) ** 2

    def check_offer(self, rtp: int) -> None:  # noqa: B027
        """Raise if staff should not offer this board at this RTP."""


@dataclass(frozen=True, slots=True)
class Terms:
    board: Board
    rtp: int
    bet: int
    max_win: int

    def __post_init__(self) -> None:
        check_rtp(self.rtp)
        # Whole cents times four decimals is whole millionths, so no win is ever rounded.
        if type(self.bet) is not int or self.bet <= 0 or self.bet % CENT:
            raise BadTerms("A bet is a whole number of cents, above zero.")
        if type(self.max_win) is not int or self.max_win <= 0:
            raise BadTerms("The max win is an amount above zero.")

    def pays(self, multiplier: int) -> int:
        return self.bet * multiplier // ONE_TIMES

    def multiplier(self, picks: int) -> int:
        return _multiplier(self.board, picks, self.rtp)

    def win(self, picks: int) -> int:
        return self.pays(self.multiplier(picks))

    def reaches(self, picks: int) -> bool:
        """Whether a round can have this many picks, and pay no more than the max win."""
        return picks in self.board.depths and self.win(picks) <= self.max_win

    def check(self) -> None:
        """Refuse a bet that could pass the max win before the player can cash out."""
        first = self.board.depths[0]
        if not self.reaches(first):
            most = highest_bet(self.board, first, self.rtp, self.max_win)
            raise BetOverMaxWin(
                phrase(
                    "At this bet, a win could be more than the max win. "
                    "The highest bet that fits is %(most)s.",
                    most=Credits(most),
                )
            )


class Limits(NamedTuple):
    """A game's bet limits and max win."""

    min_bet: int
    max_bet: int
    max_win: int

    @classmethod
    def of(cls, game: Any) -> Self:
        return cls(game.min_bet, game.max_bet, game.max_win)

    def highest_bet(self, board: Board, picks: int, rtp: int) -> int:
        """The largest allowed bet that can make this many picks; 0 if the max win stops all."""
        most = min(self.max_bet, highest_bet(board, picks, rtp, self.max_win))
        return most if most >= self.min_bet else 0


@dataclass(frozen=True)
class State(ABC):
    terms: Terms
    picks: tuple[Pick, ...] = ()
    outcome: str | None = None

    @property
    @abstractmethod
    def multiplier(self) -> int:
        """What the round paid, or would pay if it were cashed out now."""

    @property
    @abstractmethod
    def ending(self) -> int:
        """The finished round's index in its board's `endings`."""

    @property
    def board(self) -> Board:
        return self.terms.board

    @property
    def win(self) -> int:
        return self.terms.pays(self.multiplier)

    @property
    def is_won(self) -> bool:
        return bool(self.outcome) and self.multiplier > ONE_TIMES

    @property
    def open_tiles(self) -> list[int]:
        picked = [pick.tile for pick in self.picks]
        return [] if self.outcome else self.terms.board.open_tiles(picked)

    def begin(self, draw: Draw) -> "State":
        """The move that Play makes. A game with no picks settles its round here."""
        return self

    def pick(self, tile: int | None, draw: Draw) -> "State":
        raise RoundOver(phrase("That round is already over."))

    def cash_out(self) -> "State":
        raise RoundOver(phrase("That round is already over."))


def start(terms: Terms, draw: Draw) -> State:
    terms.check()
    return terms.board.deal(terms).begin(draw)


def replay(terms: Terms, tiles: Iterable[int | None], draw: Draw, *, finished: bool) -> list[State]:
    """The state after each move. A finished round that no pick ended was cashed out."""
    states = [start(terms, draw)]
    for tile in list(tiles)[len(states[0].picks) :]:
        states.append(states[-1].pick(tile, draw))
    if finished and not states[-1].outcome:
        states.append(states[-1].cash_out())
    return states


def play_through(state: State, picks: int, draw: Draw) -> State:
    """Pick this many tiles if the round lasts, then cash out. Which tiles makes no difference."""
    while not state.outcome:
        has_more = len(state.picks) < picks
        state = state.pick(state.open_tiles[0], draw) if has_more else state.cash_out()
    return state


def take(draw: Draw, below: int) -> int:
    """The next draw, which a damaged record could put out of range."""
    value = draw(below)
    if not is_between(value, 0, below - 1):
        raise BadDraw(f"This pick's draw must be from 0 to {below - 1}, not {value!r}.")
    return value


def highest_bet(board: Board, picks: int, rtp: int, max_win: int) -> int:
    """The largest bet that can make this many picks under the max win; 0 if not a cent can."""
    return max_win * ONE_TIMES // _multiplier(board, picks, rtp) // CENT * CENT


def paid_rtp(endings: Iterable[Ending]) -> Fraction:
    """The share of the bet that returns, now that the multipliers have been rounded."""
    return sum((each.chance * each.multiplier for each in endings), Fraction()) / ONE_TIMES


def meets_rtp(share: Fraction, rtp: int) -> bool:
    """To within 0.005 points, which is as far as rounding a multiplier can move it."""
    return abs(share - Fraction(rtp, FULL_RTP)) <= Fraction(5, 100_000)


def hit_rate(endings: Iterable[Ending]) -> Fraction:
    """The chance of a win, which is a round that pays more than its bet."""
    return sum((each.chance for each in endings if each.multiplier > ONE_TIMES), Fraction())


def deviation(endings: Sequence[Ending]) -> float:
    """The standard deviation of one round's return, in bets."""
    squares = sum(each.chance * each.multiplier**2 for each in endings) / Fraction(ONE_TIMES**2)
    return math.sqrt(squares - paid_rtp(endings) ** 2)


def is_between(value: object, low: int, high: int) -> bool:
    """True for a real integer in the range. `True` and `3.0` are not integers here."""
    return type(value) is int and low <= value <= high


def check_rtp(rtp: int) -> None:
    if not is_between(rtp, 1, FULL_RTP):
        raise BadTerms("An RTP is above 0% and at most 100%, with up to two decimals.")


def round_half_up(value: Fraction) -> int:
    """`round` sends a tie to the even side, which would underpay a rung such as 1.09125."""
    return (2 * value.numerator + value.denominator) // (2 * value.denominator)


@lru_cache(maxsize=4096, typed=True)
def _multiplier(board: Board, picks: int, rtp: int) -> int:
    return board.multiplier(picks, rtp)
