"""Filters and tags that every template has."""

import re
import uuid
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import wraps
from typing import Any

from django import template
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from accounts import locales, money
from accounts.guests import Guest
from games.catalog import art, languages, search_engines, texts
from games.engines import Engine
from games.lib import figures, markdown, wording
from games.models import DamagedRecord, DemoLink, Game, Round
from games.privacy import links
from games.table import devices

register = template.Library()


def _localised(figure: Callable[..., str]) -> Callable[..., str]:
    @wraps(figure)
    def localised(*args: Any) -> str:
        return locales.number(figure(*args))

    return localised


register.filter("cash", money.cash)
register.filter("exact", money.exact)
register.filter("net", money.net)
register.filter("win", money.win)
register.filter("chance", wording.chance)
register.filter("counted", wording.counted)
register.filter("grouped", wording.grouped)
register.filter("option", wording.option)
register.filter("worded", wording.worded)
register.filter("number", locales.number)
register.filter("fixed", _localised(figures.fixed))
register.filter("odds", figures.odds)
register.filter("percent", _localised(figures.percent))
register.filter("multiplier", _localised(figures.multiplier))
register.filter("rtp", _localised(figures.rtp))
register.filter("times", _localised(figures.times))
register.filter("markdown", markdown.to_html)
register.simple_tag(texts.to_html, name="game_text")


register.simple_tag(lambda: locales.current(), name="current_locale")
register.simple_tag(locales.notation, name="notation")
register.simple_tag(links.privacy_url)


@register.filter
def get(mapping: Mapping[str, str], key: str) -> str:
    """For a field whose name is in a variable."""
    return mapping.get(key, "")


@register.filter
def verify_url(round: Round) -> str:
    """The verifier, filled in but for the hash: only the player's own copy proves anything."""
    query = {
        "server_seed": round.server_seed,
        "client_seed": round.client_seed,
        "round": round.number,
        "engine": round.engine,
        "picks": round.pick_count,
        "rtp": figures.rtp(round.rtp),
        "bet": money.decimal(round.bet),
        "payout": money.decimal(round.payout or 0),
    }
    with suppress(DamagedRecord):
        query |= round.engine_app.as_typed(round.terms.board)
        query["draws"] = ",".join(str(pick["draw"]) for pick in round.picks)
    return reverse("verify", query=query)


@register.simple_tag
def stylesheets(names: str, engine: Engine | None = None) -> str:
    """The site's own, by their names under css/, and then the engine's."""
    paths = [f"css/{name}.css" for name in names.split()]
    paths += engine.styles if engine else ()
    return format_html_join("\n", '<link rel="stylesheet" href="{}">', ([static(p)] for p in paths))


@register.inclusion_tag("art.html", takes_context=True)
def art_stylesheets(context: Any, game: Game, engine: Engine | None) -> dict[str, Any]:
    keys = art.shown(context["request"], game, engine)
    return {"keys": keys.values(), "url": reverse("art", query=keys)}


@register.simple_tag(takes_context=True)
def art_attribute(context: Any, game: Game, engine: Engine | None) -> str:
    keys = art.shown(context["request"], game, engine)
    return format_html('data-art="{}"', " ".join(keys)) if keys else ""


@register.simple_tag
def icon(name: str) -> str:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>',
        static("img/icons.svg"),
        name,
    )


@register.simple_tag
def thead(*headings: str) -> str:
    """A table's row of headings. An empty one is left out."""
    cells = format_html_join("", '<th scope="col">{}</th>', ([each] for each in headings if each))
    return format_html("<thead><tr>{}</tr></thead>", cells)


@register.filter
def emphasised(text: str) -> str:
    """Words between asterisks stand out."""
    return SafeString(re.sub(r"\*([^*]+)\*", r"<em>\1</em>", escape(text)))


@register.inclusion_tag("link_preview.html", takes_context=True)
def link_preview(context: Any, title: str, description: str, game: Game | None = None) -> Any:
    absolute = context["request"].build_absolute_uri
    return {
        "site": context["studio"].name,
        "title": title,
        "description": description
        or _("A free demo from %(studio)s.") % {"studio": context["studio"].name},
        "url": absolute(context["request"].path),
        "image": absolute(search_engines.preview_image(game)),
    }


@register.simple_tag
def page_url(name: str, is_framed: bool) -> str:
    return languages.carried(reverse(name)) if is_framed else reverse(name)


@register.simple_tag
@locales.cached(maxsize=64)
def currency_options() -> str:
    own = locales.current().currency
    codes = sorted({*languages.currencies_in_use(), own})
    marked = ((" selected" * (code == own), code) for code in codes)
    return format_html_join("", "<option{}>{}</option>", marked)


@register.simple_tag
def device_link(guest_id: uuid.UUID, demo: DemoLink | None) -> str:
    return devices.Link.to(Guest(guest_id), [demo] if demo else []).path
