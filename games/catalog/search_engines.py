"""What search engines and chat apps read."""

from collections.abc import Iterable

from django.contrib.sitemaps import Sitemap
from django.http import HttpRequest, HttpResponse
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.models import Game

# With a query, the maths pages link to each other without end, and each costs real work.
NOT_FOR_CRAWLERS = (
    "/admin/",
    "/games/*/maths.json",
    "/games/*/odds/*?",
    "/games/*/odds/par.csv",
    "/games/*/report/",
    "/games/*/sessions/",
    "/verify/?",
)


class Pages(Sitemap[str]):
    def items(self) -> Iterable[str]:
        paths = [reverse("catalog"), reverse("about"), reverse("verify")]
        for game in Game.objects.filter(published=True).only("slug", "engine").order_by("id"):
            pages = ("game", "table", "odds") if game.engine_app else ("game",)
            paths += [reverse(page, args=[game.slug]) for page in pages]
        return paths

    def location(self, path: str) -> str:
        return path


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    """Demo links are not listed: a crawler must be able to fetch one to read its `noindex`."""
    rules = "".join(f"Disallow: {pattern}\n" for pattern in NOT_FOR_CRAWLERS)
    sitemap = request.build_absolute_uri(reverse("sitemap"))
    return HttpResponse(f"User-agent: *\n{rules}Sitemap: {sitemap}\n", "text/plain")


def preview_image(game: Game | None) -> str:
    """The picture for link previews. A draft's cover is private, so it gets its engine's."""
    if game and game.cover and game.published:
        return reverse("image-card", args=[game.cover])
    return static((game and game.engine_app and game.engine_app.card) or "img/card.jpg")
