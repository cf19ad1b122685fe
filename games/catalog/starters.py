"""The games that each engine brings with it."""

from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import translation

from games import engines
from games.engines import Engine
from games.models import Game


@transaction.atomic
def install_games() -> None:
    """They are published on a new site, and are drafts on an upgraded one."""
    # Revisions count too, so that a game which staff have deleted does not come back.
    known = {*Game.history.values_list("engine", flat=True).order_by().distinct()}
    known |= {*Game.objects.values_list("engine", flat=True)}
    for engine in engines.installed():
        if engine.label not in known:
            for starter in engine.starters:
                Game.objects.create(**_fields(engine, dict(starter)), published=not known)


def _fields(engine: Engine, starter: dict[str, Any]) -> dict[str, Any]:
    slug = starter.pop("slug")
    return {
        "slug": Game.objects.free_slug(slug),
        "engine": engine.label,
        "designer": "97 Plus",
        "state": Game.State.MATHS_COMPLETE,
        "how_it_plays": _text(engine, f"{slug}-rules"),
        "design_document": _text(engine, f"{slug}-design"),
        **_translations(engine, slug, starter.get("tagline", "")),
        **starter,
        "grids": engine.as_lines(starter.get("grids", "")).text,
    }


def _translations(engine: Engine, slug: str, tagline: str) -> dict[str, str]:
    """A tagline's are in the catalogs, and those of the rules in texts/<slug>-rules.<code>.md."""
    fields = {}
    for code, _ in settings.LANGUAGES:
        if (rules := Game.field_in(code, "how_it_plays")) != "how_it_plays":
            with translation.override(code):
                translated = translation.gettext(tagline)
            fields[Game.field_in(code, "tagline")] = translated if translated != tagline else ""
            fields[rules] = _text(engine, f"{slug}-rules.{code}")
    return fields


def _text(engine: Engine, name: str) -> str:
    path = Path(engine.path, "texts", f"{name}.md")
    return path.read_text(encoding="utf-8").strip() if path.exists() else ""
