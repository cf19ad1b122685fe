"""Maths Sim, in the table's dev menu."""

from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from accounts import guests, limits
from games.charts import Chart
from games.mines import rounds
from games.mines.engine.errors import MinesError
from games.mines.maths.forms import MOST_ROUNDS, SimulationForm
from games.mines.table import answers
from games.mines.table.forms import BadFields

if TYPE_CHECKING:
    from games.mines.lab.simulation import Report


@require_POST
def simulate(request: HttpRequest, slug: str) -> HttpResponse:
    if not settings.DEV_MENU:
        raise Http404
    # Only a worker that is asked for a simulation pays NumPy's memory.
    from games.mines.lab import simulation

    guest = guests.identify(request)
    game = answers.table_game(request, slug, guest)
    context: dict[str, Any] = {"game": game}
    status = 200
    try:
        form = SimulationForm.read(request.POST, game)
        asked = form.cleaned_data
        limits.spend("simulations", guest.address)
        report = simulation.simulate(
            rounds.terms_for(game, form.stake),
            asked["picks"],
            asked["rounds"] or MOST_ROUNDS,
            asked["simulation_seed"],
        )
        context |= {"report": report, "asked_picks": asked["picks"], "chart": _convergence(report)}
    except (BadFields, MinesError, limits.TooMany) as error:
        context["reason"], status = error, 429 if isinstance(error, limits.TooMany) else 422
    return render(request, "maths/simulation.html", context, status=status)


def _convergence(report: "Report") -> Chart:
    exact = report.expected_rtp
    counts = [count for count, _ in report.checkpoints]
    return Chart(
        "The measured RTP settles",
        "Rounds played",
        "RTP",
        [(count, report.rtp_at(wins / count)) for count, wins in report.checkpoints],
        target=[(count, exact) for count in counts],
        band=[(n, max(0, exact - report.margin(n)), exact + report.margin(n)) for n in counts],
        unit="%",
    )
