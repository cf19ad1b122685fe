from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts import guests
from accounts.guests import Guest
from games import erasure, host
from games.models import Note
from games.privacy import inventory
from games.privacy.inventory import Cookie, Stored
from games.table import diversions


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    in_browser: list[Cookie | Stored] = [*inventory.cookies(), *inventory.storage()]
    context = {
        "records": inventory.records(),
        "staff_records": inventory.staff_records(),
        "in_browser": [each for each in in_browser if not each.is_for_staff],
        "in_staffs_browser": [each for each in in_browser if each.is_for_staff],
        "can_be_framed": bool(settings.EMBED_ORIGINS),
    }
    return render(request, "privacy/privacy.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def erase(request: HttpRequest) -> HttpResponse:
    if request.headers.get("Sec-Fetch-Dest") in ("iframe", "frame", "embed", "object"):
        raise PermissionDenied
    guest = guests.identify(request)
    if request.method != "POST":
        return _ask(request, guest)
    if request.POST.get("confirm") != "yes":
        return _ask(request, guest, _("Nothing was erased, because it was not confirmed."), 422)
    # The page may be older than a device link that gave this browser another wallet.
    if request.POST.get("guest", guest.id.hex) != guest.id.hex and host.look(guest).is_stored:
        reason = _("Nothing was erased, because this browser now has another wallet. This is it.")
        return _ask(request, guest, reason, 409)

    if not guest.is_new:
        erasure.forget(guest)
    response = redirect("erased")
    guests.remember(guest.successor(), response, lasting=False)
    response.delete_cookie(diversions.COOKIE)
    return response


@require_safe
@never_cache
def erased(request: HttpRequest) -> HttpResponse:
    if host.look(guests.identify(request)).is_stored:  # reopened after playing again
        return redirect("privacy")
    return render(request, "privacy/erased.html")


def _ask(request: HttpRequest, guest: Guest, reason: str = "", status: int = 200) -> HttpResponse:
    context = {
        "seat": host.look(guest),
        "notes": Note.objects.filter(wallet_id=guest.id).count(),
        "reason": reason,
        "can_be_framed": bool(settings.EMBED_ORIGINS),
    }
    return render(request, "privacy/erase.html", context, status=status)
