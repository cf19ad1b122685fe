"""The PAR sheet: the exact figures of each rung."""

import math
from dataclasses import dataclass
from fractions import Fraction

from accounts import money
from games import figures
from games.mines.engine import odds, rules
from games.mines.engine.board import Board
from games.mines.lab.typed import Figure


@dataclass(frozen=True, slots=True)
class Rung:
    """Picking this many tiles, then cashing out."""

    board: Board
    picks: int
    rtp: int

    def __post_init__(self) -> None:
        odds.check_picks(self.board, self.picks)
        odds.check_rtp(self.rtp)

    @property
    def safe_ways(self) -> int:
        return odds.ways(self.board, self.picks)[0]

    @property
    def all_ways(self) -> int:
        return odds.ways(self.board, self.picks)[1]

    @property
    def survival(self) -> Fraction:
        return odds.survival(self.board, self.picks)

    @property
    def this_safe(self) -> Fraction:
        """The chance that this pick is safe, given that those before it were."""
        return odds.next_safe(self.board, self.picks - 1)

    @property
    def next_safe(self) -> Fraction:
        """The chance that one more pick is safe."""
        return odds.next_safe(self.board, self.picks)

    @property
    def fair_multiplier(self) -> Fraction:
        return 1 / self.survival

    @property
    def multiplier(self) -> int:
        return odds.multiplier(self.board, self.picks, self.rtp)

    @property
    def paid_rtp(self) -> Fraction:
        """The share of the bet that returns, now that the multiplier has been rounded."""
        return self.survival * Fraction(self.multiplier, odds.ONE_TIMES)

    @property
    def deviation(self) -> float:
        """The standard deviation of one round's return, in bets."""
        return self.multiplier / odds.ONE_TIMES * math.sqrt(self.survival * (1 - self.survival))

    def is_near(self, paid: Fraction, unit: Fraction) -> bool:
        """Whether `paid` is within `unit` of the unrounded multiplier."""
        exact = odds.exact_multiplier(self.board, self.picks, self.rtp)
        return abs(paid - exact) <= unit


def ladder(board: Board, rtp: int) -> list[Rung]:
    return [Rung(board, picks, rtp) for picks in range(1, board.safe_tiles + 1)]


def sheet(board: Board, rtp: int, max_win: int) -> list[dict[str, str | int | float]]:
    return [
        {
            "grid": board.grid,
            "mines": board.mines,
            "picks": rung.picks,
            "survival": float(rung.survival),
            "next_safe": float(rung.next_safe),
            "multiplier": figures.multiplier(rung.multiplier),
            "rtp": float(rung.paid_rtp * 100),
            "standard_deviation": rung.deviation,
            "highest_bet": money.decimal(rules.highest_bet(board, rung.picks, rtp, max_win)),
        }
        for rung in ladder(board, rtp)
    ]


@dataclass(frozen=True, slots=True)
class Verdict:
    """What a site's multiplier for a rung really returns."""

    rung: Rung
    paid: Figure

    @property
    def rtp(self) -> Fraction:
        return self.paid.value * self.rung.survival

    @property
    def house_edge(self) -> Fraction:
        return 1 - self.rtp

    @property
    def fits(self) -> bool:
        return self.rung.is_near(self.paid.value, Fraction(1, 10**self.paid.places))
