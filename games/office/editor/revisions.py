"""Writing and reading a game's revisions, and saying what changed between two of them."""

from collections.abc import Callable, Iterable
from itertools import chain
from typing import Any

from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils.text import capfirst

from accounts import money
from games import engines
from games.lib import figures
from games.models import Game, Image
from games.office.editor.conflicts import Change
from games.office.editor.fields import ART

TRANSLATED_FIELDS = tuple(chain(*zip(Game.TRANSLATED_TAGLINES, Game.TRANSLATED_RULES, strict=True)))
DATES = ("design_created", "design_modified")
PAGE_FIELDS = (
    *("title", "slug", "tagline", "designer", "state", "published", "cover", "position"),
    *("demo_url", "how_it_plays", "design_document", "scene_colour", "tile_colour"),
    *("round_over_delay", "reveal_map", "art", "takes_notes", *DATES, *TRANSLATED_FIELDS),
)
MATHS_FIELDS = (
    *("engine", "rtp", "grids", "default_grid"),
    *("min_bet", "max_bet", "max_win", "big_win_multiplier"),
)
FIELDS = (*PAGE_FIELDS, *MATHS_FIELDS)
MATHS_PERMISSION = "games.change_game_maths"
REVISIONS_SEARCHED = 100


def of_game(game_id: int | None) -> Any:
    """The newest first. Revisions outlive their game."""
    return Game.history.filter(id=game_id).order_by("-history_id")


def latest_id(game_id: int | None) -> int | None:
    found: int | None = of_game(game_id).values_list("history_id", flat=True).first()
    return found


def last_to_change(game: Game, name: str) -> str | None:
    """Who gave this field its present value, if that was recent."""
    author = None
    for value, saved_by in of_game(game.pk).values_list(name, "author")[:REVISIONS_SEARCHED]:
        if value != getattr(game, name):
            return author
        author = saved_by
    return None


def save(
    request: HttpRequest,
    model_admin: Any,
    game: Game,
    stored: Game | None = None,
    expected_id: int | None = None,
    reason: str | None = None,
) -> bool:
    """Add a game, or change `stored` into it. False if someone has saved since `expected_id`."""
    labels = [change.label for change in changes(stored, game)] if stored else []
    if stored and not labels:
        return True
    typed_reason = request.POST.get("reason", "").replace("\0", "").strip()
    try:
        with transaction.atomic():  # on SQLite this stops all play, so it only writes
            Game.objects.select_for_update(no_key=True).filter(pk=game.pk or 0).exists()
            if latest_id(game.pk) != expected_id:
                return False
            game.save()
            Game.history.filter(history_id=latest_id(game.pk)).update(
                history_user=request.user,
                author=request.user.get_username(),
                history_change_reason=reason or typed_reason or None,
                draft=draft_id(request),
            )
            if stored:
                model_admin.log_change(request, game, [{"changed": {"fields": labels}}])
            else:
                model_admin.log_addition(request, game, [{"added": {}}])
    except IntegrityError:
        if Game.objects.filter(slug=game.slug).exclude(pk=game.pk).exists():
            return False  # another game has just taken the slug
        raise
    return True


def draft_id(request: HttpRequest) -> str:
    """Of the browser's draft that was posted. See draft.js."""
    return "".join(filter(str.isdecimal, request.POST.get("draft", "")[:32]))


def changes(old: Any, new: Any, names: Iterable[str] = FIELDS) -> list[Change]:
    """Each is a game or a revision."""
    return [
        Change(label(name), display_value(name, before), display_value(name, after))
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
    filled = (field for field in ART.values() if field.slot in keys)
    named = (f"{field.label}: {_image_name(keys[field.slot])}" for field in filled)
    return "\n".join(named) or "None"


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
