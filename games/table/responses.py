"""From a request to its game, and from a move's result or refusal to a response."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_http_methods

from accounts import guests, limits, money
from accounts.guests import Guest
from games import host
from games.catalog import views as catalog
from games.catalog import visits
from games.lib.htmx import HtmxRequest
from games.lib.partials import compact, filled
from games.lib.prepared import Lookup
from games.models import Game, Visit
from games.rules.errors import BetOverMaxWin, RuleError, TileAlreadyRevealed, TileOutOfTurn
from games.table.forms import BadFields
from games.table.parts import parts
from games.table.screen import Screen, table_url

Move = Callable[[QueryDict, Guest, Game], Screen]

_GAME = Lookup(Game.objects.defer(*Game.TEXTS), "slug", example="slug")
DIVERTED = "diverted"  # a cookie that has the next table say why the guest was sent to it
REFUSALS = (host.Refused, host.BadBet, BadFields, RuleError, limits.TooMany)
_CONFLICTS = (host.Refused, TileAlreadyRevealed, TileOutOfTurn)


def table_game(request: HttpRequest, slug: str, guest: Guest) -> Game:
    """A withdrawn game's table still answers the guest whose latest round is on it."""
    game = _GAME.first(slug) or catalog.formerly_at(slug)
    if not visits.admit(request, game).takes_bets:
        latest = host.look(guest).round
        if not (latest and latest.game_id == game.pk):
            raise Http404
    return game


def game_in_hand(game: Game, seat: host.Seat) -> Game:
    """This game, unless the guest's open round is in another."""
    round = seat.open_round
    if not round or round.game_id == game.pk:
        return game
    round.game.visit = Visit(is_framed=game.visit.is_framed)
    return round.game


def move_view(move: Move) -> Callable[[HtmxRequest, str], HttpResponse]:
    """Makes a view of a move. Done or refused, the answer is the table as it now stands."""

    @require_http_methods(["GET", "HEAD", "POST"])
    @wraps(move)
    def view(request: HtmxRequest, slug: str) -> HttpResponse:
        guest = guests.identify(request)
        game = table_game(request, slug, guest)
        if request.method != "POST":  # as when a refusal's page is bookmarked, or reopened
            return redirect(table_url(game))
        try:
            screen = move(request.POST, guest, game)
        except REFUSALS as refusal:
            screen = refused(refusal, request.POST, guest, game)

        if request.htmx:
            response = partials(request, screen, game)
        elif screen.status == 200:
            number = screen.seat.round.number if screen.phase != "idle" and screen.seat.round else 0
            response = redirect(screen.url + (f"?after={number}" if number else ""))
        else:
            response = page(request, screen)
        if screen.limit:
            screen.limit.mark(response)
        if guest.is_new:
            guests.remember(guest, response)
        return response

    return view


def partials(request: HttpRequest, screen: Screen, asked: Game) -> HttpResponse:
    with host.naming_the_round(screen.seat):
        html = "\n".join(parts(screen).values())
        if screen.whole:
            html += compact(render_to_string("table/forms.html", _context(screen), request))
        elif screen.running:
            html += filled("table/bet.html", bet=money.decimal(screen.stake.bet), by_itself=True)
    response = HttpResponse(html, status=screen.status)
    vars(response)["is_plain_move"] = not screen.whole  # which is compressed the quick way
    response["Cache-Control"] = "no-store"
    if screen.game != asked:
        response["HX-Redirect"] = screen.url
        mark_diverted(response)
    return response


def mark_diverted(response: HttpResponse) -> None:
    response.set_cookie(DIVERTED, "1", max_age=30, httponly=True, samesite="Lax")


def page(request: HttpRequest, screen: Screen) -> HttpResponse:
    screen.is_page = screen.whole = True
    with host.naming_the_round(screen.seat):
        context = _context(screen) | {
            "parts": parts(screen),
            "engine": screen.engine,
            "dev_menu": settings.DEV_MENU and not screen.game.visit.is_framed,
        }
        response = render(request, "table/table.html", context, status=screen.status)
    response["Cache-Control"] = "no-store"
    return catalog.kept_private(screen.game, response)


def _context(screen: Screen) -> dict[str, Any]:
    return {
        "screen": screen,
        "game": screen.game,
        "wallet": screen.seat.wallet,
        "grid": screen.grid,
        "state": screen.state,
        "phase": screen.phase,
        "errors": screen.errors,
    }


def refused(refusal: Exception, data: QueryDict, guest: Guest, game: Game) -> Screen:
    seat = host.look(guest)
    screen = Screen(game_in_hand(game, seat), seat, whole=True, refusal=str(refusal))
    screen.status = 409 if isinstance(refusal, _CONFLICTS) else 422
    screen.show_result = isinstance(refusal, host.AlreadyOver)
    if isinstance(refusal, limits.TooMany):
        screen.limit = refusal
    elif isinstance(refusal, BadFields):
        screen.errors = refusal.reasons
    elif isinstance(refusal, host.BadBet | BetOverMaxWin):
        screen.errors = {"bet": str(refusal)}
    if screen.errors:
        # An open round's stake is on show and locked, whatever was typed.
        locked = screen.stake.field_names if seat.open_round else ()
        screen.typed = {name: sent for name, sent in data.lists() if name not in locked}
    return screen


def caught_up(game: Game, seat: host.Seat, lost: str | None) -> Screen:
    """The whole table. `lost` is the round of a move that the browser heard nothing of."""
    screen = Screen(game_in_hand(game, seat), seat, whole=True, recovering=bool(lost))
    if seat.round and not seat.round.is_open and lost == str(seat.round.number):
        screen.notice = seat.round.display.result
    return screen
