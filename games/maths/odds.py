"""A game's odds page and its PAR sheet. An engine may bring odds pages of its own."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.html import format_html
from django.utils.module_loading import import_string
from django.utils.text import capfirst
from django.views.decorators.http import require_safe

from games.catalog import visits
from games.engines import Engine
from games.lib import downloads, figures, wording
from games.lib.charts import Chart, Point
from games.lib.columns import Columns
from games.lib.forms import Parsed, StrictForm
from games.maths import caching
from games.models import Game
from games.rules import typed
from games.rules.errors import RuleError
from games.rules.offers import Offer
from games.rules.rounds import ONE_TIMES, Board, Limits, paid_rtp
from games.rules.strategies import Strategy, ends_in_reach
from games.table.forms import engine_field

LOG_SCALE_ABOVE = 100  # the multiplier past which a chart is logarithmic


class RtpForm(StrictForm):
    rtp = Parsed(typed.rtp, required=False)

    def rtp_or(self, usual: int) -> int:
        """The RTP that was asked for, or `usual`. Raises a RuleError if any field is wrong."""
        if not self.is_valid():
            raise RuleError(self.reason)
        return int(self.cleaned_data["rtp"] or usual)


class OddsForm(RtpForm):
    def __init__(self, data: QueryDict, engine: Engine) -> None:
        super().__init__(data)
        self.fields.update(
            {each.name: engine_field(each, required=False) for each in engine.choices}
        )


@visits.game_view
def odds(request: HttpRequest, game: Game, page: str = "") -> HttpResponse:
    own_pages = engine_of(game).odds_pages
    if page not in {"", *own_pages}:
        raise Http404
    view = import_string(own_pages[page]) if page in own_pages else _odds_page
    return view(request, game)


@require_safe
@visits.game_view
def par_sheet(request: HttpRequest, game: Game) -> HttpResponse:
    engine_of(game)  # a 404 if it has none
    try:
        rtp = RtpForm(request.GET).rtp_or(game.paid_rtp)
        text = caching.get_or_compute(game, "par-sheet", rtp, lambda: _par_csv(game, rtp))
    except RuleError as error:
        return HttpResponse(str(error), content_type="text/plain; charset=utf-8", status=422)
    text = downloads.BOM * ("bom" in request.GET) + text
    response, name = HttpResponse(text, content_type="text/csv; charset=utf-8"), game.slug
    if rtp != game.rtp:
        name += f"-what-if-{figures.rtp(rtp)}"
        response["X-Robots-Tag"] = "noindex"
    response["Content-Disposition"] = f'attachment; filename="{name}-par-sheet.csv"'
    return response


def _par_csv(game: Game, rtp: int) -> str:
    engine, limits, boards = engine_of(game), Limits.of(game), _offer_at(game, rtp).boards
    rows = (row for board in boards.values() for row in engine.par_sheet(board, rtp, limits))
    return downloads.csv_text(rows)


def _offer_at(game: Game, rtp: int) -> Offer:
    """A what-if skips `Engine.offer`, whose cache is for the offers that are played."""
    return game.offer if rtp == game.rtp else engine_of(game).read_offer(game.grids, rtp)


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
        rtp = form.rtp_or(game.paid_rtp)
        offer = _offer_at(game, rtp)
        usual = offer.named(game.default_grid)
        board = offer.boards[engine.choose(offer, form.cleaned_data, usual)]
    except RuleError as error:
        return render(request, "maths/odds.html", context | {"reason": error}, status=422)

    limits, boards = Limits.of(game), offer.boards.values()
    setups = caching.get_or_compute(
        game, "odds", rtp, lambda: [_summary(engine, each, rtp, limits) for each in boards]
    )
    context |= {
        "rtp": rtp,
        "board": board,
        "chosen": engine.chosen(board),
        "setups": setups,
        "place": list(boards).index(board) + 1,
        "rows": engine.par_table(board, rtp, limits),
        "charts": prize_charts(engine, board, rtp),
    }
    return render(request, "maths/odds.html", context)


def _summary(engine: Engine, board: Board, rtp: int, limits: Limits) -> dict[str, str]:
    """A board's figures at its fewest picks, and the highest multiplier that a bet can reach."""
    first = Strategy.of(board, board.depths[0], rtp, limits)
    highest = max((each.multiplier for each in ends_in_reach(board, rtp, limits)), default=0)
    query = urlencode(engine.chosen(board) | {"rtp": figures.rtp(rtp)})
    return {
        "Set-up": format_html('<a href="?{}" rel="nofollow">{}</a>', query, capfirst(board.name)),
        "Chance of a win": wording.chance(first.hit_rate),
        "Highest multiplier": f"{figures.multiplier(highest)}×" if highest else "out of reach",
        "Exact RTP": figures.percent(first.paid_rtp, 4),
        "Std dev": f"{first.deviation:.4f}",
    }


def prize_charts(engine: Engine, board: Board, rtp: int) -> list[Chart] | list[Columns]:
    """Lines over numbered prizes, such as floors or slots, and columns over named ones."""
    heading, prizes = engine.prize_heading, engine.prizes(board, rtp)
    labels = [prize.label for prize in prizes]
    if not all(label.isdigit() for label in labels):
        series = {
            "Rounds in a million": [round(prize.chance * 10**6) for prize in prizes],
            "Paid for a million bets": [round(paid_rtp([prize]) * 10**6) for prize in prizes],
        }
        return [Columns(name, heading, labels, {name: series[name]}) for name in series]
    numbered = list(enumerate(prizes, start=board.depths[0]))
    chances = [(x, float(prize.chance) * 100) for x, prize in numbered]
    pays = [(x, prize.multiplier / ONE_TIMES) for x, prize in numbered]
    chance = Chart("The chance", heading, "Chance", chances, unit="%")
    return [chance, multiplier_chart(heading, pays)]


def multiplier_chart(heading: str, pays: Sequence[Point], marked: Point | None = None) -> Chart:
    is_steep = max(y for _, y in pays) > LOG_SCALE_ABOVE
    scale = "Multiplier (log scale)" if is_steep else "Multiplier"
    return Chart(
        "The multiplier", heading, scale, pays, marked=marked, unit="×", logarithmic=is_steep
    )
