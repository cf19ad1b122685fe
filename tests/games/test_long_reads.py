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


def test_a_late_batch_of_a_date_range_costs_what_an_early_one_does(player):
    if connection.vendor != "sqlite":
        pytest.skip("PostgreSQL seeks by every bound")
    player.play("M")
    copy = vars(Round.objects.get()) | {"id": None}
    del copy["_state"]
    Round.objects.bulk_create(
        Round(**copy | {"number": number, "started_at": timezone.now()}) for number in range(2, 600)
    )
    selection = Round.objects.filter(started_at__lte=timezone.now()).order_by("-started_at", "-id")
    steps = []
    connection.connection.set_progress_handler(lambda: steps.append(1), 10)
    spent = [len(steps) for _ in in_batches(selection, 10)]
    connection.connection.set_progress_handler(None, 0)
    assert spent[580] - spent[560] < 2 * (spent[40] - spent[20])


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
