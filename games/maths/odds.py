"""A game's odds page and its PAR sheet. An engine may bring odds pages of its own."""

import csv
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.module_loading import import_string
from django.views.decorators.http import require_safe

from games.catalog import views as catalog
from games.engines import Engine
from games.lib import figures
from games.lib.charts import Chart
from games.lib.forms import Parsed, StrictForm
from games.models import Game
from games.rules import rounds, typed
from games.rules.errors import RuleError
from games.rules.offers import Offer, Setup
from games.rules.rounds import ONE_TIMES, Board, Ending
from games.table.forms import engine_field

STEEP = 100  # from here a chart of multipliers is logarithmic


class OddsForm(StrictForm):
    rtp = Parsed(typed.rtp, required=False)

    def __init__(self, data: QueryDict, engine: Engine) -> None:
        super().__init__(data)
        self.fields.update(
            {each.name: engine_field(each, required=False) for each in engine.choices}
        )


@catalog.game_view
def odds(request: HttpRequest, game: Game, page: str = "") -> HttpResponse:
    own_pages = engine_of(game).odds_pages
    if page not in {"", *own_pages}:
        raise Http404
    view = import_string(own_pages[page]) if page in own_pages else _odds_page
    return view(request, game)


@require_safe
@catalog.game_view
def par_sheet(request: HttpRequest, game: Game) -> HttpResponse:
    engine, boards = engine_of(game), game.offer.boards.values()
    rows = [row for board in boards for row in engine.par_sheet(board, game.rtp, game.max_win)]
    response = HttpResponse(content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = f'attachment; filename="{game.slug}-par-sheet.csv"'
    writer = csv.DictWriter(response, list(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
    return response


def engine_of(game: Game) -> Engine:
    if not game.engine_app:
        raise Http404
    return game.engine_app


@require_safe
def _odds_page(request: HttpRequest, game: Game) -> HttpResponse:
    engine = engine_of(game)
    form = OddsForm(request.GET, engine)
    context: dict[str, Any] = {"game": game, "engine": engine, "asked": request.GET.dict()}
    try:
        if not form.is_valid():
            raise RuleError(form.reason)
        rtp = form.cleaned_data["rtp"] or game.rtp
        offer = engine.offer(game.grids, rtp)
        board = offer.boards[asked_setup(game, engine, offer, form.cleaned_data)]
    except RuleError as error:
        return render(request, "maths/odds.html", context | {"reason": error}, status=422)

    context |= {
        "rtp": rtp,
        "board": board,
        "chosen": engine.chosen(board),
        "setups": [_summary(engine, each, rtp) for each in offer.boards.values()],
        "rows": engine.par_table(board, rtp, game.max_win),
        "charts": _charts(engine.prize_heading, engine.prizes(board, rtp), board.depths[0]),
    }
    return render(request, "maths/odds.html", context)


def asked_setup(game: Game, engine: Engine, offer: Offer, asked: dict[str, Any]) -> Setup:
    setup = offer.named(game.default_grid)
    for place, choice in enumerate(engine.choices):
        if asked.get(choice.name) not in (None, setup[place]):
            engine.check_chosen(offer, chosen := (*setup[:place], asked[choice.name]))
            setup = offer.complete(chosen, setup)
    return setup


def _summary(engine: Engine, board: Board, rtp: int) -> dict[str, Any]:
    """Of the shortest way to play it, and its highest prize."""
    endings = board.endings(board.depths[0], rtp)
    return {
        "board": board,
        "query": urlencode(engine.chosen(board) | {"rtp": figures.rtp(rtp)}),
        "hit_rate": rounds.hit_rate(endings),
        "rtp": rounds.paid_rtp(endings),
        "deviation": rounds.deviation(endings),
        "highest": board.multiplier(board.depths[-1], rtp),
    }


def _charts(heading: str, prizes: Sequence[Ending], first: int) -> list[Chart]:
    chances = [(x, float(prize.chance) * 100) for x, prize in enumerate(prizes, start=first)]
    pays = [(x, prize.multiplier / ONE_TIMES) for x, prize in enumerate(prizes, start=first)]
    is_steep = max(y for _, y in pays) > STEEP
    scale = "Multiplier (log scale)" if is_steep else "Multiplier"
    return [
        Chart("The chance", heading, "Chance", chances, unit="%"),
        Chart("The multiplier", heading, scale, pays, unit="×", logarithmic=is_steep),
    ]
