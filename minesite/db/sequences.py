"""Keeps ids from being reused.

A new game with a deleted game's id would get its revisions, and people quote a round's id.
"""

from django.db import connection
from django.db.models import Max

from accounts.models import Tombstone
from games.models import Game, Round


def reserve(table: str, last_id: int) -> None:
    """Make sure that the table's next id is above this one."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(
                "SELECT setval(ids, %s) FROM pg_get_serial_sequence(%s, 'id') AS ids "
                "WHERE coalesce(pg_sequence_last_value(ids), 0) < %s",
                [last_id, table, last_id],
            )
            return
        cursor.execute(
            "UPDATE sqlite_sequence SET seq = max(seq, %s) WHERE name = %s", [last_id, table]
        )
        if not cursor.rowcount:
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last_id])


def reserve_deleted_ids() -> None:
    """Rebuilding an SQLite table, or copying its rows, forgets the ids of deleted rows."""
    reserve(Game._meta.db_table, Game.history.aggregate(last=Max("id", default=0))["last"])
    last_round = Tombstone.objects.aggregate(last=Max("newest_round", default=0))["last"]
    reserve(Round._meta.db_table, last_round)
