"""Exact odds and multipliers.

An RTP is in hundredths of a percent (97% is 9700), and a multiplier in ten-thousandths.
"""

from fractions import Fraction
from functools import lru_cache
from math import comb

from games.mines.engine.board import Board, is_between
from games.mines.engine.errors import BadPickCount, BadTerms

FULL_RTP = 10_000
ONE_TIMES = 10_000


def check_picks(board: Board, picks: int, least: int = 1) -> None:
    if not is_between(picks, least, board.safe_tiles):
        raise BadPickCount(
            f"Picks must be from {least} to {board.safe_tiles}, the safe tiles on this board."
        )


def check_rtp(rtp: int) -> None:
    if not is_between(rtp, 1, FULL_RTP):
        raise BadTerms("An RTP is above 0% and at most 100%, with up to two decimals.")


def next_safe(board: Board, picks: int) -> Fraction:
    """The chance that the next tile is safe, after `picks` safe ones.

    >>> next_safe(Board(5, 5, 3), 1)
    Fraction(7, 8)
    """
    check_picks(board, picks, least=0)
    return Fraction(board.safe_tiles - picks, board.tiles - picks)


def ways(board: Board, picks: int) -> tuple[int, int]:
    """The ways to choose `picks` tiles that avoid every mine, and the ways in all.

    >>> ways(Board(5, 5, 3), 3)
    (1540, 2300)
    """
    check_picks(board, picks, least=0)
    return comb(board.safe_tiles, picks), comb(board.tiles, picks)


def survival(board: Board, picks: int) -> Fraction:
    """The chance that the first `picks` tiles are all safe."""
    return Fraction(*ways(board, picks))


def round_half_up(value: Fraction) -> int:
    """`round` sends a tie to the even side, which would underpay a rung such as 1.09125."""
    return (2 * value.numerator + value.denominator) // (2 * value.denominator)


def exact_multiplier(board: Board, picks: int, rtp: int) -> Fraction:
    check_picks(board, picks)
    check_rtp(rtp)
    return Fraction(rtp, FULL_RTP) / survival(board, picks)


@lru_cache(maxsize=4096, typed=True)
def multiplier(board: Board, picks: int, rtp: int) -> int:
    """RTP over survival, computed exactly and rounded once.

    >>> multiplier(Board(3, 3, 1), 1, 9700)
    10913
    """
    return round_half_up(exact_multiplier(board, picks, rtp) * ONE_TIMES)
