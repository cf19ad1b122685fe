"""Mines' formulas, by counting the ways to choose tiles."""

from fractions import Fraction
from math import comb
from typing import TYPE_CHECKING

from games.lib.phrases import phrase
from games.rules.errors import BadPickCount
from games.rules.rounds import FULL_RTP, ONE_TIMES, check_rtp, is_between, round_half_up

if TYPE_CHECKING:
    from games.mines.engine.board import Board


def check_picks(board: "Board", picks: int, least: int = 1) -> None:
    if not is_between(picks, least, board.safe_tiles):
        reason = phrase(
            "Picks must be from %(least)s to %(most)s, the safe tiles on this board.",
            least=least,
            most=board.safe_tiles,
        )
        raise BadPickCount(reason)


def next_safe(board: "Board", picks: int) -> Fraction:
    check_picks(board, picks, least=0)
    return Fraction(board.safe_tiles - picks, board.tiles - picks)


def ways(board: "Board", picks: int) -> tuple[int, int]:
    """The ways to choose this many tiles that avoid every mine, and the ways in all."""
    check_picks(board, picks, least=0)
    return comb(board.safe_tiles, picks), comb(board.tiles, picks)


def survival(board: "Board", picks: int) -> Fraction:
    return Fraction(*ways(board, picks))


def exact_multiplier(board: "Board", picks: int, rtp: int) -> Fraction:
    check_picks(board, picks)
    check_rtp(rtp)
    return Fraction(rtp, FULL_RTP) / survival(board, picks)


def multiplier(board: "Board", picks: int, rtp: int) -> int:
    return round_half_up(exact_multiplier(board, picks, rtp) * ONE_TIMES)
