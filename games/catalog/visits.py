"""The one place that decides who may see a game that is not published.

Staff may, and so may a browser that holds a live demo link. Anyone else who has played it sees it
only as it was when they played, and cannot bet on it.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import wraps

from django.core.validators import slug_re
from django.db.models import Max, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext_lazy as _

from accounts.guests import COOKIE_AGE, Guest
from games.models import DemoLink, Game, Round, Visit

COOKIE = "demos"  # the tokens of the demo links that this browser has opened
MOST_LINKS = 10
STAFF_MARK = "staff."  # starts the cookie of staff, whose links end when they sign out
ENDINGS = {"revoked": _("This demo link is revoked"), "expired": _("This demo link is expired")}

View = Callable[..., HttpResponse]


def admit(request: HttpRequest, game: Game) -> Game:
    """Sets `game.visit`, from which `game.is_visible` and `game.takes_bets` follow."""
    is_framed = bool(request.resolver_match and request.resolver_match.namespace == "embed")
    link = next(iter(live_links(request, game)), None)
    # Asked last, because it reads the session. In a frame, only a link opens a draft.
    is_staff = bool(link or not (game.published or is_framed)) and request.user.is_staff
    game.visit = Visit(is_staff, link, is_framed)
    return game


def game_view(view: View) -> View:
    """Calls the view with the game that its address names, or gives 404 if that is hidden."""

    @wraps(view)
    def by_slug(request: HttpRequest, slug: str, **rest: str) -> HttpResponse:
        game = admit(request, game_at(slug))
        if not game.is_visible:
            raise Http404
        if game.slug != slug and request.method != "POST":
            return redirect_to_slug(request, game)
        return keep_private(game, view(request, game, **rest))

    return by_slug


def table_game(request: HttpRequest, slug: str, guest: Guest) -> Game:
    """A closed game's table still answers the guest whose latest round is there, so it can end."""
    game = admit(request, Game.objects.for_table(slug) or _formerly_at(slug))
    if game.takes_bets:
        return game
    latest = Round.objects.latest_of(guest.id)
    if not (latest and latest.game_id == game.pk):
        raise Http404
    return game_of(request, latest)


def game_in_play(request: HttpRequest, game: Game, open_round: Round | None) -> Game:
    """This game, unless the guest's open round is in another."""
    if not open_round or open_round.game_id == game.pk:
        return game
    other = game_of(request, open_round)
    other.visit = other.visit._replace(is_framed=game.visit.is_framed)
    return other


def game_of(request: HttpRequest, round: Round) -> Game:
    """The round's game, as this request may see it."""
    game = _as_seen(request, round.game, round.started_at)
    with suppress(Http404):
        # Another game may have taken the old slug, and an open round needs an address.
        if round.is_open and not game.is_visible and game_at(game.slug) != game:
            game.slug = round.game.slug
    return game


def games_of(request: HttpRequest, rounds: QuerySet[Round]) -> dict[int, Game]:
    """The games of one guest's rounds, by id, as this request may see them."""
    last_played = dict(rounds.order_by().values_list("game_id").annotate(Max("started_at")))
    games = Game.objects.defer(*Game.TEXTS, "grids").filter(pk__in=last_played)
    return {
        game.pk: game if game.published else _as_seen(request, game, last_played[game.pk])
        for game in games
    }


def _as_seen(request: HttpRequest, game: Game, played_at: datetime) -> Game:
    if admit(request, game).is_visible:
        return game
    names = [field.name for field in Game._meta.fields if field.name != "design_document"]
    revisions = game.history.values(*names)
    then = revisions.filter(history_date__lte=played_at).order_by("-history_id").first()
    # A round is older than every revision only if a clock was wrong.
    then = then or revisions.order_by("history_id").first()
    played = Game(**then | {"published": False})
    played.visit = game.visit
    return played


def find(request: HttpRequest, slug: str) -> Game | None:
    """The game with maths that a query names, if this request may see it."""
    with suppress(Http404):
        if slug_re.fullmatch(slug) and (game := admit(request, game_at(slug))).takes_bets:
            return game
    return None


def game_at(slug: str) -> Game:
    return Game.objects.filter(slug=slug).first() or _formerly_at(slug)


def _formerly_at(slug: str) -> Game:
    return get_object_or_404(Game.objects.last_at(slug))


def redirect_to_slug(request: HttpRequest, game: Game) -> HttpResponse:
    """From an old slug. It is temporary, because another game may take that slug."""
    rest = request.get_full_path().split("/", 3)[3]
    return redirect(game.get_absolute_url() + rest)


def keep_private(game: Game, response: HttpResponse) -> HttpResponse:
    if not game.published:
        add_never_cache_headers(response)
        response["X-Robots-Tag"] = "noindex"
    return response


def live_links(request: HttpRequest, game: Game | None = None) -> list[DemoLink]:
    """The live links that this browser holds, the last opened first."""
    if not (tokens := _tokens(request)):
        return []
    links = DemoLink.objects.filter(token__in=tokens, **({"game": game} if game else {}))
    live = [link for link in links if link.standing == "live"]
    return sorted(live, key=lambda link: tokens.index(link.token))


def holds_a_link(request: HttpRequest, game: Game) -> bool:
    """Whether this browser has opened one of the game's links, even one that has since ended."""
    return game.demo_links.filter(token__in=_tokens(request)).exists()


def ended_link(request: HttpRequest, game: Game) -> str:
    """How this browser's demo link ended, if that is what hides the game from it."""
    link = not game.is_visible and game.demo_links.filter(token__in=_tokens(request)).last()
    return str(ENDINGS.get(link.standing, "")) if link else ""


def remember_links(links: list[DemoLink], request: HttpRequest, response: HttpResponse) -> None:
    tokens = list(dict.fromkeys([link.token for link in links] + _tokens(request)))[:MOST_LINKS]
    response.set_cookie(
        COOKIE,
        (STAFF_MARK if request.user.is_staff else "") + ".".join(tokens),
        max_age=COOKIE_AGE,
        httponly=True,
        samesite="Lax",
    )


def _tokens(request: HttpRequest) -> list[str]:
    cookie = request.COOKIES.get(COOKIE, "")
    if cookie.startswith(STAFF_MARK) and not request.user.is_staff:
        return []
    return re.findall(r"[0-9a-f]{32}", cookie)[:MOST_LINKS]
