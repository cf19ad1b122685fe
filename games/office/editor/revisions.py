"""A game's revisions, and what changed between two of them, written for people."""

import difflib
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from django.contrib.contenttypes.models import ContentType
from django.utils.text import capfirst

from accounts import money
from games import engines
from games.lib import figures
from games.models import Game, Image

PAGE_FIELDS = (
    *("title", "slug", "tagline", "designer", "state", "published"),
    *("position", "cover", "demo_url"),
    *("how_it_plays", "design_document", "scene_colour", "tile_colour", "round_over_delay"),
)
MATHS_FIELDS = (
    *("engine", "rtp", "grids", "default_grid"),
    *("min_bet", "max_bet", "max_win", "big_win_multiplier"),
)
FIELDS = (*PAGE_FIELDS, *MATHS_FIELDS)
MATHS_PERMISSION = "games.change_game_maths"

CONTEXT_LINES = 1
LONGEST_WORD_DIFF = 3000  # characters; comparing word by word is quadratic


def _picture(key: str) -> str:
    """Its key tells apart two files of one name."""
    if not key:
        return "None"
    name = Image.objects.filter(key=key).values_list("name", flat=True).first()
    return f"{name} ({key[:8]})"


_WRITERS: dict[str, Callable[[Any], str]] = {
    "engine": lambda label: str(getattr(engines.find(label), "verbose_name", label)),
    "rtp": lambda rtp: Game(rtp=rtp).rtp_shown,
    "position": lambda position: "None" if position is None else str(position),
    "cover": _picture,
    "min_bet": money.exact,
    "max_bet": money.exact,
    "max_win": money.exact,
    "big_win_multiplier": lambda multiplier: f"{figures.multiplier(multiplier)}×",
    "published": lambda published: "Yes" if published else "No",
}

Piece = tuple[str, str]
"""A tag (del, ins or span) and its text."""


class Change(NamedTuple):
    name: str
    label: str
    pieces: list[Piece]


def latest(game: Game) -> Any:
    return game.history.order_by("-history_id").first()


def version(game: Game, revision_id: str) -> Game | None:
    is_id = re.fullmatch(r"[0-9]{1,9}", revision_id)
    revision = game.history.filter(history_id=revision_id).first() if is_id else None
    return revision.instance if revision else None


def take_turn() -> None:
    """Within a transaction: of two saves at once, the second waits and then sees the first."""
    # A row that always exists, since a new game has none of its own to lock.
    kind = ContentType.objects.get_for_model(Game)
    ContentType.objects.select_for_update(no_key=True).get(pk=kind.pk)


def save(game: Game, user: Any, reason: str | None = None, **details: str) -> Any:
    """Save the game, and return its new revision."""
    # django-simple-history reads these two when it writes the revision.
    vars(game).update(_history_user=user, _change_reason=reason)
    game.save()
    revision = latest(game)
    vars(revision).update(author=user.get_username(), **details)
    revision.save()
    return revision


def changes(old: Game, new: Game, names: Iterable[str] = FIELDS) -> list[Change]:
    return [
        Change(name, label(name), list(_diff(written(old, name), written(new, name))))
        for name in names
        if getattr(old, name) != getattr(new, name)
    ]


def label(name: str) -> str:
    return str(capfirst(Game._meta.get_field(name).verbose_name))  # type: ignore[union-attr]


def written(game: Game, name: str) -> str:
    if display := getattr(game, f"get_{name}_display", None):
        return str(display())
    return _WRITERS.get(name, str)(getattr(game, name))


def _diff(old: str, new: str) -> Iterator[Piece]:
    olds, news = old.splitlines(), new.splitlines()
    groups = difflib.SequenceMatcher(None, olds, news).get_grouped_opcodes(CONTEXT_LINES)
    for index, group in enumerate(groups):
        if index:
            yield "span", "⋯\n"
        for _, old_from, old_to, new_from, new_to in group:
            before = "".join(f"{line}\n" for line in olds[old_from:old_to])
            after = "".join(f"{line}\n" for line in news[new_from:new_to])
            yield from (piece for piece in _word_diff(before, after) if piece[1])


def _word_diff(old: str, new: str) -> Iterator[Piece]:
    is_short = len(old) + len(new) <= LONGEST_WORD_DIFF
    olds, news = (re.findall(r"\S+|\s+", text) if is_short else [text] for text in (old, new))
    matcher = difflib.SequenceMatcher(None, olds, news, autojunk=False)
    for tag, old_from, old_to, new_from, new_to in matcher.get_opcodes():
        if tag == "equal":
            yield "span", "".join(news[new_from:new_to])
        else:
            yield "del", "".join(olds[old_from:old_to])
            yield "ins", "".join(news[new_from:new_to])
