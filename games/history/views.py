from collections import Counter
from typing import Any

from django import forms
from django.db.models import F, Q, QuerySet
from django.http import Http404, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import guests
from accounts.guests import Guest
from accounts.models import Tombstone
from games import engines, host
from games.catalog import visits
from games.history import access, records, replay, share_links
from games.lib.forms import OneOf, StrictForm, WholeNumber
from games.lib.htmx import HtmxRequest
from games.models import DamagedRecord, Game, Round, Studio

PAGE_SIZE = 25
RESULTS = {
    Round.Result.WON: Q(payout__gt=F("bet")),
    Round.Result.LOST: Q(payout__lt=F("bet")),
    Round.Result.EVEN: Q(payout=F("bet")),
    Round.Result.OPEN: Q(payout=None),
}


class HistoryFilter(StrictForm):
    game = OneOf(label=_("Game"), required=False)
    result = OneOf(
        label=_("Result"), choices=[("", _("Any")), *Round.Result.choices], required=False
    )
    outcome = OneOf(label=_("Outcome"), required=False)
    page = WholeNumber(_("The page"), 1, 1_000_000, required=False)
    table = forms.SlugField(required=False, widget=forms.HiddenInput)  # where the player came from

    def __init__(self, request: HtmxRequest, guest: Guest) -> None:
        super().__init__(request.GET)
        self.own_rounds = Round.objects.filter(wallet_id=guest.id)
        self.played = visits.games_of(request, self.own_rounds)
        playable = Game.objects.filter(published=True).exclude(engine="").only("slug", "title")
        games = [game for _, game in sorted((playable.in_bulk() | self.played).items())]
        titles = Counter(game.title for game in games)
        choices = {g.slug: g.label if titles[g.title] > 1 else g.title for g in games}.items()
        self.fields["game"].choices = [("", _("Any")), *choices]  # type: ignore[attr-defined]
        outcomes = engines.outcomes().items()
        self.fields["outcome"].choices = [("", _("Any")), *outcomes]  # type: ignore[attr-defined]

    def rounds(self) -> QuerySet[Round]:
        rounds = self.own_rounds.order_by("-number")
        if slug := self.cleaned_data["game"]:
            rounds = rounds.filter(game__in=[g for g in self.played.values() if g.slug == slug])
        if outcome := self.cleaned_data["outcome"]:
            rounds = rounds.filter(outcome=outcome)
        if result := self.cleaned_data["result"]:
            rounds = rounds.filter(RESULTS[result])
        return rounds


@require_safe
@never_cache
def history(request: HtmxRequest) -> HttpResponse:
    guest = guests.identify(request)
    form = HistoryFilter(request, guest)
    seat = host.look(guest)
    context: dict[str, Any] = {"form": form, "wallet": seat.wallet}
    status = 200 if form.is_valid() else 400
    if came_from := visits.find(request, form.cleaned_data.get("table", "")):
        context["table_game"] = came_from
    elif seat.round:
        context["table_game"] = visits.game_of(request, seat.round)
    if form.is_valid():
        context["outcome"] = engines.outcomes().get(form.cleaned_data["outcome"])
        page = form.cleaned_data["page"] or 1
        first = (page - 1) * PAGE_SIZE
        # One row more than a page tells whether there is a next one, without a count.
        rounds = list(form.rounds()[first : first + PAGE_SIZE + 1])
        for round in rounds:
            round.game = form.played.get(round.game_id) or round.game
        context |= {"rounds": rounds[:PAGE_SIZE], "page": page, "more": len(rounds) > PAGE_SIZE}
        status = 200 if rounds or page == 1 else 404
    if Tombstone.exists_for(guest.id):  # erased while this was being read
        return history(request)
    response = render(request, "history/history.html", context, status=status)
    guests.remember(guest, response, lasting=seat.is_stored)
    return response


@require_safe
@never_cache
def export(request: HtmxRequest) -> HttpResponseBase:
    form = HistoryFilter(request, guests.identify(request))
    if not form.is_valid():
        return history(request)
    return records.csv_download(
        form.rounds(),
        f"{slugify(Studio.current().name) or 'site'}-history.csv",
        "bom" in request.GET,
        slugs={pk: game.slug for pk, game in form.played.items()},
    )


@require_safe
@never_cache
def round_page(request: HtmxRequest, round_id: int) -> HttpResponse:
    round = _viewable_round(request, round_id)
    if request.htmx:
        return render(request, "history/replay.html", replay.context(request, round))
    entries = list(round.ledger_entries)
    if not entries:
        get_object_or_404(Round, pk=round_id)  # it may have just been erased
        raise DamagedRecord("it has no ledger entry")
    is_own = round.wallet_id == guests.identify(request).id
    context = replay.context(request, round) | {
        "may_report": is_own and round.game.may_leave_note,
        "shows_balances": is_own or access.reads_all(request.user),
        "balance_before": entries[0].balance_before,
        "balance_after": entries[-1].balance_after,
        "share_url": not round.is_open and request.build_absolute_uri(share_links.path(round)),
    }
    return render(request, "history/round.html", context)


@require_safe
def shared_round(request: HtmxRequest, token: str) -> HttpResponse:
    if not (round := share_links.find(token)):
        advice = _("It leads to no shared round. Part of it may be missing: ask for it again.")
        context = {"title": _("This link is not valid"), "advice": advice}
        return render(request, "problem.html", context, status=404)
    round.game = visits.game_of(request, round)
    title = _("%(times)s on %(game)s") % {"times": round.display.times, "game": round.game}
    template = "history/replay.html" if request.htmx else "history/shared.html"
    return render(request, template, replay.context(request, round) | {"title": title})


@require_safe
@never_cache
def record(request: HtmxRequest, round_id: int) -> JsonResponse:
    round = _viewable_round(request, round_id)
    return JsonResponse(records.record(round), json_dumps_params={"indent": 2})


def _viewable_round(request: HtmxRequest, round_id: int) -> Round:
    round = get_object_or_404(Round.objects.select_related("game"), pk=round_id)
    is_own = round.wallet_id == guests.identify(request).id
    if not (is_own or access.rounds_for(request.user).filter(pk=round_id).exists()):
        raise Http404
    round.game = visits.game_of(request, round)
    return round
