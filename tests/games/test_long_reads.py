import sqlite3
from contextlib import closing

import pytest
from django.db import connection
from django.utils import timezone

from games.history import audit
from games.lib import downloads
from games.lib.batches import in_batches
from games.models import Round


@pytest.mark.parametrize("order", [("-started_at", "-id"), ("started_at", "-id"), ("-number",)])
@pytest.mark.parametrize("size", [1, 2, 7, 8])
def test_batches_give_each_row_once_and_in_order(player, order, size):
    for _ in range(8):
        player.play("M")
    Round.objects.filter(number__in=(2, 3, 4, 7)).update(started_at=timezone.now())
    selection = Round.objects.exclude(number=5).order_by(*order)
    assert list(in_batches(selection, size)) == list(selection)


def holds_a_snapshot():
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM pg_cursors WHERE name <> ''")
            return bool(cursor.fetchall())
    with closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=0)) as other:
        is_blocked, *_ = other.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        return bool(is_blocked)


@pytest.mark.parametrize("read", ["export", "audit"])
def test_a_paused_read_holds_no_snapshot(transactional_db, player, monkeypatch, read):
    monkeypatch.setattr(downloads, "CHUNK", 1)
    monkeypatch.setattr(audit, "CHUNK", 1)
    for _ in range(4):
        player.win()
    export = player.client.get("/history/export.csv")
    steps = export.streaming_content if read == "export" else audit.check_everything()
    held = [holds_a_snapshot() for _ in steps]
    assert len(held) > 4
    assert not any(held)
