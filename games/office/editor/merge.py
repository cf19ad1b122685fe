"""Three-way merge of a text, line by line."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple


class Edit(NamedTuple):
    """The base's lines from `start` up to `end` become `lines`."""

    start: int
    end: int
    lines: list[str]


class Passage(NamedTuple):
    """A stretch of the merged text, as each side would have it."""

    mine: list[str]
    theirs: list[str]


def passages(base: str, mine: str, theirs: str) -> list[Passage]:
    r"""The two sides of a passage differ only where both edited the same lines.

    >>> merged = passages("a\nb", "A\nb", "a\nB\nc")
    >>> [line for passage in merged for line in passage.mine]
    ['A', 'B', 'c']
    """
    lines = base.split("\n")
    own, other = (list(_edits(lines, text.split("\n"))) for text in (mine, theirs))
    merged, done = [], 0
    for start, end, edits in _overlapping([*own, *other]):
        sides = ([edit for edit in edits if edit in side] for side in (own, other))
        versions = Passage(*(_applied(lines, start, end, side) for side in sides))
        untouched = lines[done:start]
        merged += [Passage(untouched, untouched), _reconciled(lines[start:end], versions)]
        done = end
    return [*merged, Passage(lines[done:], lines[done:])]


def _edits(base: list[str], new: list[str]) -> Iterator[Edit]:
    for tag, start, end, first, last in SequenceMatcher(None, base, new).get_opcodes():
        if tag == "equal":
            continue
        if end - start != last - first:
            yield Edit(start, end, new[first:last])
            continue
        # Rewritten line for line, so each can be merged by itself.
        for at, line in enumerate(new[first:last], start):
            if line != base[at]:
                yield Edit(at, at + 1, [line])


def _overlapping(edits: list[Edit]) -> list[tuple[int, int, list[Edit]]]:
    groups: list[tuple[int, int, list[Edit]]] = []
    for edit in sorted(edits):
        start, end, members = groups[-1] if groups else (-1, -1, [])
        if edit.start < end or edit.start == edit.end == start == end:
            groups[-1] = start, max(end, edit.end), members + [edit] * (edit not in members)
        else:
            groups.append((edit.start, edit.end, [edit]))
    return groups


def _applied(base: list[str], start: int, end: int, edits: list[Edit]) -> list[str]:
    lines = []
    for edit in edits:
        lines += base[start : edit.start] + edit.lines
        start = edit.end
    return lines + base[start:end]


def _reconciled(base: list[str], versions: Passage) -> Passage:
    mine, theirs = versions
    if theirs in (base, mine):
        return Passage(mine, mine)
    if mine == base:
        return Passage(theirs, theirs)
    if base:
        return versions
    # Both only added lines here, so neither need give way.
    shorter, longer = sorted(versions, key=len)
    both = longer if longer[: len(shorter)] == shorter else theirs + mine
    return Passage(both, both)
