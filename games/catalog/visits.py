"""Who may see a game that is not published: staff, and browsers that hold a live demo link."""

import re

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from accounts.guests import COOKIE_AGE
from games.models import DemoLink, Game, Visit

COOKIE = "demos"
MOST_HELD = 10


def admit(request: HttpRequest, game: Game) -> Game:
    """Note on the game how this request came to it."""
    is_framed = is_embed(request)
    link = next(iter(live_links(request, game)), None)
    # Asked last, since it reads the session. A draft can be framed only through a link.
    is_staff = not (game.published or link or is_framed) and request.user.is_staff
    game.visit = Visit(is_staff, link, is_framed)
    return game


def is_embed(request: HttpRequest) -> bool:
    return bool(request.resolver_match and request.resolver_match.namespace == "embed")


def live_links(request: HttpRequest, game: Game | None = None) -> list[DemoLink]:
    """Those that this browser holds, the last opened first."""
    if not (tokens := _held(request)):
        return []
    links = DemoLink.objects.filter(token__in=tokens, **({"game": game} if game else {}))
    live = [link for link in links if link.standing == "live"]
    return sorted(live, key=lambda link: tokens.index(link.token))


def hold(link: DemoLink, request: HttpRequest, response: HttpResponse) -> None:
    tokens = list(dict.fromkeys([link.token, *_held(request)]))[:MOST_HELD]
    response.set_cookie(
        COOKIE,
        ".".join(tokens),
        max_age=COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def _held(request: HttpRequest) -> list[str]:
    return re.findall(r"[0-9a-f]{32}", request.COOKIES.get(COOKIE, ""))[:MOST_HELD]
