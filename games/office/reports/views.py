"""The overview's table of games, and each game's and demo link's page.

With `?movers=1`, each shows the rounds that moved its RTP most instead.
"""

from datetime import date
from typing import Any

from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import QuerySet, Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.http import urlencode

from games.history import access
from games.models import DemoLink, Game, GameDay, Round
from games.office.base import office_page
from games.office.records.base import RecordAdmin
from games.office.records.filters import Period
from games.office.reports.movers import find_movers
from games.office.reports.overview import Overview, Players, Totals
from games.summary import upkeep

ROWS_A_PAGE = 15
_GAMES = Game.objects.only("title", "slug", "engine")


def overview(
    request: HttpRequest, model_admin: RecordAdmin[Round], game_id: int = 0, link_id: int = 0
) -> HttpResponse:
    model_admin.require_view(request)
    if not (link_id or access.reads_all(request.user)):
        raise PermissionDenied
    game = get_object_or_404(_GAMES, pk=game_id) if game_id else None
    link = get_object_or_404(DemoLink, pk=link_id, game=game) if link_id else None
    presets = list(Period.presets())
    has_period = request.GET.keys() & {"since", "until"}
    period = Period(request.GET if has_period else {"since": presets[-1][1]})
    context: dict[str, Any] = {"period": period, "presets": presets, "subject": game}

    if not upkeep.catch_up():
        context["counted"] = upkeep.share_counted()
    elif period.is_valid():
        since, until = period.cleaned_data["since"], period.cleaned_data["until"]
        days = GameDay.objects.filter(day__range=(since or date.min, until or date.max))
        own = days.filter(link_id=link_id, **({"game_id": game_id} if game else {}))
        filters = {"since": since or "", "until": until, "game": game_id, "link": link_id}
        context["query"] = urlencode({k: v for k, v in filters.items() if v or k == "since"})
        page = request.GET.get("page")
        if "movers" in request.GET:
            rounds = access.rounds_for(request.user)
            context["movers"] = find_movers(own, rounds.filter(link=link) if link else rounds)
        elif not game:
            context |= _table(own, "game_id", _GAMES, since, page)
            if context["rows"]:
                context["rows"].append((None, Totals.of(own), None, "", ""))
        else:
            context["overview"] = Overview(list(own.order_by("day")), since)
            if not link:
                links = days.filter(game_id=game_id, link_id__gt=0)
                context |= _table(links, "link_id", DemoLink.objects.all(), since, page)
    title = " · ".join(["Overview", *(each.label for each in (game, link) if each)])
    response = office_page(model_admin, request, "overview/page", title, context)
    if "counted" in context:
        response["Refresh"] = "1"
    return response


def _table(
    days: QuerySet[GameDay], key: str, subjects: Any, since: date | None, number: str | None
) -> dict[str, Any]:
    """The games or links that were played, the most played first."""
    sums = days.values_list(key).annotate(*map(Sum, Totals._fields)).order_by("-rounds__sum", key)
    page = Paginator(list(sums), ROWS_A_PAGE).get_page(number)
    found = subjects.in_bulk([pk for pk, *_ in page])
    rows = [
        (
            found[pk],
            Totals(*totals),
            Players.of(days.filter(**{key: pk}).values_list("players", "last_seen"), since),
            f"{pk}/",
            f"&{key.removesuffix('_id')}={pk}",
        )
        for pk, *totals in page
        if pk in found
    ]
    return {"page": page, "rows": rows}
