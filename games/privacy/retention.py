"""Deletes what has been kept long enough. Several nodes may do so at once."""

import uuid
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

from accounts import limits
from accounts.models import ClosedWallet, LedgerEntry, Wallet
from games import erasure
from games.lib.batches import in_batches
from games.models import DamagedRecord, Image, Round
from games.models.image import UNUSED_KEPT

CHUNK = 200


class Pruned(NamedTuple):
    guests: int
    images: int


def is_due() -> bool:
    """Whether `prune` would find anything to do."""
    waiting = (ClosedWallet.objects.all(), limits.expired(), _unused_images())
    return any(rows.exists() for rows in waiting) or any(_idle_guests())


def prune() -> Pruned:
    guests = _finish_erasures()
    for guest_id in _idle_guests():
        with transaction.atomic():
            # Asked again under the lock, since they may have just come back.
            if Wallet.objects.locked(guest_id) and any(_idle_guests(pk=guest_id)):
                erasure.close(guest_id)
        guests += _finish_erasures()
    with transaction.atomic():
        limits.expired().delete()
    return Pruned(guests, sum(map(_delete_image, _unused_images().values_list("pk", flat=True))))


def _finish_erasures() -> int:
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


def _unused_images() -> QuerySet[Image]:
    return Image.objects.filter(uses=None, created_at__lt=timezone.now() - UNUSED_KEPT)


def _delete_image(image_id: int) -> int:
    with suppress(IntegrityError), transaction.atomic():  # a save has just begun to use it
        return _unused_images().filter(pk=image_id).only("pk").delete()[0]
    return 0
