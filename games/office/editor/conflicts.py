"""One field of a save, merged with what was saved meanwhile."""

from typing import Any, NamedTuple

from games.models import Game
from games.office.editor import merge as lines
from games.office.editor import revisions


class Conflict(NamedTuple):
    name: str
    label: str
    versions: list[tuple[str, str]]  # mine and theirs, for each place where they clash
    chosen: str  # "mine", "theirs" or not yet


def merge(
    name: str, base: Game | None, mine: Any, latest: Any, choice: str | None
) -> tuple[Any, Conflict | None]:
    """The value to save, and the conflict if both changed the same thing.

    A `choice` such as "mine:12" holds only while revision 12, which it was made on, is the latest.
    """
    theirs = getattr(latest, name)
    if mine == theirs or (base and getattr(base, name) == mine):
        return theirs, None
    if base and getattr(base, name) == theirs:
        return mine, None

    side, _, seen = (choice or "").partition(":")
    chosen = side if seen == str(latest.history_id) and side in lines.Passage._fields else ""
    if base and isinstance(mine, str):
        passages = lines.passages(getattr(base, name), mine, theirs)
        mine, theirs = (
            "\n".join(line for part in parts for line in part)
            for parts in zip(*passages, strict=True)
        )
        if mine == theirs:
            return mine, None
        clashes = [tuple(map("\n".join, each)) for each in passages if each.mine != each.theirs]
    else:
        clashes = [(mine, theirs)]
    versions = [(_written(name, own), _written(name, other)) for own, other in clashes]
    value = theirs if chosen == "theirs" else mine
    return value, Conflict(name, revisions.label(name), versions, chosen)


def _written(name: str, value: Any) -> str:
    return revisions.written(Game(**{name: value}), name)
