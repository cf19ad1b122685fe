from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from games import engines
from games.catalog import visits
from games.catalog.filters import CatalogFilter
from games.catalog.profile import profile_of
from games.models import Game, Studio

PAGE_SIZE = 24


@require_safe
def catalog(request: HttpRequest) -> HttpResponse:
    form = CatalogFilter(request.GET)
    context: dict[str, Any] = {"form": form, "is_long": len(form.designers) > PAGE_SIZE}
    if not form.is_valid():
        return render(request, "catalog/catalog.html", context, status=400)
    page = Paginator(form.game_ids(), PAGE_SIZE).get_page(request.GET.get("page"))
    found = Game.objects.defer(*Game.TEXTS, "grids").in_bulk(list(page))
    games = [found[pk] for pk in page if pk in found]
    in_use = {game.engine_app for game in games}
    shown = [engine for engine in engines.installed() if engine in in_use]
    context |= {"page": page, "games": games, "engines": shown}
    return render(request, "catalog/catalog.html", context)


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    return render(request, "catalog/about.html")


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(Studio.current().logo_url)


@require_safe
@visits.game_view
def game_page(request: HttpRequest, game: Game) -> HttpResponse:
    # Only staff have a session cookie, and without one this reads nothing.
    may_edit = request.user.is_staff and request.user.has_perm("games.change_game")
    context = {"game": game, "profile": profile_of(game), "may_edit": may_edit}
    response = render(request, "catalog/game.html", context)
    if may_edit:
        patch_cache_control(response, private=True, no_cache=True)
    return response
