"""A game's odds page, its PAR sheet, and the check of a pasted table."""

import csv
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.views.decorators.http import require_POST, require_safe

from accounts import guests, limits
from games import catalog, figures
from games.charts import Chart
from games.htmx import is_htmx
from games.mines.engine import odds
from games.mines.engine.board import MAX_MINES, Board
from games.mines.engine.errors import MinesError
from games.mines.engine.setups import parse_offers
from games.mines.lab import par, spreadsheet, tablecheck
from games.mines.lab.par import Rung
from games.mines.maths.forms import OddsForm, TableCheckForm
from games.models import Game

USUAL_PICKS = 3
MOST_WRONG_SHOWN = 300


@require_safe
@catalog.game_view
def odds_page(request: HttpRequest, game: Game) -> HttpResponse:
    _require_mines(game)
    form = OddsForm(request.GET)
    context: dict[str, Any] = {"game": game, "asked": request.GET.dict()}
    try:
        if not form.is_valid():
            raise MinesError(form.reason)
        rung = _asked_rung(game, form.cleaned_data)
    except MinesError as error:
        return render(request, "maths/odds.html", context | {"reason": error}, status=422)

    ladder = par.ladder(rung.board, rung.rtp)
    paid = form.cleaned_data["paid"]
    context |= {
        "rung": rung,
        "board": rung.board,
        "ladder": ladder,
        "verdict": paid and par.Verdict(rung, paid),
        "matrix": _matrix(rung),
        "columns": range(1, rung.board.tiles),
        "charts": _charts(ladder, rung),
    }
    return render(request, "maths/odds.html", context)


@require_safe
@catalog.game_view
def par_sheet(request: HttpRequest, game: Game) -> HttpResponse:
    _require_mines(game)
    rows = [
        row
        for offer in parse_offers(game.grids).values()
        for mines in offer.mine_counts
        for row in par.sheet(Board.parse(offer.grid, mines), game.rtp, game.max_win)
    ]
    response = HttpResponse(content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = f'attachment; filename="{game.slug}-par-sheet.csv"'
    writer = csv.DictWriter(response, list(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
    return response


@require_POST
@catalog.game_view
def check_table(request: HttpRequest, game: Game) -> HttpResponse:
    _require_mines(game)
    context: dict[str, Any] = {"game": game, "asked": request.POST.dict()}
    form, status = TableCheckForm(request.POST), 200
    try:
        if not form.is_valid():
            raise MinesError(form.reason)
        text, grid, rtp = (form.cleaned_data[name] for name in form.fields)
        if len(text.encode()) > spreadsheet.MAX_BYTES:
            context["reason"], status = spreadsheet.TOO_LARGE, 413
        else:
            limits.spend("table checks", guests.address_of(request))
            findings = tablecheck.check(text, grid or "5x5", rtp)
            context |= {"findings": findings, "wrong": findings.wrong[:MOST_WRONG_SHOWN]}
    except (MinesError, limits.TooMany) as error:
        context["reason"], status = error, 422 if isinstance(error, MinesError) else 429
    template = "maths/findings.html" if is_htmx(request) else "maths/check_page.html"
    return render(request, template, context, status=status)


def _require_mines(game: Game) -> None:
    if game.engine != Game.Engine.MINES:
        raise Http404


def _asked_rung(game: Game, asked: dict[str, Any]) -> Rung:
    grid = asked["grid"] or game.default_grid
    offer = parse_offers(game.grids).get(grid)
    board = Board.parse(grid, asked["mines"] or (offer.default_mines if offer else 1))
    picks = asked["picks"] or min(USUAL_PICKS, board.safe_tiles)
    return Rung(board, picks, asked["rtp"] or game.rtp)


def _matrix(chosen: Rung) -> list[tuple[int, SafeString]]:
    """A row of cells for each mine count. Built here: 20x20 has too many for a template's loop."""
    grid, rtp = chosen.board.grid, chosen.rtp
    rows = []
    for mines in range(1, min(MAX_MINES, chosen.board.tiles - 1) + 1):
        board = Board.parse(grid, mines)
        cells = (
            (
                f"?grid={grid}&mines={mines}&picks={picks}&rtp={figures.rtp(rtp)}",
                "true" if (board, picks) == (chosen.board, chosen.picks) else "false",
                figures.multiplier(odds.multiplier(board, picks, rtp)),
            )
            for picks in range(1, board.safe_tiles + 1)
        )
        link = '<td><a href="{}" aria-current="{}" tabindex="-1">{}</a></td>'
        rows.append((mines, format_html_join("", link, cells)))
    return rows


def _charts(ladder: list[Rung], chosen: Rung) -> list[Chart]:
    risk = [(rung.picks, float(1 - rung.this_safe) * 100) for rung in ladder]
    climb = [(rung.picks, rung.multiplier / odds.ONE_TIMES) for rung in ladder]
    at = chosen.picks - 1
    is_steep = climb[-1][1] > 100
    return [
        Chart("The rising risk", "Pick", "Chance of a mine", risk, marked=risk[at], unit="%"),
        Chart(
            "The multiplier",
            "Safe picks",
            "Multiplier (log scale)" if is_steep else "Multiplier",
            climb,
            marked=climb[at],
            unit="×",
            logarithmic=is_steep,
        ),
    ]
