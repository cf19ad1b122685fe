"""From a `Result` to an HTTP response: partials for htmx, and otherwise a redirect or a page."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from accounts import guests, limits, money
from accounts.guests import Guest
from games import host
from games.catalog import languages, visits
from games.lib.htmx import HtmxRequest
from games.lib.partials import render_cached
from games.models import Game
from games.rules.errors import RuleError, TileAlreadyRevealed, TileOutOfTurn
from games.table import lobby, partials, stakes
from games.table.fields import Fields
from games.table.forms import InvalidForm
from games.table.notes.forms import NoteForm
from games.table.result import Result

REFUSALS = (host.Refused, host.BadBet, InvalidForm, RuleError, limits.TooMany)
_CONFLICTS = (host.Refused, TileAlreadyRevealed, TileOutOfTurn)


def move_view(
    move: Callable[[HttpRequest, Guest, Game], Result],
) -> Callable[[HtmxRequest, str], HttpResponse]:
    """Finds the guest and game for a move. Done or refused, it answers with the table's state."""

    @require_http_methods(["GET", "HEAD", "POST"])
    @wraps(move)
    def view(request: HtmxRequest, slug: str) -> HttpResponse:
        guest = guests.from_cookie(request)
        game = visits.table_game(request, slug, guest)
        if request.method != "POST":  # as when a refusal's page is bookmarked or reopened
            return redirect(game.table_url)
        try:
            result = move(request, guest, game)
        except REFUSALS as error:
            result = refused(request, guest, game, error)
        if isinstance(result.error, host.Erased):
            guest = guest.successor()
            result = replace(result, seat=host.look(guest))

        if request.htmx:
            response = partials_response(request, result, game)
        elif result.error:
            response = page_response(request, result)
        elif result.phase != "idle" and result.seat.round:
            response = redirect(f"{result.game.table_url}?after={result.seat.round.number}")
        else:
            response = redirect(result.game.table_url)
        if isinstance(result.error, limits.TooMany):
            result.error.mark(response)
        # The cookie lasts from the first move on, which may have been a whole round.
        if result.seat.wallet.rounds_played <= 1:
            guests.remember(guest, response, lasting=result.seat.is_stored)
        return response

    return view


def refused(request: HttpRequest, guest: Guest, game: Game, error: Exception) -> Result:
    seat = host.look(guest)
    if isinstance(error, host.Closed) and (ending := visits.ended_link(request, game)):
        error = host.Refused(f"{ending}.")
    return Result(
        visits.game_in_play(request, game, seat.open_round),
        seat,
        error=error,
        typed=dict(request.POST.lists()),
        show_ending=isinstance(error, host.AlreadyOver),
    )


def recovered(request: HttpRequest, game: Game, seat: host.Seat, lost: str | None) -> Result:
    """`lost` is the number of a round in which the browser got no answer to a move."""
    latest = seat.round
    is_lost = latest and (latest.game_id, str(latest.number)) == (game.pk, lost)
    return Result(
        visits.game_in_play(request, game, seat.open_round),
        seat,
        recovering=bool(lost),
        notice=latest.display.result if latest and is_lost and not latest.is_open else "",
    )


def partials_response(request: HttpRequest, result: Result, asked: Game) -> HttpResponse:
    result = replace(result, shown=result.shown or stakes.shown_in(request))
    with host.noting_errors(result.seat):
        html = list(partials.render(result).values())
        if not result.is_round_move:
            html.append(render_to_string("table/forms.html", _context(result), request))
        elif result.seat.round and result.seat.round.autoplay:  # a run has a bet of its own
            bet = money.typed(result.stake.bet)
            html.append(render_cached("table/bet.html", bet=bet, is_partial=True))
    response = HttpResponse("\n".join(html), status=_status(result))
    response["Cache-Control"] = "no-store"
    if result.game != asked:
        response["HX-Redirect"] = f"{result.game.table_url}?asked={asked.slug}"
    return response


def page_response(request: HttpRequest, result: Result) -> HttpResponse:
    result = replace(result, shown=result.shown or stakes.shown_in(request))
    game = result.game
    asked = visits.find(request, request.GET.get("asked", ""))  # its table sent the guest here
    with host.noting_errors(result.seat):
        context = _context(result) | {
            "engine": result.engine,
            "asked_game": asked != game and asked,
            "partials": partials.render(result, is_page=True),
            "note": game.may_leave_note and NoteForm(game, result.seat.wallet.pk),
            "lobby_url": lobby.url(request),
            "game_url": _url_of("game", game),
            "odds_url": _url_of("odds", game),
            "dev_menu": settings.DEV_MENU and game.is_visible and not game.visit.is_framed,
        }
        response = render(request, "table/table.html", context, status=_status(result))
    response["Cache-Control"] = "no-store"
    return visits.keep_private(game, response)


def _status(result: Result) -> int:
    if not result.error:
        return 200
    return 409 if isinstance(result.error, _CONFLICTS) else 422


def _context(result: Result) -> dict[str, Any]:
    fields = Fields(result)
    return {
        "result": result,
        "game": result.game,
        "url": result.game.table_url,
        "fields": fields,
        "values": fields.values,
        "errors": fields.errors,
    }


def _url_of(page: str, game: Game) -> str:
    """A tab that a frame opens has none of the frame's cookies, so it goes by the demo link."""
    link, url = game.visit.link, reverse(page, args=[game.slug])
    if not game.visit.is_framed:
        return url
    return languages.carried(f"{link.get_absolute_url()}?to={page}" if link else url)
