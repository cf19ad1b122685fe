"""Deletes what has been kept long enough. Several nodes may do so at once."""

import uuid
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import OuterRef, Q, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

from accounts import limits
from accounts.models import ClosedWallet, LedgerEntry, Wallet
from games import erasure
from games.lib.batches import in_batches
from games.models import DamagedRecord, Round
from games.privacy import traces

CHUNK = 200


def is_due() -> bool:
    """Whether `prune` would find anything to do."""
    waiting = (ClosedWallet.objects.all(), limits.expired())
    return any(rows.exists() for rows in waiting) or traces.remain() or any(_idle_guests())


def prune() -> int:
    """Returns how many guests it erased."""
    guests = finish_erasures()
    for guest_id in _idle_guests():
        with transaction.atomic():
            # Asked again under the lock, since they may have just come back.
            if Wallet.objects.locked(guest_id) and any(_idle_guests(pk=guest_id)):
                erasure.close(guest_id)
        guests += finish_erasures()
    with transaction.atomic():
        limits.expired().delete()
    traces.remove()
    return guests


def finish_erasures() -> int:
    closed = list(ClosedWallet.objects.values_list("pk", flat=True))
    for guest_id in closed:
        erasure.finish(guest_id)
    return len(closed)


def _idle_guests(**which: uuid.UUID) -> Iterator[uuid.UUID]:
    """Those whose wallet is older than the period, with no bet, pick, ending or refill in it."""
    if not settings.KEEP_DAYS:
        return
    cutoff = timezone.now() - timedelta(days=settings.KEEP_DAYS)
    rounds = Round.objects.filter(wallet=OuterRef("pk")).order_by("-number")
    entries = LedgerEntry.objects.filter(wallet=OuterRef("pk")).order_by("-pk")
    wallets = Wallet.objects.filter(created_at__lt=cutoff, **which).alias(
        played_at=Subquery(rounds.values(at=Coalesce("ended_at", "started_at"))[:1]),
        booked_at=Subquery(entries.values("created_at")[:1]),
    )
    idle = wallets.filter(Q(played_at__lt=cutoff) | Q(played_at=None), booked_at__lt=cutoff)
    for wallet in in_batches(idle.only("created_at").order_by("created_at", "id"), CHUNK):
        if not _picked_since(wallet.pk, cutoff):
            yield wallet.pk


def _picked_since(guest_id: uuid.UUID, cutoff: datetime) -> bool:
    """A round can stay open for any time, and only its picks say when it was last played."""
    latest = Round.objects.latest_of(guest_id)
    with suppress(DamagedRecord):
        picks = latest.picks if latest and latest.is_open else []
        return any(datetime.fromisoformat(pick["at"]) >= cutoff for pick in picks)
    return False
