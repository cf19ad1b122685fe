"""The table, and the moves of a round."""

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import guests
from accounts.guests import Guest
from games import host
from games.catalog import views as catalog
from games.models import Game
from games.table import responses
from games.table.forms import MoveForm, RevealForm, StartForm
from games.table.responses import move_view
from games.table.screen import Screen, table_url


@require_safe
def table(request: HttpRequest, slug: str) -> HttpResponse:
    guest = guests.identify(request)
    return show_table(request, responses.table_game(request, slug, guest), guest, slug)


def show_table(request: HttpRequest, game: Game, guest: Guest, slug: str) -> HttpResponse:
    seat = host.look(guest)
    if (in_hand := responses.game_in_hand(game, seat)) != game:
        diversion = redirect(table_url(in_hand))
        responses.mark_diverted(diversion)
        return diversion

    # `after` marks the page that a move redirects to when scripts are off.
    latest = seat.round
    after_move = bool(
        latest and latest.game_id == game.pk and request.GET.get("after") == str(latest.number)
    )
    if not (seat.open_round or after_move or game.takes_bets):
        raise Http404
    if game.slug != slug:
        return catalog.to_current_address(request, game)
    screen = Screen(game, seat, show_result=after_move, recovering=not after_move)
    is_diverted = request.COOKIES.get(responses.DIVERTED)
    if is_diverted and seat.open_round:
        screen.notice = f"Finish this round of {game} before you play another game."
    response = responses.page(request, screen)
    if is_diverted:
        response.delete_cookie(responses.DIVERTED)
    guests.remember(guest, response)
    return response


@require_safe
def state(request: HttpRequest, slug: str) -> HttpResponse:
    guest = guests.identify(request)
    game = responses.table_game(request, slug, guest)
    screen = responses.caught_up(game, host.look(guest), request.GET.get("lost"))
    response = responses.partials(request, screen, game)
    guests.remember(guest, response)
    return response


@require_safe
@never_cache
def prizes(request: HttpRequest, slug: str) -> HttpResponse:
    guest = guests.identify(request)
    game, seat = responses.table_game(request, slug, guest), host.look(guest)
    return render(request, "table/prizes.html", {"screen": Screen(game, seat)})


@move_view
def start(data: QueryDict, guest: Guest, game: Game) -> Screen:
    form = StartForm.read(data, game)
    seat = host.start(
        guest=guest,
        game=game,
        number=form.number,
        stake=form.stake,
        **form.seeds,
    )
    return Screen(game, seat, show_result=True, event="start")


@move_view
def reveal(data: QueryDict, guest: Guest, game: Game) -> Screen:
    form = RevealForm.read(data, game)
    tile = form.cleaned_data["tile"]
    seat = host.move(
        guest=guest, game=game, number=form.number, rule=lambda state, draw: state.pick(tile, draw)
    )
    return Screen(game, seat, show_result=True, event="pick")


@move_view
def cash_out(data: QueryDict, guest: Guest, game: Game) -> Screen:
    """Quitting is the same move: it banks a win if there is one, and else forfeits the bet."""
    number = MoveForm.read(data, game).number
    seat = host.move(guest=guest, game=game, number=number, rule=lambda state, _: state.cash_out())
    return Screen(game, seat, show_result=True, event="cash-out")


@move_view
def refill(data: QueryDict, guest: Guest, game: Game) -> Screen:
    seat = host.refill(guest=guest, game=game, number=MoveForm.read(data, game).number)
    return Screen(game, seat, whole=True, event="refill")
