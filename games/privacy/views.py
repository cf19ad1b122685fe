import uuid
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core import signing
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts import guests
from accounts.guests import Guest
from accounts.models import Tombstone
from games import erasure, host
from games.catalog import visits
from games.models import Note
from games.privacy import inventory, links

SALT = "outcome of Forget me"


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    context = {
        "records": inventory.records(),
        "in_browser": inventory.in_browser(),
        "of_staff": [*inventory.staff_records(), *inventory.in_staff_browser()],
        "can_be_framed": bool(settings.EMBED_ORIGINS),
        "is_framed": "frame" in request.GET,
    }
    return render(request, "privacy/privacy.html", context)


@require_safe
@never_cache
def link(request: HttpRequest, slug: str) -> HttpResponse:
    """A frame's links to its wallet afresh: the last may have expired, or name an earlier guest."""
    guest = guests.from_cookie(request)
    context = {"guest_id": guest.id, "game": visits.table_game(request, slug, guest)}
    return render(request, "table/frame_links.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def erase(request: HttpRequest) -> HttpResponse:
    if request.headers.get("Sec-Fetch-Dest") in ("iframe", "frame", "embed", "object"):
        raise PermissionDenied
    own = guests.from_cookie(request)
    try:
        guest = links.guest_of(request.GET["frame"]) if "frame" in request.GET else own
    except signing.BadSignature:
        advice = _(
            "This link is over an hour old, or part of it is missing. For a new one, choose More "
            "at the table, then Privacy."
        )
        problem = {"title": _("Nothing was changed"), "advice": advice}
        return render(request, "problem.html", problem, status=410)
    is_framed = guest.id != own.id
    seat = host.look(guest)
    held = _held(seat)

    def ask(reason: str = "", status: int = 200) -> HttpResponse:
        context = {"seat": seat, "held": held, "reason": reason} | _wallets(own, is_framed)
        return render(request, "privacy/erase.html", context, status=status)

    if request.method != "POST":
        return ask()
    if request.POST.get("confirm") != "yes":
        return ask(_("Nothing was erased, because it was not confirmed."), 422)
    shown = guest.id
    with suppress(ValueError):
        shown = uuid.UUID(request.POST.get("guest", ""))
    # The page may be older than a device link that gave this browser another wallet.
    if shown != guest.id and seat.is_stored:
        reason = _("Nothing was erased, because this browser now has another wallet. This is it.")
        return ask(reason, 409)

    # After a double click, the first press has erased it.
    is_erased = erasure.forget(guest) or Tombstone.exists_for(shown)
    outcome = {"is_erased": is_erased, "is_framed": is_framed, "held": held}
    response = redirect(reverse("erased", query={"outcome": signing.dumps(outcome, salt=SALT)}))
    if not is_framed:
        guests.remember(own.successor(), response, lasting=False)
    return response


@require_safe
@never_cache
def erased(request: HttpRequest) -> HttpResponse:
    outcome = {"is_framed": False}
    with suppress(signing.BadSignature):
        outcome = signing.loads(request.GET.get("outcome", ""), salt=SALT)
    wallets = _wallets(guests.from_cookie(request), outcome["is_framed"])
    if wallets["has_own_wallet"] and not outcome["is_framed"]:  # reopened after playing again
        return redirect("privacy")
    return render(request, "privacy/erased.html", outcome | wallets)


def _held(seat: host.Seat) -> dict[str, int] | None:
    if not seat.is_stored:
        return None
    return {
        "balance": seat.wallet.balance,
        "rounds": seat.round.number if seat.round else 0,
        "notes": Note.objects.filter(wallet_id=seat.wallet.pk).count(),
    }


def _wallets(own: Guest, is_framed: bool) -> dict[str, Any]:
    return {
        "is_framed": is_framed,
        "has_own_wallet": host.look(own).is_stored,
        "can_be_framed": bool(settings.EMBED_ORIGINS),
    }
