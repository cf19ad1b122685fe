"""Where each unit of weight stands on the wheel. Segments count clockwise from the top prize."""

from functools import lru_cache

from games.prizes.rules import PrizeTable


@lru_cache(maxsize=256)
def arrange(table: PrizeTable) -> tuple[int, ...]:
    """The draw that each segment stands for.

    Each prize in turn, from the rarest, is dealt evenly among the segments so far.
    """
    draws: dict[int, list[int]] = {multiplier: [] for multiplier in table.weights}
    for draw in range(table.total):
        draws[table.pays(draw)].append(draw)
    ring: list[int] = []
    for multiplier in sorted(draws, key=lambda each: (len(draws[each]), -each)):
        ring = _interleave(ring, draws[multiplier])
    top = ring.index(draws[max(draws)][0])
    return (*ring[top:], *ring[:top])


def _interleave(old: list[int], new: list[int]) -> list[int]:
    """
    >>> _interleave([1, 2, 3, 4], [8, 9])
    [1, 2, 8, 3, 4, 9]
    """
    total, olds, news = len(old) + len(new), iter(old), iter(new)
    return [
        next(news if (place + 1) * len(new) // total > place * len(new) // total else olds)
        for place in range(total)
    ]
