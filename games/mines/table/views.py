"""The table, and the moves of a round."""

from functools import partial

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import guests
from accounts.guests import Guest
from games import catalog, host
from games.mines import grid, rounds
from games.mines.engine import rules
from games.mines.table import answers, panels
from games.mines.table.answers import move_view
from games.mines.table.forms import MoveForm, RevealForm, StartForm
from games.mines.table.screen import Screen, table_url
from games.models import Game


@require_safe
def table(request: HttpRequest, slug: str) -> HttpResponse:
    guest = guests.identify(request)
    game = answers.table_game(request, slug, guest)
    seat = host.look(guest)
    if (in_hand := answers.game_in_hand(game, seat)) != game:
        return redirect(table_url(in_hand))

    # `after` marks the page that a move redirects to when scripts are off.
    latest = seat.round
    after_move = bool(
        latest and latest.game_id == game.pk and request.GET.get("after") == str(latest.number)
    )
    if not (seat.open_round or after_move or (game.engine and catalog.is_visible(request, game))):
        raise Http404
    screen = Screen(game, seat, show_result=after_move, recovering=not after_move)
    response = answers.page(request, screen)
    guests.remember(guest, response)
    return response


@require_safe
def state(request: HttpRequest, slug: str) -> HttpResponse:
    """The table's partials. `lost` is the round of a move that the browser heard nothing of."""
    guest = guests.identify(request)
    game = answers.table_game(request, slug, guest)
    seat = host.look(guest)
    lost = request.GET.get("lost")
    screen = Screen(answers.game_in_hand(game, seat), seat, whole=True, recovering=bool(lost))
    if seat.round and not seat.round.is_open and lost == str(seat.round.number):
        screen.notice = f"Reconnected. The round ended: {grid.message(rounds.state_of(seat.round))}"
    response = answers.partials(request, screen, game)
    guests.remember(guest, response)
    return response


@require_safe
@never_cache
def prizes(request: HttpRequest, slug: str) -> HttpResponse:
    guest = guests.identify(request)
    state = Screen(answers.table_game(request, slug, guest), host.look(guest)).state
    return render(request, "table/prizes.html", {"state": state, "prizes": panels.prizes(state)})


@move_view
def start(data: QueryDict, guest: Guest, game: Game) -> Screen:
    form = StartForm.read(data, game)
    rules.start(rounds.terms_for(game, form.stake))
    seat = host.start(
        guest=guest,
        game=game,
        number=form.number,
        stake=form.stake,
        client_seed=form.cleaned_data["client_seed"],
        commitment=form.cleaned_data["commitment"],
    )
    return Screen(game, seat, event="start")


@move_view
def reveal(data: QueryDict, guest: Guest, game: Game) -> Screen:
    form = RevealForm.read(data, game)
    rule = partial(rounds.reveal, form.cleaned_data["tile"])
    seat = host.move(guest=guest, game=game, number=form.number, rule=rule)
    return Screen(game, seat, show_result=True, event="pick")


@move_view
def cash_out(data: QueryDict, guest: Guest, game: Game) -> Screen:
    """Quitting is the same move: it banks a win if there is one, and else forfeits the bet."""
    number = MoveForm.read(data, game).number
    seat = host.move(guest=guest, game=game, number=number, rule=rounds.cash_out)
    return Screen(game, seat, show_result=True, event="cash-out")


@move_view
def refill(data: QueryDict, guest: Guest, game: Game) -> Screen:
    seat = host.refill(guest=guest, game=game, number=MoveForm.read(data, game).number)
    return Screen(game, seat, whole=True, event="refill")
