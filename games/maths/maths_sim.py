"""Maths Sim, in the table's dev menu."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from accounts import guests, limits
from games import host
from games.catalog import visits
from games.lib.forms import LARGEST_ID, WholeNumber
from games.maths import simulation
from games.rules.errors import RuleError
from games.table.autoplay.forms import PicksForm
from games.table.forms import InvalidForm

MOST_ROUNDS = 1_000_000
_RESULT = "maths/simulation.html"


class SimulationForm(PicksForm):
    rounds = WholeNumber("Rounds", 1, MOST_ROUNDS, required=False)
    simulation_seed = WholeNumber("The seed", 0, LARGEST_ID, required=False)


@require_POST
def simulate(request: HttpRequest, slug: str) -> HttpResponse:
    if not settings.DEV_MENU:
        raise Http404
    guest = guests.identify(request)
    game = visits.table_game(request, slug, guest)
    if not game.is_visible:
        raise Http404
    try:
        form = SimulationForm.read(request.POST, game)
        asked = form.cleaned_data
        limits.spend("simulations", guest.address)
        terms = game.terms(form.stake.board, form.stake.bet)
        rounds, seed = asked["rounds"] or MOST_ROUNDS, asked["simulation_seed"]
        report = simulation.simulate(form.engine.play_many, terms, form.picks, rounds, seed)
    except (InvalidForm, RuleError, host.Closed) as error:
        return render(request, _RESULT, {"reason": error}, status=422)
    except limits.TooMany as error:
        return error.mark(render(request, _RESULT, {"reason": error}))
    context = {"report": report, "asked_picks": form.picks}
    return render(request, _RESULT, context)
