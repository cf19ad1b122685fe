"""Filters and tags that every template has."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django import template
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString

from accounts import money
from accounts.guests import Guest
from accounts.models import Wallet
from games.catalog import search_engines, texts
from games.engines import Engine
from games.lib import figures, markdown
from games.models import DamagedRecord, Game, Round
from games.table import devices

register = template.Library()

register.filter("cash", money.cash)
register.filter("exact", money.exact)
register.filter("net", money.net)
register.filter("win", money.win)
register.filter("chance", figures.chance)
register.filter("counted", figures.counted)
register.filter("fixed", figures.fixed)
register.filter("odds", figures.odds)
register.filter("percent", figures.percent)
register.filter("multiplier", figures.multiplier)
register.filter("rtp", figures.rtp)
register.filter("times", figures.times)
register.filter("json", json.dumps)
register.filter("markdown", markdown.to_html)
register.simple_tag(texts.to_html, name="game_text")


@register.filter
def grouped(number: int) -> str:
    return f"{number:,}"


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
        for name, value in round.terms.board.record.items():
            query[name] = ",".join(map(str, value)) if isinstance(value, list) else value
        query["draws"] = ",".join(str(pick["draw"]) for pick in round.picks)
    return reverse("verify", query=query)


@register.simple_tag
def stylesheets(names: str, engine: Engine | None = None) -> str:
    """The site's own, by their names under css/, and then the engine's."""
    paths = [f"css/{name}.css" for name in names.split()]
    paths += engine.styles if engine else ()
    return format_html_join("\n", '<link rel="stylesheet" href="{}">', ([static(p)] for p in paths))


@register.simple_tag
def icon(name: str) -> str:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>',
        static("img/icons.svg"),
        name,
    )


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
        "description": description or f"A free demo from {context['studio'].name}.",
        "url": absolute(context["request"].path),
        "image": absolute(search_engines.preview_image(game)),
    }


@register.simple_tag
def device_link(wallet: Wallet) -> str:
    return reverse("device-link", args=[devices.Link.to(Guest(wallet.pk)).token])
