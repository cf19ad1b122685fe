"""/games.json: the published games, in the catalog's order, for a lobby to read."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core.paginator import InvalidPage, Paginator
from django.db.models import F
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from games.catalog import search_engines
from games.catalog.profile import profile_of
from games.lib import figures
from games.models import Game

PAGE_SIZE = 500
ANY_SITE = {"Access-Control-Allow-Origin": "*"}  # safe, since it is the same for everyone
# A browser asks first if the lobby adds a header. The wildcard does not cover Authorization.
PREFLIGHT = ANY_SITE | {"Access-Control-Allow-Headers": "*, Authorization"}


@require_http_methods(["GET", "HEAD", "OPTIONS"])
def feed(request: HttpRequest) -> HttpResponse:
    if request.method == "OPTIONS":
        return HttpResponse(status=204, headers=PREFLIGHT)
    games = Game.objects.filter(published=True).defer(*Game.TEXTS)
    pages = Paginator(games.order_by(F("position").asc(nulls_last=True), "id"), PAGE_SIZE)
    try:
        page = pages.page(request.GET.get("page") or 1)
    except InvalidPage:
        reason = f"The page must be a whole number from 1 to {pages.num_pages}."
        return JsonResponse({"error": reason}, status=404, headers=ANY_SITE)
    absolute = request.build_absolute_uri
    following = reverse("feed", query={"page": page.number + 1})
    body = {
        "games": [_entry(game, absolute) for game in page],
        "next": absolute(following) if page.has_next() else None,
    }
    return JsonResponse(body, headers=ANY_SITE)


def _entry(game: Game, absolute: Callable[[str], str]) -> dict[str, Any]:
    def table(route: str) -> str | None:
        return absolute(reverse(route, args=[game.slug])) if game.engine_app else None

    profile = profile_of(game)
    return {
        "slug": game.slug,
        "title": game.title,
        "tagline": game.tagline_shown.words,
        "designer": game.designer,
        "state": game.state,
        "rtp": None if game.rtp is None else figures.rtp(game.rtp),
        "volatility": profile.volatility if profile else None,
        "top_multiplier": figures.multiplier(profile.top_multiplier) if profile else None,
        "languages": [code for code, _ in settings.LANGUAGES],
        "url": absolute(game.get_absolute_url()),
        "play_url": table("table"),
        "embed_url": table("embed:table"),
        "image_url": absolute(search_engines.preview_image(game)),
    }
