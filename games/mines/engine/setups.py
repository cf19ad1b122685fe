"""The grids and mine counts that a game offers, in the form that a designer writes them.

One grid a line: `5x5: 2-9, 11, 13 (default 2)`.
"""

import re
from collections.abc import Sequence

from games.mines.engine.board import MAX_MINES, Board
from games.rules.errors import BadBoard
from games.rules.offers import Offer, read_lines
from games.rules.pasted import BULLET

MAX_OFFERED_SIDE = 10
EXAMPLE = "5x5: 2-9, 11, 13 (default 2)"

_LINE = re.compile(r"([^:]+):([^()]+)(?:\(\s*default\s+([0-9]{1,4})\s*\))?", re.IGNORECASE)
_RANGE = re.compile(r"\s*([0-9]{1,4})\s*(?:[-–]\s*([0-9]{1,4})\s*)?")


def read_offer(text: str) -> Offer:
    lines = list(read_lines(text, _read_line, "grid", EXAMPLE))
    boards = {(board.grid, board.mines): board for offered, _ in lines for board in offered}
    return Offer(boards, tuple((offered[0].grid, default) for offered, default in lines))


def summary(counts: Sequence[int]) -> str:
    """
    >>> summary([2, 3, 4, 11])
    '2-4, 11'
    """
    firsts = [count for count in counts if count - 1 not in counts]
    lasts = [count for count in counts if count + 1 not in counts]
    spans = zip(firsts, lasts, strict=True)
    return ", ".join(str(low) if low == high else f"{low}-{high}" for low, high in spans)


def as_lines(text: str) -> str:
    """
    >>> as_lines("• 3x3: mines 1-8 (default 1)")
    '3x3: 1-8 (default 1)'
    """
    return re.sub(r"(?i): *mines?:? *", ": ", BULLET.sub("", text))


def paying_only(line: str, rtp: int) -> str:
    """Without the mine counts whose first pick pays less than the bet; empty if that is all.

    >>> paying_only("6x6: 1-9, 11 (default 2)", 9400)
    '6x6: 3-9, 11 (default 3)'
    """
    grid, (boards, default) = _read_line(line)
    kept = [board.mines for board in boards if board.repays(rtp)]
    if len(kept) == len(boards):
        return line
    return f"{grid}: {summary(kept)} (default {max(default, kept[0])})" if kept else ""


def _read_line(line: str) -> tuple[str, tuple[list[Board], int]]:
    """The grid, with its boards and its default number of mines."""
    if not (match := _LINE.fullmatch(line)):
        raise BadBoard(f"Write a grid and its mine counts, such as {EXAMPLE}.")
    counts = sorted({count for part in match[2].split(",") for count in _parse_range(part)})
    boards = [Board.parse(match[1], count) for count in counts]
    if max(boards[0].width, boards[0].height) > MAX_OFFERED_SIDE:
        raise BadBoard(f"The table takes grids up to {MAX_OFFERED_SIDE}x{MAX_OFFERED_SIDE}.")
    default = int(match[3]) if match[3] else counts[0]
    if default not in counts:
        raise BadBoard(f"The default, {default}, is not one of the mine counts.")
    return boards[0].grid, (boards, default)


def _parse_range(text: str) -> range:
    match = _RANGE.fullmatch(text)
    counts = range(int(match[1]), int(match[2] or match[1]) + 1) if match else None
    if not counts:
        raise BadBoard(f"“{text.strip()}” is not a mine count or a rising range such as 2-9.")
    return counts[: MAX_MINES + 1]  # enough to be refused
