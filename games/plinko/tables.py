"""Reads a table as people publish it, with every slot, and mends one that misses the RTP."""

import math
import re
from collections.abc import Sequence
from fractions import Fraction

from games.lib import figures, numbers
from games.plinko import rules
from games.plinko.rules import FEWEST_ROWS, MOST_ROWS, Pegs
from games.rules import rounds
from games.rules.errors import BadBoard, RuleError
from games.rules.rounds import FULL_RTP, ONE_TIMES

UNNAMED = "medium"  # the risk of a row that is pasted alone
LONGEST_LINE = 1000

# The rows and the risk: up to a colon, or else to the last word.
_HEAD = re.compile(r"[^:]*:|.*[^\W\d_]{3}")
_FILLER = re.compile(r"\b(rows?|lines|pins|risk)\b", re.IGNORECASE)


def read_line(line: str, rtp: int) -> tuple[str, Pegs]:
    """From the edge inwards, or else with every slot."""
    try:
        return rules.read_line(line, rtp)
    except RuleError:
        if not (pegs := _published(line)):
            raise
    if not _pays(pegs, rtp):
        raise BadBoard(
            f"This table pays {figures.percent(_share(pegs), 3)}, and must pay "
            f"{figures.rtp(rtp)}% to within 0.005 points."
        )
    return f"{pegs.rows} {pegs.risk}", pegs


def scaled(line: str, rtp: int) -> str:
    """A refused table with each slot in proportion. The middle takes up their rounding."""
    if pegs := _published(line):
        return line if _pays(pegs, rtp) else _written(_scale(pegs, rtp), pegs.rows + 1)
    rows, risk, edge = rules.read_edge(line)
    try:
        Pegs.solved(rows, risk, edge, rtp)
    except rules.NegativeMiddle:
        middles = edge[-1:] * (1 + rows % 2)  # none was written, so like the slot beside it
        return _written(_scale(Pegs(rows, risk, (*edge, *middles, *edge[::-1])), rtp), len(edge))
    return line


def with_middle_solved(line: str, rtp: int) -> str:
    """A published table that misses the RTP, without its middle."""
    pegs = _published(line)
    if not pegs or _pays(pegs, rtp) or pegs.multipliers != pegs.multipliers[::-1]:
        return line
    half = pegs.rows // 2
    return _written(Pegs.solved(pegs.rows, pegs.risk, pegs.multipliers[:half], rtp), half)


def _published(line: str) -> Pegs | None:
    """None unless the line has a multiplier for every slot."""
    if len(line) > LONGEST_LINE:
        return None
    head = found[0] if (found := _HEAD.match(line)) else ""
    label = re.sub(r"(?<![\w-])([0-9]+)-?", r"\1 ", head)
    words = re.findall(r"\w[\w-]*", _FILLER.sub(" ", label))
    counts = [rules.read_rows(word) for word in words if word.isdecimal()]
    risk = " ".join(word for word in words if not word.isdecimal()) or UNNAMED
    body = re.sub(r"[xX×\[\]\"]", " ", line[len(head) :])
    # A comma between digits is first taken as part of its number: 1,000 or 0,5.
    for number in (r"(?:[^\s,;|]|(?<=[0-9]),(?=[0-9]))+", r"[^\s,;|]+"):
        cells = re.findall(number, body)
        rows = len(cells) - 1
        if counts in ([], [rows]) and FEWEST_ROWS <= rows <= MOST_ROWS:
            return Pegs(rows, rules.read_risk(risk), _multipliers(cells))
    return None


def _multipliers(cells: Sequence[str]) -> tuple[int, ...]:
    """
    >>> _multipliers(["1K", "1,000", "0.2"]), _multipliers(["1.000", "0,2"])
    ((10000000, 10000000, 2000), (10000000, 2000))
    """
    marks = {numbers.decimal_mark(cell.rstrip("kK")) for cell in cells} - {""}
    mark = marks.pop() if len(marks) == 1 else ""
    found = []
    for cell in cells:
        places = 7 if cell[-1] in "kK" else 4
        value = numbers.scaled(numbers.read(re.sub("[kK]$", "", cell), mark), places)
        if value is None or value >= 10**6 * ONE_TIMES:
            raise rules.not_a_multiplier(cell)
        found.append(value)
    return tuple(found)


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
