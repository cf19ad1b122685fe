"""Three-way merge of a text, line by line."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from games.office.merging import diff

WordPairs = set[tuple[str, str]]


class Edit(NamedTuple):
    """The base's lines from `start` up to `end` become `lines`."""

    start: int
    end: int
    lines: list[str]


class Passage(NamedTuple):
    """A stretch of the text: as it was, and as each side would have it after the merge."""

    base: list[str]
    mine: list[str]
    theirs: list[str]

    @property
    def clashes(self) -> bool:
        return self.mine != self.theirs


def passages(base: str, mine: str, theirs: str, keep_both: bool = False) -> list[Passage]:
    r"""A passage clashes only where both sides edited the same lines.

    Lines that both added at one spot clash too. With `keep_both` they all stay, unless they may
    be two versions of one thing.

    >>> merged = passages("a\nb", "A\nb", "a\nB\nc")
    >>> [line for passage in merged for line in passage.mine]
    ['A', 'B', 'c']
    """
    lines, my_lines, their_lines = (
        text.split("\n") if text else [] for text in (base, mine, theirs)
    )
    merged, done = [], 0
    for start, end, sides in _overlapping(_edits(lines, my_lines), _edits(lines, their_lines)):
        if untouched := lines[done:start]:
            merged.append(Passage(untouched, untouched, untouched))
        old = lines[start:end]
        own, other = (_applied(lines, start, end, side) for side in sides)
        # A side that left these lines alone takes the other's edit.
        merged.append(Passage(old, other if own == old else own, own if other == old else other))
        done = end
    merged.append(Passage(lines[done:], lines[done:], lines[done:]))
    return list(_with_both_additions(merged)) if keep_both and base else merged


def _edits(base: list[str], new: list[str]) -> Iterator[Edit]:
    """As small as they can safely be, so that a clash takes in no more than it must."""
    for start, end, new_start, new_end in diff.hunks(base, new):
        olds, news = base[start:end], new[new_start:new_end]
        # A section added or removed beside an edited paragraph is an edit of its own.
        if len(news) > len(olds) > 0:
            first, last = _counterpart(olds, news)
            edits = [
                Edit(start, start, news[:first]),
                *_line_by_line(start, olds, news[first:last]),
                Edit(end, end, news[last:]),
            ]
        elif len(olds) > len(news) > 0:
            first, last = _counterpart(news, olds)
            edits = [
                Edit(start, start + first, []),
                *_line_by_line(start + first, olds[first:last], news),
                Edit(start + last, end, []),
            ]
        else:
            edits = _line_by_line(start, olds, news)
        yield from (edit for edit in edits if edit.lines != base[edit.start : edit.end])


def _counterpart(shorter: list[str], longer: list[str]) -> tuple[int, int]:
    """The slice of `longer` that stands for `shorter`: all but unrelated lines at its ends."""
    known, first, last = _word_pairs(shorter), 0, len(longer)
    while last - first > len(shorter) and not _resembles(longer[last - 1], known):
        last -= 1
    while last - first > len(shorter) and not _resembles(longer[first], known):
        first += 1
    return first, last


def _line_by_line(start: int, olds: list[str], news: list[str]) -> list[Edit]:
    if len(olds) != len(news):
        return [Edit(start, start + len(olds), news)]
    return [Edit(at, at + 1, [line]) for at, line in enumerate(news, start)]


def _word_pairs(lines: Sequence[str]) -> WordPairs:
    """Neighbouring words. Any two texts share single words, but few of these."""
    worded = filter(None, (re.findall(r"\w+", line.casefold()) for line in lines))
    return {pair for words in worded for pair in pairwise(["", *words, ""])}


def _resembles(line: str, known: WordPairs) -> bool:
    own = _word_pairs([line])
    return bool(own) and 3 * len(own & known) >= len(own)


def _overlapping(*sides: Iterator[Edit]) -> list[tuple[int, int, list[list[Edit]]]]:
    """Each range of the base that was edited, with each side's edits in it."""
    groups: list[tuple[int, int, list[list[Edit]]]] = []
    for edit, side in sorted((edit, side) for side, edits in enumerate(sides) for edit in edits):
        start, end, members = groups[-1] if groups else (-1, -1, [])
        adds_at_the_same_spot = edit.start == edit.end == start == end
        if edit.start < end or adds_at_the_same_spot:
            groups[-1] = start, max(end, edit.end), members
        else:
            groups.append((edit.start, edit.end, [[] for _ in sides]))
        groups[-1][2][side].append(edit)
    return groups


def _applied(base: list[str], start: int, end: int, edits: list[Edit]) -> list[str]:
    lines = []
    for edit in edits:
        lines += base[start : edit.start] + edit.lines
        start = edit.end
    return lines + base[start:end]


def _with_both_additions(merged: list[Passage]) -> Iterator[Passage]:
    for index, passage in enumerate(merged):
        base, mine, theirs = passage
        # Beside a clash, they may be the rest of two rewrites of one paragraph.
        nearby = sum(each.clashes for each in merged[max(index - 1, 0) : index + 2])
        if passage.clashes and not base and nearby == 1:
            known = _word_pairs(theirs)
            if not any(_resembles(line, known) for line in mine):
                passage = Passage(base, theirs + mine, theirs + mine)
        yield passage
