from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.paginator import Paginator
from django.db.models import Subquery
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.cache import add_never_cache_headers
from django.views.decorators.http import require_safe

from games import engines
from games.catalog import visits
from games.catalog.filters import CatalogFilter
from games.models import Game, Studio

PAGE_SIZE = 24

View = Callable[..., HttpResponse]


@require_safe
def catalog(request: HttpRequest) -> HttpResponse:
    form = CatalogFilter(request.GET)
    context: dict[str, Any] = {"form": form}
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


def game_at(slug: str) -> Game:
    return Game.objects.filter(slug=slug).first() or formerly_at(slug)


def game_view(view: View) -> View:
    """Hands the view the visible game that its address names."""

    @wraps(view)
    def by_slug(request: HttpRequest, slug: str, **rest: str) -> HttpResponse:
        game = game_at(slug)
        if not is_visible(request, game):
            raise Http404
        if game.slug != slug and request.method != "POST":
            return to_current_address(request, game)
        return kept_private(game, view(request, game, **rest))

    return by_slug


@require_safe
@game_view
def game_page(request: HttpRequest, game: Game) -> HttpResponse:
    return render(request, "catalog/game.html", {"game": game})


def kept_private(game: Game, response: HttpResponse) -> HttpResponse:
    if not game.published:
        add_never_cache_headers(response)
        response["X-Robots-Tag"] = "noindex"
    return response


def formerly_at(slug: str) -> Game:
    """The game that last had this slug, or a 404."""
    last_holder = Game.history.filter(slug=slug).order_by("-history_id").values("id")[:1]
    return get_object_or_404(Game.objects.defer(*Game.TEXTS), pk=Subquery(last_holder))


def to_current_address(request: HttpRequest, game: Game) -> HttpResponse:
    """Not for good, since another game may take the old slug."""
    _, _, _, rest = request.get_full_path().split("/", 3)
    return redirect(game.get_absolute_url() + rest)


def is_visible(request: HttpRequest, game: Game) -> bool:
    return visits.admit(request, game).is_visible
