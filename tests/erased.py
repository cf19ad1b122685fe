"""Makes guests idle, and checks what an erasure leaves behind."""

from datetime import timedelta

from django.db import connection
from django.utils import timezone

from accounts.models import LedgerEntry, Wallet
from games.history import audit
from games.models import Game, Round


def age(guest_id, days):
    """As if all that the guest has done so far was that long ago."""
    then = timezone.now() - timedelta(days=days)
    Game.history.update(history_date=then - timedelta(days=1000))
    Wallet.objects.filter(pk=guest_id).update(created_at=then)
    LedgerEntry.objects.filter(wallet=guest_id).update(created_at=then)
    for round in Round.objects.filter(wallet=guest_id):
        round.started_at, round.ended_at = then, round.ended_at and then
        for pick in round.picks:
            pick["at"] = then.isoformat()
        round.save()


def faults():
    return [fault for found in audit.check_everything() for fault in found]


def everything_stored():
    """Every cell of each table as text, whatever the models say, and without an id's hyphens."""
    stored = {}
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names(cursor):
            cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
            stored[table] = str(cursor.fetchall()).replace("-", "")
    return stored


def tables_naming(guest_id):
    return {table for table, text in everything_stored().items() if guest_id.hex in text}


def assert_gone(guest_id):
    assert tables_naming(guest_id) == set()
    assert faults() == []
