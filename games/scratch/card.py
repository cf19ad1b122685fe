"""What is under the foil. The round's draw has chosen the prize, and this only illustrates it."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from games.rules.rounds import Draw

T = TypeVar("T")

CELLS = 9
MATCH = 3
BLANK = 0
PAIRS_A_WIN = 3  # a prize is shown twice at most this many times as often as it is won


def arrange(weights: Mapping[int, int], won: int, draw: Draw) -> list[int]:
    """Each cell's multiplier, row by row. `weights` is the table, by multiplier.

    Every other prize has the same chance of a place, whatever its size.
    """
    others = [[BLANK], *(group for group in _groups(weights, draw) if group[0] != won)]
    cells = [won] * MATCH if won else []
    cells += (cell for group in _shuffled(others, draw) for cell in group)
    return _shuffled((cells + [BLANK] * CELLS)[:CELLS], draw)


def _groups(weights: Mapping[int, int], draw: Draw) -> Iterator[list[int]]:
    """Each prize, once or twice. Twice is a near miss, so it follows the prize's real odds."""
    total = rarest = sum(weights.values())
    for multiplier in sorted(weights.keys() - {BLANK}):
        rarest = min(rarest, weights[multiplier])  # and is no likelier than for a smaller prize
        yield [multiplier] * (2 if draw(total) < PAIRS_A_WIN * rarest else 1)


def _shuffled(items: list[T], draw: Draw) -> list[T]:
    left = list(items)
    return [left.pop(draw(len(left))) for _ in items]
