from collections.abc import Callable
from functools import wraps

from django.db.models import Subquery
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from games import engines
from games.models import Game

View = Callable[..., HttpResponse]


@require_safe
def catalog(request: HttpRequest) -> HttpResponse:
    games = Game.objects.filter(published=True).order_by("id")
    return render(request, "catalog/catalog.html", {"games": games, "engines": engines.installed()})


def game_view(view: View) -> View:
    """Hands the view the visible game that its address names."""

    @wraps(view)
    def by_slug(request: HttpRequest, slug: str, **rest: str) -> HttpResponse:
        game = Game.objects.filter(slug=slug).first() or formerly_at(slug)
        if not is_visible(request, game):
            raise Http404
        if game.slug != slug and request.method != "POST":
            return to_current_address(request, game)
        return view(request, game, **rest)

    return by_slug


@require_safe
@game_view
def game_page(request: HttpRequest, game: Game) -> HttpResponse:
    return render(request, "catalog/game.html", {"game": game})


def formerly_at(slug: str) -> Game:
    """The game that last had this slug, or a 404."""
    last_holder = Game.history.filter(slug=slug).order_by("-history_id").values("id")[:1]
    return get_object_or_404(Game, pk=Subquery(last_holder))


def to_current_address(request: HttpRequest, game: Game) -> HttpResponse:
    """Not for good, since another game may take the old slug."""
    _, _, _, rest = request.get_full_path().split("/", 3)
    return redirect(game.get_absolute_url() + rest)


def is_visible(request: HttpRequest, game: Game) -> bool:
    """Staff may preview a game that is not published."""
    return game.published or request.user.is_staff
