"""A game's uploaded art, and the stylesheet that hands it to the table as CSS properties."""

import re

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.engines import Engine, Sprite
from games.models import Game

BACKDROP = Sprite(
    "backdrop",
    "Backdrop",
    "Best at 1600 × 1200. It is cut to fit each screen, and the board covers its middle.",
    side=1600,
)
_PAIR = re.compile(r"[a-z][a-z0-9_-]*=[0-9a-f]{32}")


def slot(engine: Engine, sprite: Sprite) -> str:
    """Its key in `Game.art`. Two engines may use one name for different things."""
    return f"{engine.label}-{sprite.name}"


def shown(request: HttpRequest, game: Game, engine: Engine | None) -> dict[str, str]:
    """Images' keys by sprite. Empty where the game is hidden, since they would not load."""
    if not (game.art and (game.is_visible or request.user.is_staff)):
        return {}
    slots = {BACKDROP.name: BACKDROP.name}
    slots |= {sprite.name: slot(engine, sprite) for sprite in engine.sprites} if engine else {}
    return {name: game.art[each] for name, each in slots.items() if each in game.art}


@require_safe
@cache_control(max_age=365 * 24 * 3600, immutable=True)
def stylesheet(request: HttpRequest) -> HttpResponse:
    """It only restates its own query, so it is public. Each image checks who may see it."""
    if not all(_PAIR.fullmatch(f"{name}={key}") for name, key in request.GET.items()):
        raise Http404
    lines = (
        f'  --art-{name}: url("{reverse("image", args=[key])}");\n'
        for name, key in request.GET.items()
    )
    return HttpResponse(f"[data-art] {{\n{''.join(lines)}}}\n", "text/css")
