"""Tags that put a game's uploaded art on its table or a replay."""

from typing import Any

from django import template
from django.urls import reverse
from django.utils.html import format_html

from games.catalog import art
from games.engines import Engine
from games.models import Game

register = template.Library()


@register.inclusion_tag("art.html", takes_context=True)
def art_stylesheets(context: Any, game: Game, engine: Engine | None) -> dict[str, Any]:
    keys = art.shown(context["request"], game, engine)
    return {"keys": keys.values(), "url": reverse("art", query=keys)}


@register.simple_tag(takes_context=True)
def art_attribute(context: Any, game: Game, engine: Engine | None) -> str:
    keys = art.shown(context["request"], game, engine)
    return format_html('data-art="{}"', " ".join(keys)) if keys else ""
