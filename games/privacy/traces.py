"""Has SQLite's files scrubbed after erasures. Its `user_version` counts those that are covered."""

from typing import Any

from django.db import connection, transaction

from accounts.models import ClosedWallet, Tombstone


def remain() -> bool:
    if connection.vendor != "sqlite":
        return False
    [covered] = connection.cursor().execute("PRAGMA user_version").fetchone()
    return bool(_finished_erasures() > covered)


def remove() -> None:
    """Never call it in a server's worker: it must have its process's only connection."""
    if remain():
        transaction.on_commit(_scrub)


def _scrub() -> None:
    database: Any = connection
    finished = _finished_erasures()
    database.scrub()
    with transaction.atomic():
        database.cursor().execute(f"PRAGMA user_version = {finished}")


def _finished_erasures() -> int:
    # In this order, an erasure that begins between the two counts is not taken for finished.
    return Tombstone.objects.count() - ClosedWallet.objects.count()
