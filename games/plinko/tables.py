"""Holds a line to the RTP, and mends one that misses it."""

import math
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from games.lib import figures
from games.plinko.rules import NegativeMiddle, Pegs, read_line
from games.rules.errors import BadBoard
from games.rules.rounds import FULL_RTP, ONE_TIMES, meets_rtp, round_half_up


def offered(line: str, rtp: int) -> tuple[str, Pegs]:
    check_return(pegs := Pegs.written(*read_line(line), rtp), rtp)
    return f"{pegs.rows} {pegs.risk}", pegs


def check_return(pegs: Pegs, rtp: int) -> None:
    if not meets_rtp(pegs.share, rtp):
        raise BadBoard(
            f"This table pays {figures.percent(pegs.share, 3)}, and must pay {figures.rtp(rtp)}% "
            "to within 0.005 points. Leave the middle out, and it is solved."
        )


def scaled(line: str, rtp: int) -> str:
    """A refused table with each slot in proportion. The middle takes up their rounding."""
    rows, risk, slots = read_line(line)
    try:
        pegs = Pegs.written(rows, risk, slots, rtp)
    except NegativeMiddle:  # none was written, so take it to be like the slot beside it
        pegs = Pegs(rows, risk, (*slots, *slots[-1:] * (1 + rows % 2), *slots[::-1]))
    if meets_rtp(pegs.share, rtp) or not pegs.share:
        return line
    exact = [each * Fraction(rtp, FULL_RTP) / pegs.share for each in pegs.multipliers]
    fitted = replace(pegs, multipliers=tuple(map(math.floor, exact))).with_middle(rtp)
    with suppress(NegativeMiddle):  # short figures read best, if they leave the middle enough
        fitted = replace(pegs, multipliers=tuple(map(_rounded, exact))).with_middle(rtp)
    return _line(fitted, len(slots))


def with_middle_solved(line: str, rtp: int) -> str:
    """A table of every slot that misses the RTP, without its middle."""
    rows, risk, slots = read_line(line)
    pegs = Pegs.written(rows, risk, slots, rtp)
    is_kept = meets_rtp(pegs.share, rtp) or slots != slots[::-1]
    return line if is_kept else _line(pegs.with_middle(rtp), rows // 2)


def _rounded(multiplier: Fraction) -> int:
    """As tables are printed: 980, 25.5 or 0.49."""
    times = multiplier / ONE_TIMES
    step = 10_000 if times >= 100 else 1000 if times >= 10 else 100
    return round_half_up(multiplier / step) * step or math.floor(multiplier)


def _line(pegs: Pegs, slots: int) -> str:
    return f"{pegs.rows} {pegs.risk}: {', '.join(map(figures.trimmed, pegs.multipliers[:slots]))}"
