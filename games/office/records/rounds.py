"""Reviewing rounds: the list, one round's page, and the export."""

import re
from contextlib import suppress
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db.models import Prefetch, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import URLPattern, path
from django.utils.html import format_html

from accounts import money
from games.history import access, audit, records, replay
from games.lib import figures
from games.models import DamagedRecord, Game, Round
from games.office.base import column, office_page
from games.office.notes.forms import StaffNoteForm
from games.office.records import filters, references
from games.office.records.base import RecordAdmin, guest_link
from games.office.records.round_list import RoundList
from games.office.records.wallets import with_round_ids
from games.office.reports.views import overview

NOTES_LISTED = 20
MOST_CHECKED = 5000
GUEST = column("wallet_id", "Guest", guest_link)
UNLINKED_GUEST = column("wallet_id", "Guest", lambda guest: guest.hex[:8])


def review(request: Any, round: Round) -> dict[str, Any]:
    """A page's replay and the audit's verdict. htmx asks for the replay alone."""
    context: dict[str, Any] = {"round": round}
    with suppress(DamagedRecord):  # the faults describe it
        typed = round.engine_app.as_typed(round.terms.board)
        context["details"] = [
            (field.label, re.sub(", ?", ", ", str(typed.get(field.name, ""))))  # so that it wraps
            for field in round.engine_app.details
        ]
        context |= replay.context(request, round)
    if not request.htmx:
        itself = Round.objects.filter(pk=round.pk)
        context["faults"] = dict(audit.check_rounds(itself)).get(round.pk)
        if context["faults"] is None:  # erased while this was being read
            raise Http404
        if faults := [fault for _, found in audit.check_entries(itself) for fault in found]:
            sees_balances = access.reads_all(request.user)
            context["faults"] += faults if sees_balances else ["Its balances do not add up."]
    return context


def verdict(rounds: QuerySet[Round]) -> dict[str, Any]:
    """What the audit finds in the first of these rounds, and in their ledger entries."""
    ids = list(rounds.prefetch_related(None).values_list("pk", flat=True)[: MOST_CHECKED + 1])
    chosen = Round.objects.filter(pk__in=ids[:MOST_CHECKED])
    faults = dict(audit.check_rounds(chosen))
    for round_id, found in audit.check_entries(chosen):
        faults[round_id] += found
    faulty = [(pk, faults[pk]) for pk in ids if faults.get(pk)]
    has_more = len(ids) > MOST_CHECKED
    return {"checked": len(faults), "faulty": faulty, "has_more": has_more, "most": MOST_CHECKED}


class RoundAdmin(RecordAdmin[Round]):
    list_display = (
        "id",
        column("started_at", "Started (UTC)", lambda moment: f"{moment:%Y-%m-%d %H:%M:%S}"),
        column("game", "Game", lambda g: format_html("{} <small>{}</small>", g.title, g.slug)),
        GUEST,
        column("board_name", "Set-up"),
        "pick_count",
        column("bet", "Bet", money.exact),
        column("multiplier", "Multiplier", lambda times: f"{figures.multiplier(times)}×"),
        column("payout", "Payout", money.exact),
        column("outcome_name", "Outcome"),
    )
    list_display_links = list_display[:2]
    list_filter = (
        filters.DateFilter,
        filters.GameFilter,
        filters.LinkFilter,
        filters.OutcomeFilter,
        filters.LayoutFilter,
        filters.BigWinFilter,
    )
    ordering = ("-started_at", "-id")
    search_fields = ("id",)
    search_help_text = "A round as the player sees it (#80), its share link, or a guest id."
    change_list_template = "admin/office/round/list.html"

    def has_view_permission(self, request: HttpRequest, obj: Round | None = None) -> bool:
        return access.reads_demos(request.user)

    def get_list_display(self, request: HttpRequest) -> Any:
        guest = GUEST if access.reads_all(request.user) else UNLINKED_GUEST
        return [guest if each is GUEST else each for each in self.list_display]

    def get_urls(self) -> list[URLPattern]:
        protect = self.admin_site.admin_view
        overviews = (
            "overview/",
            "overview/<int:game_id>/",
            "overview/<int:game_id>/<int:link_id>/",
        )
        return [
            path("export.csv", protect(self.export), name="games_round_export"),
            path("check/", protect(self.check_view), name="games_round_check"),
            *(
                path(address, protect(overview), {"model_admin": self}, "games_round_overview")
                for address in overviews
            ),
            *super().get_urls(),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Round]:
        games = Prefetch("game", Game.objects.defer(*Game.TEXTS))
        return access.rounds_for(request.user).order_by(*self.ordering).prefetch_related(games)

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> Any:
        return RoundList

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Round], search_term: str
    ) -> tuple[QuerySet[Round], bool]:
        if not search_term.strip():
            return queryset, False
        guests = references.guest_ids(search_term)
        rounds = references.round_ids(search_term)
        if len(guests) == 1 and not rounds:
            return queryset.filter(wallet_id=guests[0]).order_by("-number"), False
        # Eight digits could be a round's id or the start of a guest's.
        return queryset.filter(Q(pk__in=rounds) | Q(wallet_id__in=guests)), False

    def change_view(self, request: Any, object_id: str, *args: Any, **kw: Any) -> HttpResponse:
        round = self.get_viewable_or_404(request, object_id)
        entries = list(with_round_ids(round.ledger_entries))
        context = review(request, round)
        if request.htmx:
            return render(request, "history/replay.html", context)
        context |= {"entries": entries, "notes": round.notes.order_by("-id")[:NOTES_LISTED]}
        context["form"] = StaffNoteForm(
            request.user, initial={"game": round.game_id, "round": round}
        )
        return office_page(self, request, "round/round", f"Round #{round.pk}", context)

    def history_view(self, request: Any, object_id: str, *args: Any, **kw: Any) -> HttpResponse:
        self.get_viewable_or_404(request, object_id)
        return super().history_view(request, object_id, *args, **kw)

    def export(self, request: HttpRequest) -> HttpResponseBase:
        return self.export_list(
            request, lambda rounds, bom: records.csv_download(rounds, "rounds.csv", bom)
        )

    def check_view(self, request: HttpRequest) -> HttpResponseBase:
        if not access.reads_all(request.user):  # a fault can state a balance
            raise PermissionDenied
        return self.export_list(
            request,
            lambda rounds, _: office_page(self, request, "round/check", "Verdict", verdict(rounds)),
        )
