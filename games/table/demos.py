"""A demo link's address, which is its game's table."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import guests
from games import host
from games.catalog import languages, visits
from games.models import DemoLink, Visit
from games.table import lobby
from games.table.views import show_table


@require_safe
@never_cache
def demo(request: HttpRequest, token: str) -> HttpResponse:
    links = DemoLink.objects.select_related("game")
    link = links.filter(token=token).first() if re.fullmatch(r"[0-9a-f]{32}", token) else None
    response = _opened(request, link) if link else _dead(request, "not valid", 404)
    response["X-Robots-Tag"] = "noindex"
    lobby.remember(request, response)
    return response


def _opened(request: HttpRequest, link: DemoLink) -> HttpResponse:
    game, guest = link.game, guests.identify(request)
    is_framed = request.headers.get("Sec-Fetch-Dest") in ("iframe", "frame", "embed", "object")
    game.visit = Visit(link=link, is_framed=is_framed)
    languages.follow_link(request, link.language, link.currency)
    if link.standing != "live":
        round = host.look(guest).open_round
        if not (round and round.game_id == game.pk):
            return _dead(request, link.standing, 410)
        played = visits.game_of(request, round)
        played.visit = game.visit
        return _dead(request, link.standing, 410, played.table_url)

    # A tab that a frame opens lacks the frame's cookies, so it gets the link's cookie here.
    if (page := request.GET.get("to")) in ("game", "odds") or not game.engine_app:
        response: HttpResponse = redirect(page if page == "odds" else "game", game.slug)
    else:
        response = show_table(request, game, guest, game.slug)
    visits.remember_links([link], request, response)
    return response


def _dead(request: HttpRequest, standing: str, status: int, unfinished: str = "") -> HttpResponse:
    context = {
        "title": visits.ENDINGS.get(standing) or _("This demo link is not valid"),
        "advice": _("Ask whoever sent it for a new one."),
        "back": unfinished,
        "back_label": _("Finish your open round"),
        "lobby_url": lobby.url(request),
        "may_be_framed": True,
    }
    return render(request, "problem.html", context, status=status)
