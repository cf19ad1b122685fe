"""A rung of Mines worked out by counting, and what another site's multiplier for it returns."""

from dataclasses import dataclass
from fractions import Fraction

from games.ladder import par
from games.ladder.par import sheet
from games.mines.engine.board import Board
from games.rules.typed import Figure

__all__ = ["Rung", "Verdict", "ladder", "sheet"]


@dataclass(frozen=True)
class Rung(par.Rung):
    board: Board

    @property
    def safe_ways(self) -> int:
        return self.board.ways(self.picks)[0]

    @property
    def all_ways(self) -> int:
        return self.board.ways(self.picks)[1]

    @property
    def fair_multiplier(self) -> Fraction:
        return 1 / self.survival

    def is_near(self, paid: Fraction, unit: Fraction) -> bool:
        """Whether `paid` is within `unit` of the unrounded multiplier."""
        return abs(paid - self.board.exact_multiplier(self.picks, self.rtp)) <= unit


def ladder(board: Board, rtp: int) -> list[Rung]:
    return [Rung(board, picks, rtp) for picks in board.depths]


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
