"""Differences between two texts, at a cost that follows their length.

difflib takes quadratic time or worse, which is seconds for a document of tables. This is a
patience diff: it lines the texts up on their rare lines or words, then looks between those.
"""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from django.utils.html import escape
from django.utils.safestring import SafeString

PASSES = (1, 1, 12)  # how often an item may occur, in each pass, and still be matched
MOST_MARKED = 20_000  # changed characters; after that, whole lines are marked and not words

Piece = tuple[str, str]
"""An HTML tag (del, ins or span) and its text."""


class Hunk(NamedTuple):
    """`old[start:end]` became `new[new_start:new_end]`."""

    start: int
    end: int
    new_start: int
    new_end: int


def hunks(old: Sequence[str], new: Sequence[str]) -> Iterator[Hunk]:
    """
    >>> list(hunks("abcd", "aXcde"))
    [Hunk(start=1, end=2, new_start=1, new_end=2), Hunk(start=4, end=4, new_start=4, new_end=5)]
    """
    return _narrow(old, new, Hunk(0, len(old), 0, len(new)), PASSES)


def _narrow(
    old: Sequence[str], new: Sequence[str], hunk: Hunk, passes: Sequence[int]
) -> Iterator[Hunk]:
    start, end, new_start, new_end = hunk
    while start < end and new_start < new_end and old[start] == new[new_start]:
        start, new_start = start + 1, new_start + 1
    while start < end and new_start < new_end and old[end - 1] == new[new_end - 1]:
        end, new_end = end - 1, new_end - 1
    if passes and start < end and new_start < new_end:
        matches = _matches(old[start:end], new[new_start:new_end], passes[0])
        for at, new_at in [*((start + a, new_start + b) for a, b in matches), (end, new_end)]:
            yield from _narrow(old, new, Hunk(start, at, new_start, new_at), passes[1:])
            start, new_start = at + 1, new_at + 1
    elif start < end or new_start < new_end:
        yield Hunk(start, end, new_start, new_end)


def _matches(old: Sequence[str], new: Sequence[str], most: int) -> list[tuple[int, int]]:
    """The longest common subsequence of the items that occur at most `most` times in each."""
    counts, places = Counter(old), defaultdict(list)
    for place, item in enumerate(new):
        places[item].append(place)
    # ends[n] is the earliest place in `new` at which a subsequence of n + 1 items can end.
    ends: list[int] = []
    last_of_length: dict[int, tuple[int, int]] = {}
    previous = {}
    for at, item in enumerate(old):
        if counts[item] <= most and len(places[item]) <= most:
            for place in reversed(places[item]):
                length = bisect_left(ends, place)
                ends[length : length + 1] = [place]
                previous[at, place] = last_of_length.get(length)
                last_of_length[length + 1] = at, place
    found, match = [], last_of_length.get(len(ends))
    while match:
        found.append(match)
        match = previous[match]
    return found[::-1]


def words(old: str, new: str) -> Iterator[Piece]:
    """Both texts in full, with the words that differ marked."""
    olds, news = (re.findall(r"\S+|\s+", text) for text in (old, new))
    done = 0
    for start, end, new_start, new_end in hunks(olds, news):
        yield "span", "".join(olds[done:start])
        yield "del", "".join(olds[start:end])
        yield "ins", "".join(news[new_start:new_end])
        done = end
    yield "span", "".join(olds[done:])


def lines(old: str, new: str) -> Iterator[Piece]:
    """Only the lines that differ, with a line of context on each side."""
    olds, news = ([f"{line}\n" for line in text.splitlines()] for text in (old, new))
    done, marked = 0, 0
    for start, end, new_start, new_end in hunks(olds, news):
        between = olds[done:start]
        if not marked:
            between = between[-1:]
        elif len(between) > 2:
            between = [between[0], "⋯\n", between[-1]]
        yield "span", "".join(between)
        for before, after in _in_pairs(olds[start:end], news[new_start:new_end]):
            yield from words(before, after) if marked < MOST_MARKED else _whole(before, after)
            marked += len(before) + len(after)
        done = end
    yield "span", "".join(olds[done : done + 1])


def _in_pairs(olds: list[str], news: list[str]) -> Iterable[tuple[str, str]]:
    """Line by line if they pair off, as the rows of a table do."""
    if len(olds) == len(news):
        return zip(olds, news, strict=True)
    return [("".join(olds), "".join(news))]


def _whole(old: str, new: str) -> list[Piece]:
    return [("del", old), ("ins", new)]


def as_html(pieces: Iterable[Piece], without: str = "") -> SafeString:
    tags = (f"<{tag}>{escape(text)}</{tag}>" for tag, text in pieces if text and tag != without)
    return SafeString("".join(tags))
