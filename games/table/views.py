"""The table's page, and the moves of a round. Each move reads a form and calls the host."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import guests
from accounts.guests import Guest
from games import host
from games.catalog import visits
from games.models import Game
from games.table import lobby, responses, stakes
from games.table.forms import MoveForm, RevealForm, StartForm
from games.table.responses import move_view
from games.table.result import Event, Result


@move_view
def start(request: HttpRequest, guest: Guest, game: Game) -> Result:
    form = StartForm.read(request.POST, game)
    seat = host.start(guest=guest, game=game, number=form.number, stake=form.stake, **form.seeds)
    return Result(game, seat, Event.PLAY)


@move_view
def reveal(request: HttpRequest, guest: Guest, game: Game) -> Result:
    form = RevealForm.read(request.POST, game)
    seat = host.pick(guest=guest, game=game, number=form.number, tile=form.cleaned_data["tile"])
    return Result(game, seat, Event.PLAY)


@move_view
def cash_out(request: HttpRequest, guest: Guest, game: Game) -> Result:
    """Quitting is the same move: it banks a win if there is one, and otherwise forfeits the bet."""
    form = MoveForm.read(request.POST, game)
    seat = host.cash_out(guest=guest, game=game, number=form.number)
    return Result(game, seat, Event.CASH_OUT)


@move_view
def refill(request: HttpRequest, guest: Guest, game: Game) -> Result:
    form = MoveForm.read(request.POST, game)
    seat = host.refill(guest=guest, game=game, number=form.number)
    return Result(game, seat, Event.REFILL)


@require_safe
def table(request: HttpRequest, slug: str) -> HttpResponse:
    guest = guests.identify(request)
    return show_table(request, visits.table_game(request, slug, guest), guest, slug)


def show_table(request: HttpRequest, game: Game, guest: Guest, slug: str) -> HttpResponse:
    seat = host.look(guest)
    if (in_play := visits.game_in_play(request, game, seat.open_round)) != game:
        diversion = redirect(f"{in_play.table_url}?asked={game.slug}")
        lobby.remember(request, diversion)
        return diversion

    # Without scripts, a move redirects here with `after`, its round's number.
    latest = seat.round
    after_move = bool(
        latest and latest.game_id == game.pk and request.GET.get("after") == str(latest.number)
    )
    if not (seat.open_round or after_move or game.takes_bets):
        raise Http404
    if game.slug != slug:
        return visits.redirect_to_slug(request, game)

    result = Result(game, seat, show_ending=after_move, recovering=not after_move)
    response = responses.page_response(request, result)
    guests.remember(guest, response, lasting=seat.is_stored)
    lobby.remember(request, response)
    return response


@require_safe
def state(request: HttpRequest, slug: str) -> HttpResponse:
    guest = guests.identify(request)
    game = visits.table_game(request, slug, guest)
    result = responses.recovered(request, game, host.look(guest), request.GET.get("lost"))
    response = responses.partials_response(request, result, game)
    guests.remember(guest, response, lasting=result.seat.is_stored)
    return response


@require_safe
@never_cache
def odds_and_prizes(request: HttpRequest, slug: str) -> HttpResponse:
    guest = guests.identify(request)
    result = Result(
        visits.table_game(request, slug, guest), host.look(guest), shown=stakes.shown_in(request)
    )
    return render(request, "table/prizes.html", {"result": result, "terms": result.state.terms})
