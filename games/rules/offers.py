"""The boards that a game offers, and the set-up by which a player chooses one."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from games.rules.errors import BadBoard, RuleError
from games.rules.rounds import Board

MOST_LINES = 100

Line = TypeVar("Line")

Setup = tuple[Any, ...]
"""A value for each of an engine's choices, in order: ("5x5", 3)."""


@dataclass(frozen=True)
class Offer:
    boards: Mapping[Setup, Board]
    defaults: tuple[Setup, ...] = ()  # the set-up that each first choice starts on

    def options(self, chosen: Setup) -> list[Any]:
        """The values that the next choice can take, after those in `chosen`."""
        return list(dict.fromkeys(setup[len(chosen)] for setup in self._starting(chosen)))

    def complete(self, chosen: Setup, old: Setup = ()) -> Setup:
        """Fill in the remaining choices: from `defaults`, or from `old`, or the first offered."""
        if chosen in self.boards:
            return chosen
        candidates = self._starting(chosen)
        preferred = (*self.defaults, chosen + old[len(chosen) :])
        return next((setup for setup in preferred if setup in candidates), candidates[0])

    def has(self, chosen: Setup) -> bool:
        return chosen in self.boards or bool(self._starting(chosen))

    def nearest(self, wanted: Setup) -> Setup | None:
        """The offered set-up that keeps the most leading choices; None if it would keep none."""
        while wanted and not self.has(wanted):
            wanted = wanted[:-1]
        return self.complete(wanted) if wanted else None

    def named(self, text: str) -> Setup:
        """The set-up that starts with these words, such as "5x5 3", or else the first one."""
        words = text.split()
        named = (each for each in self.boards if list(map(str, each[: len(words)])) == words)
        return self.complete(next(named, next(iter(self.boards)))[: len(words) or 1])

    def _starting(self, chosen: Setup) -> list[Setup]:
        return [setup for setup in self.boards if setup[: len(chosen)] == chosen]


class Converted(NamedTuple):
    """Set-ups that were pasted, as the plain lines that are stored."""

    text: str
    left_out: list[str]  # each row or column that was not used, for staff to see


class Mend(NamedTuple):
    """A rewriting of refused set-ups, which staff can accept with one click."""

    label: str  # on its button
    text: str  # all the set-ups, mended


def mend_lines(label: str, text: str, mend: Callable[[str], str]) -> list[Mend]:
    """`mend` returns its line, rewritten, or "" to drop it. A line that it cannot read stays."""
    lines = []
    for line in text.splitlines()[: 2 * MOST_LINES]:
        mended = line.strip()
        with suppress(RuleError):
            mended = mended and mend(mended)
        lines += [line] if mended == line.strip() else [mended] if mended else []
    lines += text.splitlines()[2 * MOST_LINES :]
    return [] if lines == text.splitlines() else [Mend(label, "\n".join(lines))]


def read_lines(
    text: str, read: Callable[[str], tuple[str, Line]], noun: str, example: str
) -> Iterator[Line]:
    """Parse each line with `read`, which returns a unique name and a value. Yields the values."""
    names: set[str] = set()
    for number, line in enumerate(text.splitlines(), start=1):
        if not line.strip():
            continue
        try:
            name, value = read(line.strip())
        except RuleError as error:
            raise BadBoard(f"Line {number}: {error}") from error
        if name in names:
            raise BadBoard(f"Line {number}: {name} is listed twice.")
        if len(names) == MOST_LINES:
            raise BadBoard(f"A game can list up to {MOST_LINES} lines.")
        names.add(name)
        yield value
    if not names:
        raise BadBoard(f"List at least one {noun}, such as {example}.")
