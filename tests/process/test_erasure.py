import io

import pytest
from django.core.management import call_command
from django.db import connection

from accounts.models import Wallet
from games import erasure
from games.models import Round
from games.summary import upkeep
from minesite.db import startup
from minesite.environment import SQLITE_FILE
from tests.erased import age, assert_gone
from tests.player import Player
from tests.process.in_process import using, using_site
from tests.site import assert_one_line_error, command_after, eventually

pytestmark = [pytest.mark.process, pytest.mark.usefixtures("any_database")]

DIES_AFTER_A_BATCH = """
import django, os; os.environ["DJANGO_SETTINGS_MODULE"] = "minesite.settings"; django.setup()
from games import erasure
erasure.BATCH, erasure.time.sleep = 2, lambda seconds: os._exit(9)"""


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
    assert (leaver.guest.id.hex.encode() in stored) != is_finished

    with using_site(tmp_path / "copy", empty_tables(tmp_path / "copy", vendor)):
        call_command("restore", tmp_path / "backup", stdout=io.StringIO())
        assert leaver.start(round=1).status == 409
        assert stayer.start().status == 200
        assert stayer.round.pk > last_id
        call_command("prune", stdout=io.StringIO())
        assert_gone(leaver.guest.id)


@pytest.mark.parametrize("days", ["0", "a month", "9999999999"])
def test_a_bad_period_stops_the_command(new_site, days):
    assert_one_line_error(new_site(MINESITE_KEEP_DAYS=days).run("prune"), "MINESITE_KEEP_DAYS")
