"""A board's odds as functions, kept for outside programs. The site calls `Board`'s methods.

>>> ways(Board(5, 5, 3), 3), multiplier(Board(3, 3, 1), 1, 9700)
((1540, 2300), 10913)
"""

from fractions import Fraction

from games.mines.engine.board import Board
from games.rules.rounds import FULL_RTP, ONE_TIMES, check_rtp, round_half_up

__all__ = ["FULL_RTP", "ONE_TIMES", "check_rtp", "round_half_up"]


def check_picks(board: Board, picks: int, least: int = 1) -> None:
    board.check_picks(picks, least)


def next_safe(board: Board, picks: int) -> Fraction:
    return board.next_safe(picks)


def ways(board: Board, picks: int) -> tuple[int, int]:
    return board.ways(picks)


def survival(board: Board, picks: int) -> Fraction:
    return board.survival(picks)


def exact_multiplier(board: Board, picks: int, rtp: int) -> Fraction:
    return board.exact_multiplier(picks, rtp)


def multiplier(board: Board, picks: int, rtp: int) -> int:
    return board.multiplier(picks, rtp)
