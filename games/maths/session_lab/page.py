"""The session lab's page."""

from typing import TYPE_CHECKING, Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from accounts import guests, limits
from accounts.money import DOLLAR
from games.catalog import visits
from games.lib.charts import Chart
from games.maths.odds import engine_of
from games.maths.session_lab.forms import SessionForm
from games.maths.session_lab.query import PRESETS, LabForm, title_of
from games.models import Game

if TYPE_CHECKING:
    from games.maths.session_lab.summary import Summary

EXAMPLE_SEED = 1


@require_safe
@visits.game_view
def lab(request: HttpRequest, game: Game) -> HttpResponse:
    form = LabForm(request.GET, game, engine_of(game))
    context: dict[str, Any] = {"game": game, "form": form, "presets": PRESETS}
    if not form.is_valid():
        return render(request, "maths/lab/page.html", context, status=422)

    seed = form.sides["A"].cleaned_data["seed"]
    try:
        # The opening example is not counted against the limit, so a plain visit writes nothing.
        if form.fields.keys() & request.GET.keys():
            limits.spend("simulations", guests.identify(request).address)
        else:
            seed = EXAMPLE_SEED
    except limits.TooMany as error:
        return error.mark(render(request, "maths/lab/page.html", context | {"reason": error}))

    context |= _results(form.sides, seed)
    repeat = {**form.data, "seed": context["run"].seed}
    context["link"] = reverse("session-lab", args=[game.slug], query=repeat)
    return render(request, "maths/lab/page.html", context)


def _results(forms: dict[str, SessionForm], seed: int | None) -> dict[str, Any]:
    # Imported here, so that only a process that simulates loads NumPy.
    from games.maths.session_lab import formatting, summary

    runs = {}
    for letter, form in forms.items():
        run = summary.simulate(form.session, form.cleaned_data["sessions"], seed)
        runs[f"{letter}: {title_of(form)}"], seed = run, run.seed
    first, second = map(formatting.sections, runs.values())
    highest = max(spread[95] for run in runs.values() for spread in run.fan.values())
    return {
        "run": run,
        "titles": list(runs),
        "charts": [_fan(title, run, highest) for title, run in runs.items()],
        "sections": {
            heading: [(name, figure, second[heading][name]) for name, figure in figures.items()]
            for heading, figures in first.items()
        },
    }


def _fan(title: str, run: "Summary", highest: int) -> Chart:
    def band(low: int, high: int) -> list[tuple[float, float, float]]:
        return [(games, at[low] / DOLLAR, at[high] / DOLLAR) for games, at in run.fan.items()]

    return Chart(
        title,
        "Games",
        "Balance ($)",
        [(games, at[50] / DOLLAR) for games, at in run.fan.items()],
        target=[(games, run.session.bankroll / DOLLAR) for games in run.fan],
        band=band(5, 95),
        core=band(25, 75),
        legend=("Median", "Bankroll", "Middle 90%", "Middle 50%"),
        covers=(0, highest / DOLLAR),
    )
