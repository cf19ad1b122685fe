"""Writing and reading a game's revisions, and saying what changed between two of them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any, NamedTuple

from django.db import IntegrityError, transaction
from django.utils.safestring import SafeString
from django.utils.text import capfirst

from accounts import money
from games import engines
from games.lib import figures
from games.models import Game, Image
from games.office.editor import art
from games.office.merging import diff

TRANSLATED_FIELDS = tuple(chain(*zip(Game.TRANSLATED_TAGLINES, Game.TRANSLATED_RULES, strict=True)))
PAGE_FIELDS = (
    *("title", "slug", "tagline", "designer", "state", "published"),
    *("position", "cover", "demo_url"),
    *("how_it_plays", "design_document", "scene_colour", "tile_colour", "round_over_delay"),
    "reveal_map",
    "art",
    "takes_notes",
    *TRANSLATED_FIELDS,
)
MATHS_FIELDS = (
    *("engine", "rtp", "grids", "default_grid"),
    *("min_bet", "max_bet", "max_win", "big_win_multiplier"),
)
FIELDS = (*PAGE_FIELDS, *MATHS_FIELDS)
MATHS_PERMISSION = "games.change_game_maths"

Revision = Any  # django-simple-history makes this model at run time


class Outdated(Exception):
    """Someone else has saved since this request read what it is changing."""


class Change(NamedTuple):
    name: str
    label: str
    old: str
    new: str

    def as_html(self) -> SafeString:
        return diff.as_html(diff.lines(self.old, self.new))


def of_game(game_id: int | None) -> Any:
    """The newest first. Revisions outlive their game."""
    return Game.history.filter(id=game_id).order_by("-history_id")


def latest_id(game_id: int | None) -> int | None:
    found: int | None = of_game(game_id).values_list("history_id", flat=True).first()
    return found


@contextmanager
def locked(game_id: int | None, expected_id: int | None) -> Iterator[None]:
    """A transaction for changing a game. Raises `Outdated` unless that is its latest revision.

    On SQLite this stops all play, so validate, merge and render before it.
    """
    try:
        with transaction.atomic():
            Game.objects.select_for_update(no_key=True).filter(pk=game_id or 0).exists()
            if latest_id(game_id) != expected_id:
                raise Outdated
            yield
    except IntegrityError as error:
        if "slug" in str(error):  # another game has just taken it
            raise Outdated from error
        raise


def save(game: Game, user: Any, reason: str | None = None, **details: Any) -> None:
    """Call it within `locked`. The details are fields of `RevisionDetails`."""
    game.save()
    Game.history.filter(history_id=latest_id(game.pk)).update(
        history_user=user, author=user.get_username(), history_change_reason=reason, **details
    )


def changes(old: Revision, new: Revision, names: Iterable[str] = FIELDS) -> list[Change]:
    """Either may be a game instead."""
    return [
        Change(name, label(name), display_value(name, before), display_value(name, after))
        for name in names
        if (before := getattr(old, name)) != (after := getattr(new, name))
    ]


def label(name: str) -> str:
    return str(capfirst(Game._meta.get_field(name).verbose_name))  # type: ignore[union-attr]


def display_value(name: str, value: Any) -> str:
    """A stored value in the units and words that staff know."""
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if get_display := getattr(Game, f"get_{name}_display", None):
        return str(get_display(Game(**{name: value})))
    return _FORMATS.get(name, str)(value)


def _image_name(key: str) -> str:
    if not key:
        return "None"
    name = Image.objects.filter(key=key).values_list("name", flat=True).first()
    return f"{name} ({key[:8]})"  # two files may have one name


def _art(keys: dict[str, str]) -> str:
    slots = (slot for slot in art.slots().values() if slot.key in keys)
    return "\n".join(f"{slot.label}: {_image_name(keys[slot.key])}" for slot in slots) or "None"


_FORMATS: dict[str, Callable[[Any], str]] = {
    "engine": lambda label: str(getattr(engines.find(label), "verbose_name", label)),
    "rtp": lambda rtp: Game(rtp=rtp).rtp_shown,
    "position": lambda position: "None" if position is None else str(position),
    "cover": _image_name,
    "art": _art,
    "min_bet": money.exact,
    "max_bet": money.exact,
    "max_win": money.exact,
    "big_win_multiplier": lambda multiplier: f"{figures.multiplier(multiplier)}×",
}
