"""Erases a guest: the one exception to the append-only record.

`close` is one short transaction, after which the guest cannot move and no page shows them.
`finish` then deletes their rows in batches, with rests between so that play goes on. Any number
of processes may run it, and run it again after a crash.
"""

import re
import time
import uuid
from collections.abc import Iterator
from itertools import product
from typing import Any

from axes.models import AccessAttempt
from django.contrib.admin.models import LogEntry
from django.db import transaction
from django.db.models import Max, TextField, Value
from django.db.models.functions import Cast, Replace

from accounts.guests import Guest
from accounts.models import ClosedWallet, LedgerEntry, Tombstone, Wallet
from games.models import DemoLink, Note, Round
from games.summary import upkeep

BATCH = 200
REST = 4  # times as long as the batch took
SHORT_RECORD = 2000  # rounds, which take about a second
# Where staff can leave a guest's id: by typing it, or by signing in on the way to their page.
_MENTIONS: dict[Any, tuple[str, ...]] = {
    LogEntry: ("object_repr", "change_message"),
    AccessAttempt: ("get_data", "post_data"),
    Note: ("text", "name", "question"),
    DemoLink: ("label", "question"),
}


def forget(guest: Guest) -> bool:
    """At the guest's own request. Returns False, and stores nothing, if they have no wallet."""
    was_open = close(guest.id)
    finish_if_short(guest.id)
    return was_open


@transaction.atomic
def close(guest_id: uuid.UUID) -> bool:
    """Returns False, and changes nothing, if there is no such wallet or it is already closed."""
    wallet = Wallet.objects.locked(guest_id)
    if not wallet or wallet.is_closed:
        return False
    wallet.server_seed = ""
    wallet.save(update_fields=["server_seed"])
    newest = Round._base_manager.aggregate(newest=Max("pk", default=0))["newest"]
    Tombstone.objects.create(digest=Tombstone.digest_of(guest_id), newest_round=newest)
    ClosedWallet.objects.create(id=guest_id)
    notes = Note.objects.filter(wallet_id=guest_id)
    LogEntry.objects.filter(
        content_type__app_label="games",
        content_type__model="note",
        object_id__in=notes.values(key=Cast("pk", TextField())),
    ).delete()
    notes.delete()
    upkeep.interrupt()
    return True


def finish_if_short(guest_id: uuid.UUID) -> None:
    """For a request. A long record is left to `prune`, which `serve` runs within seconds."""
    if Wallet._base_manager.filter(pk=guest_id, rounds_played__lte=SHORT_RECORD).exists():
        finish(guest_id)


def finish(guest_id: uuid.UUID) -> None:
    """Delete a closed wallet's rows. It leaves any other wallet alone."""
    closed = ClosedWallet.objects.filter(pk=guest_id)
    if not closed.exists():
        return
    upkeep.uncount(guest_id)
    for batch in _batches(guest_id):
        began = time.monotonic()
        with transaction.atomic():
            Wallet.objects.locked(guest_id)  # two nodes deleting the same rows could deadlock
            batch.delete()
        time.sleep(REST * (time.monotonic() - began))
    _remove_mentions(guest_id)
    with transaction.atomic():
        Wallet._base_manager.filter(pk=guest_id).delete()
        closed.delete()


def _batches(guest_id: uuid.UUID) -> Iterator[Any]:
    for model, order in ((Round, "number"), (LedgerEntry, "pk")):
        own = model._base_manager.filter(wallet_id=guest_id).order_by(order)
        while ids := list(own.values_list("pk", flat=True)[:BATCH]):
            yield model._base_manager.filter(pk__in=ids).only("pk")


def _remove_mentions(guest_id: uuid.UUID) -> None:
    for model, names in _MENTIONS.items():
        for name, spelling in product(names, (str(guest_id), guest_id.hex)):
            # Searched for first, so that SQLite's write lock is not held for a scan.
            found = model.objects.filter(**{f"{name}__icontains": spelling})
            texts = dict(found.values_list("pk", name))
            for typed in set(re.findall(spelling, " ".join(texts.values()), re.IGNORECASE)):
                without = Replace(name, Value(typed), Value("[erased]"))
                with transaction.atomic():
                    model.objects.filter(pk__in=texts).update(**{name: without})
