"""A superuser's erasure of a guest, and the log of who has done so."""

import uuid

from django.conf import settings
from django.contrib import admin, messages
from django.contrib.admin.models import DELETION, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from accounts.guests import Guest
from accounts.models import ClosedWallet, Tombstone, Wallet
from games import erasure, host
from games.office.base import message_once, office_page


def erase(
    request: HttpRequest, guest_id: uuid.UUID, model_admin: admin.ModelAdmin[Wallet]
) -> HttpResponse:
    _require_superuser(request)
    if not Tombstone.exists_for(guest_id):  # or else this is a double click, or Back
        wallet = get_object_or_404(Wallet, pk=guest_id)
        if request.POST.get("confirm") != "yes":
            context = {"seat": host.look(Guest(guest_id)), "notes": wallet.notes.count()}
            return office_page(model_admin, request, "erase", "Erase this guest?", context)
        with transaction.atomic():
            if erasure.close(guest_id):
                LogEntry.objects.create(
                    user_id=request.user.pk,  # type: ignore[misc]
                    content_type=ContentType.objects.get_for_model(Wallet),
                    object_repr="Erased a guest",
                    action_flag=DELETION,
                )
        erasure.finish_if_short(guest_id)
    message_once(request, messages.SUCCESS, "That guest has been erased.")
    return redirect("admin:accounts_wallet_erasures")


def log(request: HttpRequest, model_admin: admin.ModelAdmin[Wallet]) -> HttpResponse:
    _require_superuser(request)
    entries = LogEntry.objects.filter(
        content_type=ContentType.objects.get_for_model(Wallet), action_flag=DELETION
    )
    context = {
        "entries": entries.select_related("user"),
        "unfinished": ClosedWallet.objects.count(),
        "keep_days": settings.KEEP_DAYS,
    }
    return office_page(model_admin, request, "erasures", "Erasures", context)


def _require_superuser(request: HttpRequest) -> None:
    if not request.user.is_superuser:
        raise PermissionDenied
