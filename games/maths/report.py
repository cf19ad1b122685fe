"""The maths report: one page to print, for an operator or a test lab.

Its figures are lazy properties, which the templates read inside `{% cache %}` blocks. So they
are worked out once for each set of terms, while the title, sign-off and date stay current.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from operator import attrgetter
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.html import format_html
from django.utils.text import capfirst
from django.views.decorators.http import require_safe

from accounts import money
from games.catalog import visits
from games.lib import figures, numbers, wording
from games.maths import caching, simulation
from games.maths.odds import engine_of
from games.models import Game
from games.rules.rounds import Board, Limits
from games.rules.strategies import Strategy, strategies_for

# Staff can offer 40,000 strategies, so a report longer than these limits comes in parts.
MOST_SETUPS, MOST_STRATEGIES = 100, 2_000
SIMULATED_ROUNDS = 200_000
SIMULATED_PICKS = 3
RAREST_SIMULATED = Fraction(1, 20)  # the RTP of a rarer win would be too noisy to show much


def extremes(strategies: list[Strategy]) -> dict[str, Any]:
    """The lowest and highest figures among those that an allowed bet can reach."""
    ways = [each for each in strategies if each.highest_bet]
    found: dict[str, Any] = {"count": len(strategies), "in_reach": len(ways)}
    found["out_of_reach"] = len(strategies) - len(ways)
    if ways:
        for name in ("paid_rtp", "hit_rate", "deviation"):
            values = [getattr(each, name) for each in ways]
            found[name] = min(values), max(values)
        # A tie goes to the likeliest.
        found["top_win"] = max(ways, key=attrgetter("highest_win", "chance"))
        found["top_multiplier"] = max(ways, key=attrgetter("multiplier", "chance"))
    return found


@dataclass
class SetupReport:
    game: Game
    number: int  # from 1, in the order offered
    board: Board

    @cached_property
    def strategies(self) -> list[Strategy]:
        return strategies_for(self.board, self.game.paid_rtp, Limits.of(self.game))

    def summary(self, *, is_linked: bool) -> dict[str, str]:
        found, name = extremes(self.strategies), capfirst(self.board.name)
        link = format_html('<a href="#setup-{}">{}</a>', self.number, name)
        top, rtps = found.get("top_win"), found.get("paid_rtp", ())
        return {
            "Set-up": link if is_linked else name,
            "Exact RTP": " to ".join(figures.percent(rtp, 4) for rtp in sorted({*rtps})),
            "Highest win": money.cash(top.highest_win) if top else "out of reach",
            "At a bet of": money.cash(top.highest_bet) if top else "",
            "Its odds": figures.odds(top.chance) if top else "",
            "Ways in reach": f"{found['in_reach']} of {found['count']}",
        }

    @property
    def ways(self) -> list[dict[str, object]]:
        heading, has_picks = engine_of(self.game).prize_heading, self.board.has_picks
        multiplier = "Multiplier" if has_picks else "Top multiplier"
        return [
            ({heading: way.picks} if has_picks else {})
            | {
                multiplier: f"{figures.multiplier(way.multiplier)}×",
                "Hit rate": wording.chance(way.hit_rate, 4),
                "As a fraction": way.hit_rate,
                "Exact RTP": figures.percent(way.paid_rtp, 4),
                "Std dev": f"{way.deviation:,.4f}",
                "Highest bet": money.cash(way.highest_bet) if way.highest_bet else "out of reach",
            }
            for way in self.strategies
        ]

    @property
    def prizes(self) -> list[dict[str, str]]:
        return engine_of(self.game).par_table(self.board, self.game.paid_rtp, Limits.of(self.game))

    @property
    def simulated(self) -> dict[str, object] | None:
        first, *deeper = self.strategies[:SIMULATED_PICKS]
        if not first.highest_bet:
            return None
        way = [first, *(each for each in deeper if each.hit_rate >= RAREST_SIMULATED)][-1]
        terms, engine = self.game.terms(self.board, self.game.min_bet), engine_of(self.game)
        run = simulation.simulate(engine.play_many, terms, way.picks, SIMULATED_ROUNDS, self.number)
        picks = f", {figures.counted(run.picks, 'pick')}" if run.picks else ""
        return {
            "Set-up": capfirst(self.board.name) + picks,
            "Seed": run.seed,
            "Exact RTP": f"{run.expected_rtp:.3f}%",
            "Measured RTP": f"{run.rtp:.3f}%",
            "95% interval": "{:.2f}% to {:.2f}%".format(*run.interval),
            "Exact hit rate": figures.percent(run.expected_hit_rate, 3),
            "Measured hit rate": figures.percent(run.hit_rate, 3),
        }


@dataclass
class GameReport:
    game: Game
    is_subject: bool = True  # the game that it is set beside gets only summaries
    part: int = 1

    @cached_property
    def cache_key(self) -> str:
        return caching.terms_key(self.game)

    @cached_property
    def extremes(self) -> dict[str, Any]:
        boards, rtp, limits = self.game.offer.boards, self.game.paid_rtp, Limits.of(self.game)
        return extremes([way for b in boards.values() for way in strategies_for(b, rtp, limits)])

    @cached_property
    def parts(self) -> list[list[tuple[int, Board]]]:
        parts: list[list[tuple[int, Board]]] = [[]]
        rows = 0
        for number, board in enumerate(self.game.offer.boards.values(), start=1):
            rows += len(board.depths)
            if len(parts[-1]) == MOST_SETUPS or (rows > MOST_STRATEGIES and parts[-1]):
                parts.append([])
                rows = len(board.depths)
            parts[-1].append((number, board))
        return parts

    @cached_property
    def setups(self) -> list[SetupReport]:
        return [
            SetupReport(self.game, number, board) for number, board in self.parts[self.part - 1]
        ]

    @property
    def summaries(self) -> list[dict[str, str]]:
        return [setup.summary(is_linked=self.is_subject) for setup in self.setups]

    @property
    def simulations(self) -> list[dict[str, object]]:
        return [row for setup in self.setups if (row := setup.simulated)]


@require_safe
@visits.game_view
def report(request: HttpRequest, game: Game) -> HttpResponse:
    engine, subject = engine_of(game), GameReport(game)
    if not (part := numbers.whole(request.GET.get("part", "1"), 1, len(subject.parts))):
        raise Http404
    subject.part = part
    others = Game.objects.exclude(pk=game.pk).exclude(engine="").order_by("title", "id")
    listed = others if request.user.is_staff else others.filter(published=True)
    context: dict[str, Any] = {
        "game": game,
        "engine": engine,
        "subject": subject,
        "subjects": [subject],
        "today": timezone.localdate(),
        "rounds": SIMULATED_ROUNDS,
        "others": listed.values_list("slug", "title"),
    }
    if slug := request.GET.get("against"):
        other = visits.find(request, slug)
        if not other or other == game:
            context["reason"] = "There is no such game with maths to set beside this one."
            return render(request, "maths/report/page.html", context, status=404)
        if other.title.casefold() == game.title.casefold():
            game.title, other.title = game.label, other.label
        context |= {"subjects": [subject, GameReport(other, is_subject=False)], "other": other}
        return visits.keep_private(other, render(request, "maths/report/page.html", context))
    return render(request, "maths/report/page.html", context)
