"""Reads the words in headings, keys and names: what they count, and how many."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple, TypeVar

Value = TypeVar("Value")

LONGEST = 100  # characters

# The words for each kind of column, from the most certain to the least.
_MULTIPLIER = "multiplier payout mult multi coefficient prize pay odd x reward coef coeff"
_PICKS = "pick gem diamond star reveal revealed click step hit tile opened safe cell"
ROLES = {
    "mines": ["mine", "bomb"],
    "picks": _PICKS.split(),
    "multiplier": _MULTIPLIER.split(),
    "grid": ["grid"],
}
_NUMBERS = "zero one two three four five six seven eight nine ten"
_SPELLED = {word: str(number) for number, word in enumerate(_NUMBERS.split()) if number}
_SPELLED |= {"first": "1", "second": "2", "third": "3"}
_FILLERS = {"count", "num", "number", "of", "n", "no", "found", "picked", "total"}
_COUNT = re.compile(
    r"(?:([^\W\d]+):?[ _]?)?#?([0-9]{1,4})(?:[.,]0+|st|nd|rd|th)?(?: safe(?= ))?(?: ?([^\W\d]+))?"
)
_WORD = re.compile(r"[A-Z]+s?(?![a-z])|[A-Z]?[a-z]+|[0-9]+(?:[.,–-][0-9]+)*%?")
GRID = re.compile(r"(?<![0-9.])[0-9]{1,2} ?[xX×] ?[0-9]{1,2}(?![0-9.])")
_PICTURES = str.maketrans({"💣": " mines ", "💎": " gems "})


class Count(NamedTuple):
    number: int
    axis: str = ""  # mines or picks, if it says


def _cached_if_short(read: Callable[[str], Value]) -> Callable[[str], Value]:
    """An `lru_cache` that skips long cells, so that a visitor cannot fill memory through it."""
    cached = lru_cache(maxsize=4096)(read)
    return lambda text: cached(text) if len(text) <= LONGEST else read(text)


@_cached_if_short
def split(text: str) -> tuple[str, ...]:
    """
    >>> split("REWARD_1_MINES"), split("safePicks")
    (('reward', '1', 'mine'), ('safe', 'pick'))
    """
    return tuple(w.lower().removesuffix("s") for w in _WORD.findall(text.translate(_PICTURES)))


def best_named(role: str, items: Iterable[Value], name_of: Callable[[Value], str]) -> list[Value]:
    """The items whose names have the most certain word for this kind of column."""
    named = [(item, set(split(name_of(item)))) for item in items]
    for word in ROLES[role]:
        if best := [item for item, words in named if word in words]:
            return best
    return []


def names(role: str, text: str) -> bool:
    return not set(ROLES[role]).isdisjoint(split(text))


def axes(text: str) -> list[str]:
    """Which of mines and picks the text names, in its order."""
    return [axis for word in split(text) for axis in ("mines", "picks") if word in ROLES[axis]]


def other_axis(axis: str) -> str:
    return "picks" if axis == "mines" else "mines"


@_cached_if_short
def count(cell: str) -> int | None:
    """3, "3.0", "3 mines" or "3rd pick"."""
    match = _COUNT.fullmatch(cell.translate(_PICTURES).strip()) if len(cell) <= LONGEST else None
    if not match or any(word and not axes(word) for word in (match[1], match[3])):
        return None
    return int(match[2])


def field_axis(key: str) -> str:
    """Whether a record's key means just "mines" or just "picks".

    >>> field_axis("mineCount"), field_axis("maxMines")
    ('mines', '')
    """
    named = axes(key)
    is_plain = len(named) == sum(word not in _FILLERS for word in split(key))
    return named[0] if is_plain and len(set(named)) == 1 else ""


@_cached_if_short
def mentioned(text: str) -> Count | None:
    """The one count of mines, or else of picks, in a name, a heading or a comment.

    >>> mentioned("5x5 with 3 mines, 22 gems"), mentioned("1 or 3 mines")
    (Count(number=3, axis='mines'), None)
    """
    words = ["", "", *(_SPELLED.get(w, w) for w in split(GRID.sub(" grid ", text))), ""]
    # Look for the number before its word, then after it.
    for axis, side in (("mines", -1), ("mines", 1), ("picks", -1), ("picks", 1)):
        places = [at + side for at, word in enumerate(words) if word in ROLES[axis]]
        places = [at for at in places if words[at].isdigit() and len(words[at]) <= 3]
        if side == -1:  # in "gems 2 mines 3", the 2 belongs to the gems
            places = [at for at in places if not axes(words[at - 1]) or words[at - 2].isdigit()]
        if numbers := {int(words[at]) for at in places}:
            is_one = len(numbers) == 1 and words[places[0] - 1] not in ("or", "to", "and")
            return Count(numbers.pop(), axis) if is_one else None
    return None


def mines_in(text: str) -> int | None:
    found = mentioned(text)
    return found.number if found and found.axis == "mines" else None


def grid_in(text: str) -> str:
    return match[0] if (match := GRID.search(text)) else ""


def _says(name: str, pattern: str) -> bool:
    return bool(re.search(rf"\b({pattern})\b", " ".join(split(name))))


def is_fair(name: str) -> bool:
    return _says(name, "fair|true|raw|theoretical|(no|before|without|zero) (house )?edge")


def is_paid(name: str) -> bool:
    return _says(name, r"paid|actual|offered|(after|with) (\w+ ){0,3}edge")


def is_multiplier(name: str) -> bool:
    return names("multiplier", name) or is_paid(name) or is_fair(name)


def is_full_clear(name: str) -> bool:
    return _says(name, "all|full|clear|perfect|max|maximum")


def is_another_games(name: str) -> bool:
    games = "plinko|keno|tower|dice|wheel|crash|slot|roulette|limbo|chicken"
    return _says(name, games) and not names("mines", name)


def is_summary(text: str) -> bool:
    return bool(re.match(r"total|sum|average|mean|note", text, re.IGNORECASE))
