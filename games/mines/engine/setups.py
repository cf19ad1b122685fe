"""The grids and mine counts that a game offers, in the form that a designer writes them.

One grid a line: `5x5: 2-9, 11, 13 (default 2)`.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from games.mines.engine.board import MAX_MINES, Board
from games.rules.errors import BadBoard
from games.rules.offers import read_lines
from games.rules.pasted import BULLET

MAX_OFFERED_SIDE = 10
EXAMPLE = "5x5: 2-9, 11, 13 (default 2)"

_LINE = re.compile(r"([^:]+):([^()]+)(?:\(\s*default\s+([0-9]{1,4})\s*\))?", re.IGNORECASE)
_RANGE = re.compile(r"\s*([0-9]{1,4})\s*(?:[-–]\s*([0-9]{1,4})\s*)?")


@dataclass(frozen=True, slots=True)
class Offer:
    grid: str
    mine_counts: tuple[int, ...]
    default_mines: int

    @property
    def summary(self) -> str:
        """
        >>> Offer("4x4", (2, 3, 4, 11), 2).summary
        '2-4, 11'
        """
        firsts = [count for count in self.mine_counts if count - 1 not in self.mine_counts]
        lasts = [count for count in self.mine_counts if count + 1 not in self.mine_counts]
        spans = zip(firsts, lasts, strict=True)
        return ", ".join(str(low) if low == high else f"{low}-{high}" for low, high in spans)


def parse_offers(text: str) -> Mapping[str, Offer]:
    """
    >>> parse_offers("4x4: 2-4, 11 (default 3)")["4x4"]
    Offer(grid='4x4', mine_counts=(2, 3, 4, 11), default_mines=3)
    """
    return {offer.grid: offer for offer in read_lines(text, _parse_line, "grid", EXAMPLE)}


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
    grid, offer = _parse_line(line)
    kept = tuple(count for count in offer.mine_counts if Board.parse(grid, count).repays(rtp))
    if kept == offer.mine_counts:
        return line
    if not kept:
        return ""
    default = max(offer.default_mines, kept[0])
    return f"{grid}: {Offer(grid, kept, default).summary} (default {default})"


def _parse_line(line: str) -> tuple[str, Offer]:
    match = _LINE.fullmatch(line)
    if not match:
        raise BadBoard(f"Write a grid and its mine counts, such as {EXAMPLE}.")
    counts = sorted({count for part in match[2].split(",") for count in _parse_range(part)})
    boards = [Board.parse(match[1], count) for count in counts]
    if max(boards[0].width, boards[0].height) > MAX_OFFERED_SIDE:
        raise BadBoard(f"The table takes grids up to {MAX_OFFERED_SIDE}x{MAX_OFFERED_SIDE}.")
    default = int(match[3]) if match[3] else counts[0]
    if default not in counts:
        raise BadBoard(f"The default, {default}, is not one of the mine counts.")
    return boards[0].grid, Offer(boards[0].grid, tuple(counts), default)


def _parse_range(text: str) -> range:
    match = _RANGE.fullmatch(text)
    counts = range(int(match[1]), int(match[2] or match[1]) + 1) if match else None
    if not counts:
        raise BadBoard(f"“{text.strip()}” is not a mine count or a rising range such as 2-9.")
    return counts[: MAX_MINES + 1]  # enough to be refused
