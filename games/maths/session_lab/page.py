"""The session lab's page."""

from typing import TYPE_CHECKING, Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from accounts import guests, limits
from accounts.money import DOLLAR
from games.catalog import views as catalog
from games.lib.charts import Chart
from games.maths.odds import engine_of
from games.maths.session_lab.forms import SessionForm
from games.maths.session_lab.question import PRESETS, Question, title_of
from games.models import Game

if TYPE_CHECKING:
    from games.maths.session_lab.summary import Summary

EXAMPLE_SEED = 1


@require_safe
@catalog.game_view
def lab(request: HttpRequest, game: Game) -> HttpResponse:
    question = Question(game, engine_of(game), request.GET)
    forms = question.read()
    context: dict[str, Any] = {"game": game, "question": question, "presets": PRESETS}
    if question.errors:
        return render(request, "maths/lab/page.html", context, status=422)

    seed = forms["A"].cleaned_data["seed"]
    try:
        # The page opens on one small example, which is not counted: looking writes nothing.
        if question.values.keys() & request.GET.keys():
            limits.spend("simulations", guests.identify(request).address)
        else:
            seed = EXAMPLE_SEED
    except limits.TooMany as error:
        return error.mark(render(request, "maths/lab/page.html", context | {"reason": error}))

    context |= _results(forms, seed)
    query = question.values | {"seed": context["run"].seed}
    context["link"] = reverse("session-lab", args=[game.slug], query=query)
    return render(request, "maths/lab/page.html", context)


def _results(forms: dict[str, SessionForm], seed: int | None) -> dict[str, Any]:
    # Only a process that is asked for a simulation pays NumPy's memory.
    from games.maths.session_lab import summary, words

    runs = {}
    for letter, form in forms.items():
        run = summary.simulate(form.session, form.cleaned_data["sessions"], seed)
        runs[f"{letter}: {title_of(form)}"], seed = run, run.seed
    first, second = map(words.sections, runs.values())
    highest = max(spread[95] for run in runs.values() for spread in run.fan.values())
    return {
        "run": run,
        "titles": list(runs),
        "sides": [
            {"chart": _fan(title, run, highest), "headlines": words.headlines(said)}
            for (title, run), said in zip(runs.items(), (first, second), strict=True)
        ],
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
