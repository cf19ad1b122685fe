"""Mines' own odds page, which works any rung out by counting."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from games.lib import figures
from games.lib.charts import Chart
from games.lib.forms import Parsed, StrictForm, WholeNumber
from games.maths.odds import engine_of, multiplier_chart
from games.mines.engine import odds
from games.mines.engine.board import MAX_MINES, MAX_SIDE, Board, read_grid
from games.mines.lab import par
from games.mines.lab.par import Rung
from games.models import Game
from games.rules import typed
from games.rules.errors import RuleError
from games.rules.rounds import ONE_TIMES, Limits

USUAL_PICKS = 3
BEYOND = SafeString("<sup>†</sup>")


class OddsForm(StrictForm):
    grid = Parsed(read_grid, required=False)
    mines = WholeNumber("Mines", 1, MAX_MINES, required=False)
    picks = WholeNumber("Picks", 1, MAX_SIDE**2 - 1, required=False)
    rtp = Parsed(typed.rtp, required=False)
    paid = Parsed(typed.multiplier, required=False)


@require_safe
def odds_page(request: HttpRequest, game: Game) -> HttpResponse:
    form = OddsForm(request.GET)
    context: dict[str, Any] = {"game": game, "asked": request.GET.dict()}
    try:
        if not form.is_valid():
            raise RuleError(form.reason)
        rung = _asked_rung(game, form.cleaned_data)
    except RuleError as error:
        response = render(request, "mines/odds.html", context | {"reason": error}, status=422)
        # Only the form changes, or it would jump on a phone, where the matrix is above it.
        response["HX-Retarget"] = response["HX-Reselect"] = "#question"
        return response

    board, limits = rung.board, Limits.of(game)
    context["safe_ways"], context["all_ways"] = odds.ways(board, rung.picks)
    context |= {
        "rung": rung,
        "rtp": rung.rtp,
        "board": board,
        "fair_multiplier": 1 / rung.survival,
        "rows": engine_of(game).par_table(board, rung.rtp, limits),
        "verdict": (paid := form.cleaned_data["paid"]) and _verdict(rung, paid),
        "matrix": _matrix(rung, limits),
        "columns": range(1, board.tiles),
        "charts": _charts(rung),
    }
    return render(request, "mines/odds.html", context)


def _asked_rung(game: Game, asked: dict[str, Any]) -> Rung:
    grid, offer = asked["grid"], game.offer
    usual = offer.nearest((grid,)) if grid else offer.named(game.default_grid)
    usual_grid, usual_mines = usual or (grid, 1)
    board = Board.parse(usual_grid, asked["mines"] or usual_mines)
    picks = asked["picks"] or min(USUAL_PICKS, board.safe_tiles)
    return Rung.of(board, picks, asked["rtp"] or game.paid_rtp, Limits.of(game))


def _verdict(rung: Rung, paid: typed.Figure) -> dict[str, Any]:
    """What a site's multiplier for this rung really returns."""
    exact, share = odds.exact_multiplier(rung.board, rung.picks, rung.rtp), paid.value * rung.chance
    fits = abs(paid.value - exact) * 10**paid.places <= 1
    return {"paid": paid, "rtp": share, "house_edge": 1 - share, "fits": fits}


def _matrix(chosen: Rung, limits: Limits) -> list[tuple[int, SafeString]]:
    """A row of cells for each mine count. Built here: 20x20 has too many for a template's loop."""
    grid, rtp = chosen.board.grid, chosen.rtp
    rows = []
    for mines in range(1, min(MAX_MINES, chosen.board.tiles - 1) + 1):
        board = Board.parse(grid, mines)
        cells = (
            (
                f"?grid={grid}&mines={mines}&picks={picks}&rtp={figures.rtp(rtp)}",
                "true" if (board, picks) == (chosen.board, chosen.picks) else "false",
                figures.multiplier(board.multiplier(picks, rtp)),
                "" if limits.highest_bet(board, picks, rtp) else BEYOND,
            )
            for picks in range(1, board.safe_tiles + 1)
        )
        link = '<td><a href="{}" rel="nofollow" aria-current="{}" tabindex="-1">{}{}</a></td>'
        rows.append((mines, format_html_join("", link, cells)))
    return rows


def _charts(chosen: Rung) -> list[Chart]:
    ladder = par.ladder(chosen.board, chosen.rtp)
    risk = [(rung.picks, float(1 - rung.this_safe) * 100) for rung in ladder]
    climb = [(rung.picks, rung.multiplier / ONE_TIMES) for rung in ladder]
    at = chosen.picks - 1
    return [
        Chart("The rising risk", "Pick", "Chance of a mine", risk, marked=risk[at], unit="%"),
        multiplier_chart("Safe picks", climb, marked=climb[at]),
    ]
