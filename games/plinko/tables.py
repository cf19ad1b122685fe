"""Holds a line to the RTP, and mends one that misses it."""

import math
from fractions import Fraction

from games.lib import figures
from games.plinko import rules
from games.plinko.rules import Pegs
from games.rules import rounds
from games.rules.errors import BadBoard
from games.rules.rounds import FULL_RTP, ONE_TIMES


def offered(line: str, rtp: int) -> tuple[str, Pegs]:
    rows, risk, written = rules.read_line(line)
    if len(written) != rows + 1:
        pegs = Pegs.solved(rows, risk, written, rtp)
    elif not _pays(pegs := Pegs(rows, risk, written), rtp):
        raise BadBoard(
            f"This table pays {figures.percent(_share(pegs), 3)}, and must pay "
            f"{figures.rtp(rtp)}% to within 0.005 points."
        )
    return f"{rows} {risk}", pegs


def scaled(line: str, rtp: int) -> str:
    """A refused table with each slot in proportion. The middle takes up their rounding."""
    rows, risk, written = rules.read_line(line)
    if len(written) == rows + 1:
        pegs = Pegs(rows, risk, written)
        return line if _pays(pegs, rtp) else _written(_scale(pegs, rtp), rows + 1)
    try:
        Pegs.solved(rows, risk, written, rtp)
    except rules.NegativeMiddle:
        middles = written[-1:] * (1 + rows % 2)  # none was written, so like the slot beside it
        pegs = Pegs(rows, risk, (*written, *middles, *written[::-1]))
        return _written(_scale(pegs, rtp), len(written))
    return line


def with_middle_solved(line: str, rtp: int) -> str:
    """A table of every slot that misses the RTP, without its middle."""
    rows, risk, slots = rules.read_line(line)
    if len(slots) != rows + 1 or slots != slots[::-1] or _pays(Pegs(rows, risk, slots), rtp):
        return line
    return _written(Pegs.solved(rows, risk, slots[: rows // 2], rtp), rows // 2)


def _scale(pegs: Pegs, rtp: int) -> Pegs:
    if not _share(pegs):
        raise BadBoard("At least one slot must pay something.")
    target = Fraction(rtp, FULL_RTP)
    exact = [each * target / _share(pegs) for each in pegs.multipliers]
    middle = {pegs.rows // 2, (pegs.rows + 1) // 2}
    chance = sum(pegs.endings(0, rtp)[slot].chance for slot in middle)
    # Short figures read best, unless rounding them leaves the middle too little.
    for outer in (list(map(_rounded, exact)), list(map(math.floor, exact))):
        slots = tuple(0 if slot in middle else each for slot, each in enumerate(outer))
        rest = (target - _share(Pegs(pegs.rows, "", slots))) * ONE_TIMES / chance
        if rest >= 0:
            break
    pays = rounds.round_half_up(rest)
    slots = tuple(pays if slot in middle else each for slot, each in enumerate(slots))
    return Pegs(pegs.rows, pegs.risk, slots)


def _rounded(multiplier: Fraction) -> int:
    """As tables are printed: 980, 25.5 or 0.49."""
    step = (
        10_000 if multiplier >= 100 * ONE_TIMES else 1000 if multiplier >= 10 * ONE_TIMES else 100
    )
    return rounds.round_half_up(multiplier / step) * step or math.floor(multiplier)


def _share(pegs: Pegs) -> Fraction:
    return rounds.paid_rtp(pegs.endings(0, 0))


def _pays(pegs: Pegs, rtp: int) -> bool:
    return rounds.meets_rtp(_share(pegs), rtp)


def _written(pegs: Pegs, slots: int) -> str:
    short = map(figures.trimmed, pegs.multipliers[:slots])
    return f"{pegs.rows} {pegs.risk}: {', '.join(short)}"
