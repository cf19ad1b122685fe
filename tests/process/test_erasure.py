import io
import sqlite3
import subprocess
import time
import uuid
from contextlib import closing
from importlib import import_module
from random import Random

import pytest
from django.core.management import call_command
from django.db import connection, transaction

from accounts.models import ClosedWallet, Wallet
from games import erasure
from games.models import Game, Note, Round
from games.privacy import retention
from games.summary import upkeep
from minesite.db import startup
from minesite.db.sqlite import scrubbing
from minesite.environment import SQLITE_FILE
from tests import load
from tests.erased import age, assert_gone
from tests.player import Player
from tests.process.in_process import using, using_site
from tests.site import assert_one_line_error, command_after, eventually

pytestmark = [pytest.mark.process, pytest.mark.usefixtures("any_database")]

DIES_AFTER_A_BATCH = """
import django, os; os.environ["DJANGO_SETTINGS_MODULE"] = "minesite.settings"; django.setup()
from games import erasure
erasure.BATCH, erasure.time.sleep = 2, lambda seconds: os._exit(9)"""
DIES_AFTER_A_PAGE = """
from minesite.db.sqlite import scrubbing
scrubbing.BATCH, scrubbing.os.fsync = 1, lambda file: scrubbing.os._exit(9)"""


def guests_who_played(count):
    startup.set_up()
    players = [Player() for _ in range(count)]
    for player in players:
        for _ in range(3):
            player.play("M")
    return players


def test_serve_finishes_a_crashed_erasure_and_applies_retention(migrated_site, vendor):
    site = migrated_site(vendor, MINESITE_KEEP_DAYS="30")
    with using(site):
        leaver, idle, recent = (player.guest.id for player in guests_who_played(3))
        age(idle, days=31)
        upkeep.catch_up()
        serve, site.command = site.command, command_after(DIES_AFTER_A_BATCH)
        assert site.run("erase", leaver).returncode == 9
        assert Round._base_manager.filter(wallet=leaver).count() == 1

        site.command = serve
        site.start()
        eventually(lambda: Wallet._base_manager.count() == 1)
        assert_gone(leaver)
        assert_gone(idle)
        assert Round.objects.filter(wallet=recent).count() == 3
    assert "ERROR" not in site.log


@pytest.mark.parametrize("is_finished", [False, True])
def test_an_erasure_holds_after_backup_and_restore(
    migrated_site, empty_tables, tmp_path, vendor, is_finished
):
    with using(migrated_site()):
        stayer, leaver = guests_who_played(2)
        last_id = leaver.round.pk
        erasure.close(leaver.guest.id)
        if is_finished:
            erasure.finish(leaver.guest.id)
            # As a migration does when it rebuilds the table.
            connection.cursor().execute(
                "UPDATE sqlite_sequence SET seq = 3 WHERE name = 'games_round'"
            )
        call_command("backup", tmp_path / "backup", stdout=io.StringIO())
    stored = (tmp_path / "backup" / SQLITE_FILE).read_bytes()
    assert leaver.guest.id.hex.encode() not in stored

    with using_site(tmp_path / "copy", empty_tables(tmp_path / "copy", vendor)):
        call_command("restore", tmp_path / "backup", stdout=io.StringIO())
        assert leaver.start(round=1).status == 409
        assert stayer.start().status == 200
        assert stayer.round.pk > last_id
        assert_gone(leaver.guest.id)


def erase_most_of_many_guests():
    """Returns the erased ones' ids. Each id is in its guest's notes and name too."""
    random, game = Random(1), Game.objects.first()
    ids = [uuid.UUID(int=random.getrandbits(128)) for _ in range(300)]
    with transaction.atomic():
        for guest_id in ids:
            Wallet.objects.create(id=guest_id, balance=0, server_seed="seed")
        for guest_id in random.choices(ids, k=2000):
            text = f"{guest_id.hex} " * random.choice([1, 3, 9, 60])
            Note.objects.create(game=game, wallet_id=guest_id, name=guest_id.hex, text=text)
    for guest_id in ids[30:]:
        erasure.close(guest_id)
    Wallet._base_manager.filter(server_seed="").delete()  # as `finish` would, but sooner
    ClosedWallet.objects.all().delete()
    return ids[30:]


def traces_in(folder, ids):
    """Read by another process: closing a file here would drop this one's SQLite locks."""
    stored = subprocess.run(["cat", *folder.glob(f"{SQLITE_FILE}*")], capture_output=True).stdout
    assert stored
    return [guest_id for guest_id in ids if guest_id.hex.encode() in stored]


def test_erased_guests_leave_the_files_bytes_while_play_goes_on(migrated_site, tmp_path):
    site = migrated_site()
    with using(site):
        startup.prepare_database()
        erased = erase_most_of_many_guests()
        kept = list(Note.objects.values())
        call_command("backup", tmp_path / "backup", stdout=io.StringIO())
    assert not traces_in(tmp_path / "backup", erased)
    assert traces_in(site.folder / "data", erased)  # even after a clean stop

    with using(site):
        site.start()
        samples, deadline = [], time.monotonic() + 60

        async def play():
            guests = await load.seated([load.Guest(site.port) for _ in range(4)])
            await load.play(guests, 1, samples)

        while not samples or retention.is_due():
            assert time.monotonic() < deadline
            load.run(play())
        assert {sample.status for sample in samples} == {200}
        assert not traces_in(site.folder / "data", erased)
        assert connection.cursor().execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert list(Note.objects.values()) == kept
    assert "ERROR" not in site.log


def test_a_killed_scrub_harms_nothing_and_the_next_prune_finishes_it(migrated_site):
    site = migrated_site()
    with using(site):
        startup.prepare_database()
        erased = erase_most_of_many_guests()
        kept = list(Note.objects.values())
    site.command = command_after(DIES_AFTER_A_PAGE)
    assert site.run("prune").returncode == 9
    assert traces_in(site.folder / "data", erased)

    with using(site):
        retention.prune()
        assert not traces_in(site.folder / "data", erased)
        assert connection.cursor().execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert list(Note.objects.values()) == kept


def test_a_long_read_only_puts_the_scrubbing_off(migrated_site, monkeypatch):
    monkeypatch.setattr(scrubbing, "TRIES", 2)
    with using(migrated_site()) as folder:
        [leaver] = guests_who_played(1)
        with closing(sqlite3.connect(folder / SQLITE_FILE)) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT count(*) FROM games_round")
            call_command("erase", leaver.guest.id, stdout=io.StringIO())
            assert traces_in(folder, [leaver.guest.id])
            assert retention.is_due()
            reader.rollback()
            retention.prune()
            assert not traces_in(folder, [leaver.guest.id])
        assert not retention.is_due()


def test_postgresql_keeps_no_statistics_on_guests_words(migrated_site):
    def sampled():
        return str(
            connection.cursor()
            .execute("SELECT * FROM pg_stats WHERE schemaname = 'public'")
            .fetchall()
        )

    with using(migrated_site("postgresql")):
        for player in guests_who_played(2):
            player.start(client_seed="whisper")
            words = dict.fromkeys(["name", "text", "question"], "whisper")
            Note.objects.create(game=player.round.game, wallet_id=player.guest.id, **words)
        Wallet.objects.update(options={"pinned_seed": "whisper"})
        migration = import_module("games.migrations.0019_no_statistics_on_guests_words")
        for table, column, _ in migration.COLUMNS:  # as an earlier release had them
            connection.cursor().execute(f"ALTER TABLE {table} ALTER {column} SET STATISTICS -1")
        connection.cursor().execute("ANALYZE")
        assert sampled().count("whisper") == 5
        with connection.schema_editor() as editor:
            migration.drop_statistics(None, editor)
        assert "whisper" not in sampled()
        connection.cursor().execute("ANALYZE")
        assert "whisper" not in sampled()


@pytest.mark.parametrize("days", ["0", "a month", "9999999999"])
def test_a_bad_period_stops_the_command(new_site, days):
    assert_one_line_error(new_site(MINESITE_KEEP_DAYS=days).run("prune"), "MINESITE_KEEP_DAYS")
