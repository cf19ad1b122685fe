from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.models import Game


@require_safe
def catalog(request: HttpRequest) -> HttpResponse:
    games = Game.objects.filter(published=True).order_by("id")
    return render(request, "catalog/catalog.html", {"games": games})


@require_safe
def game_page(request: HttpRequest, slug: str) -> HttpResponse:
    return render(request, "catalog/game.html", {"game": visible_game(request, slug)})


def visible_game(request: HttpRequest, slug: str) -> Game:
    game = get_object_or_404(Game, slug=slug)
    if not is_visible(request, game):
        raise Http404
    return game


def is_visible(request: HttpRequest, game: Game) -> bool:
    """Staff may preview a game that is not published."""
    return game.published or request.user.is_staff
