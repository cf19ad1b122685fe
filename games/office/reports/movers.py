"""The rounds that moved an RTP furthest from what was expected.

No index has that figure, so the summaries choose the days, and only so many rounds are read.
"""

from datetime import UTC, datetime, time
from typing import Any, NamedTuple

from django.db.models import F, Prefetch, QuerySet

from games.models import Game, GameDay, Round
from games.office.reports.overview import Totals
from games.rules.rounds import FULL_RTP

SHOWN = 10
MOST_DAYS = 31
MOST_ROUNDS = 50_000


class Movers(NamedTuple):
    totals: Totals
    rows: list[tuple[Round, float]]  # each with the points of RTP that it added or took away
    searched: int  # how many of the period's rounds


def find_movers(days: QuerySet[GameDay], rounds: QuerySet[Round]) -> Movers:
    """Those that raised a high RTP, or lowered a low one. `days` are the sums of `rounds`."""
    totals = Totals.of(days)
    sign = 1 if totals.paid > totals.expected else -1
    moved = sign * (F("payout") - F("bet") * (F("rtp") / float(FULL_RTP)))
    furthest = days.order_by(sign * (F("expected") - F("paid")), "pk")
    found: list[Any] = []
    searched = 0
    for day in furthest.only("game_id", "day", "rounds")[:MOST_DAYS]:
        count = min(day.rounds, MOST_ROUNDS - searched)
        searched += count
        hours = [datetime.combine(day.day, each, UTC) for each in (time.min, time.max)]
        own = rounds.filter(game_id=day.game_id, started_at__range=hours)
        read = Round.objects.filter(pk__in=own.order_by("-started_at").values("pk")[:count])
        played_out = read.annotate(moved=moved).filter(moved__gt=0, pick_count__gt=0)
        found += played_out.order_by("-moved", "-pk").values_list("moved", "pk")[:SHOWN]
    found = sorted(found, reverse=True)[:SHOWN] if totals.wagered else []
    games = Prefetch("game", Game.objects.only("title"))
    shown = rounds.prefetch_related(games).in_bulk([pk for _, pk in found])
    rows = [(shown[pk], sign * by / totals.wagered * 100) for by, pk in found if pk in shown]
    return Movers(totals, rows, searched)
