import asyncio
import os
import re
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.test import Client

from games.models import Game, Image, Note, Studio
from minesite.db import startup
from tests import load
from tests.load import Guest
from tests.player import Player
from tests.process.in_process import assert_clean_audit, using, using_site
from tests.process.releases import FORMAT_1
from tests.site import ROOT

pytestmark = [pytest.mark.process, pytest.mark.usefixtures("any_database")]


def every_row():
    models = apps.get_models(include_auto_created=True)
    rows = {model.__name__: list(model._base_manager.order_by("pk").values()) for model in models}
    for wallet in rows["Wallet"]:
        del wallet["server_seed"]  # a restore renews these, and the salt
    return rows | {"SeedSalt": []}


def assert_refused(command, folder, cause):
    with pytest.raises(CommandError, match=cause) as refusal:
        call_command(command, folder)
    assert (refusal.value.returncode, str(refusal.value).count("\n")) == (2, 0)


def test_a_live_site_is_backed_up_and_moved_whole(migrated_site, new_site, postgres, tmp_path):
    live, folder = migrated_site(), tmp_path / "backup"
    with using(live):
        image = Image.objects.create(key="a" * 32, width=1, height=1, data=bytes(range(256)))
        Studio.objects.create(pk=1, name="Moth Games", logo=image.key)
        # This is logged with an automatic time, which a restore must keep.
        Client().post("/admin/login/", {"username": "owner", "password": "wrong"})
    live.start()
    with using(live):
        Note.objects.create(game=Game.objects.first(), text="Привет 👋\nand more", rating=4)
    moved = new_site(DATABASE_URL=postgres.new_database())

    async def back_up_during_play():
        resting, *busy = await load.seated([Guest(live.port) for _ in range(5)])
        while not resting.position.picks:
            await resting.move()
        playing = asyncio.create_task(load.play(busy, 60, samples := []))
        backup = await asyncio.to_thread(live.run, "backup", folder)
        assert backup.returncode == 0, backup.stderr
        live.kill()
        await playing
        assert {sample.status for sample in samples} == {200, 0}
        return resting

    async def come_back(resting):
        returning = Guest(moved.start(1).port)
        returning.cookies = resting.cookies
        await returning.sit_down()
        assert returning.position == resting.position
        assert [(await returning.move()).status for _ in range(8)] == [200] * 8

    resting = load.run(back_up_during_play())
    with using(live):
        assert_refused("backup", folder, "is not empty")
    with using_site(folder):
        original = every_row()
    assert all(original[model] for model in ("Round", "Image", "Note", "Studio", "AccessAttempt"))

    with using_site(tmp_path / "copy"):
        call_command("restore", folder)
        assert every_row() == original
    restored = moved.run("restore", folder)
    assert restored.returncode == 0, restored.stderr
    with using(moved):
        assert every_row() == original
        assert_refused("restore", folder, "already holds a site")
        load.run(come_back(resting))
        assert_clean_audit()


def test_a_restore_deals_no_seed_that_has_been_seen(migrated_site, empty_tables, vendor, tmp_path):
    def play_on():
        """Returns the seeds that this shows."""
        for player in waiting:
            assert player.play("M").status == 200
        assert in_a_round.pick(0).message != in_a_round.post("cash-out").message
        assert in_a_round.round.is_won
        assert_clean_audit()
        return {player.round.server_seed for player in waiting}

    with using(migrated_site()):
        startup.set_up()
        *waiting, in_a_round = played, no_round_yet, _no_wallet_yet, _ = [Player() for _ in "1234"]
        played.play("M")
        no_round_yet.post("options", sound="no")
        in_a_round.start("S")
        call_command("backup", tmp_path / "backup")
        seen = play_on()
    for name in ("once", "again"):
        with using_site(tmp_path / name, empty_tables(tmp_path / name, vendor)):
            call_command("restore", tmp_path / "backup")
            seen |= play_on()
    assert len(seen) == 9


def test_seeds_can_be_renewed_in_place(migrated_site, vendor):
    with using(migrated_site(vendor)):
        startup.set_up()
        players, commitments = [Player(), Player()], set()
        players[0].play("M")
        for _ in range(3):
            commitments |= {player.seat.commitment for player in players}
            call_command("reseed")
    assert len(commitments) == 6


@pytest.mark.parametrize(
    ("key", "database", "cause"),
    [
        ("", "", "is empty"),
        ("\0\0", "", "is empty"),
        ("k", "", "no site"),
        ("k", "x" * 999, "not a database"),
    ],
    ids=["no key", "a key of zeros", "no site", "no database"],
)
def test_a_broken_backup_is_refused(tmp_path, key, database, cause):
    (tmp_path / "secret_key").write_text(key)
    (tmp_path / "minesite.sqlite3").write_text(database)
    with using_site(tmp_path / "data"):
        assert_refused("restore", tmp_path, cause)


def test_a_backup_is_not_restored_under_another_key(tmp_path, monkeypatch):
    with using_site(tmp_path / "data"), monkeypatch.context() as patch:
        patch.setenv("SECRET_KEY", "another")
        assert_refused("restore", FORMAT_1.lay_out(tmp_path / "backup"), "would lose")


def test_a_damaged_database_is_not_backed_up(tmp_path):
    path = FORMAT_1.lay_out(tmp_path / "data") / "minesite.sqlite3"
    with closing(sqlite3.connect(path)) as database:
        where = "SELECT rootpage FROM sqlite_master WHERE name = 'games_round'"
        [page] = database.execute(where).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    with using_site(path.parent):
        assert_refused("backup", tmp_path / "backup", "is damaged")
    assert not list((tmp_path / "backup").iterdir())


def test_a_restore_reuses_no_id_and_keeps_the_key_that_it_replaces(empty_tables, vendor, tmp_path):
    empty_tables(old := tmp_path / "old")
    url = empty_tables(new := tmp_path / "new", vendor)
    for folder in (old, new):
        (folder / "secret_key").write_text(f"{folder.name} key\n")
    with using_site(old):
        deleted = Game.objects.create(slug="new").pk
        Game.objects.all().delete()
    with using_site(new, url):
        call_command("restore", old)
        assert Game.objects.create(slug="new").pk > deleted
    assert [key.read_text() for key in sorted(new.glob("secret_key*"))] == [
        "old key\n",
        "new key\n",
    ]


def test_the_documented_nightly_backup_keeps_the_last_seven(migrated_site, empty_tables):
    def run(**settings):
        path = f"{Path(sys.executable).parent}:{os.defpath}"
        environment = site.environment | {"PATH": path, **settings}
        done = subprocess.run(["sh", "-c", script], cwd=site.folder, env=environment, check=False)
        kept = sorted(site.folder.glob("backups/*/minesite.sqlite3"))
        return done.returncode, [file.parent.name for file in kept]

    [script] = re.findall(
        r"```sh\n(set -e\n.*?)```", (ROOT / "docs/operations.md").read_text("utf-8"), re.DOTALL
    )
    site, old = migrated_site(), [f"2001-01-0{day}" for day in range(1, 9)]
    for name in old:
        (site.folder / "backups" / name).mkdir(parents=True)
        (site.folder / "backups" / name / "minesite.sqlite3").touch()
    (site.folder / "backups/2001-01-09").mkdir()  # as a failed backup leaves it
    assert run(MINESITE_DATA_DIR=str(site.folder / "nowhere")) == (2, old)
    status, (*kept, newest) = run()
    assert (status, kept) == (0, old[2:])
    empty_tables(site.folder / "restored")
    with using_site(site.folder / "restored"):
        call_command("restore", site.folder / "backups" / newest)


def test_a_killed_restore_leaves_no_copy(new_site, empty_tables, tmp_path):
    empty_tables(backup := tmp_path / "backup")
    (scratch := tmp_path / "scratch").mkdir()
    code = f"""
import os, pathlib, minesite.db.backups
with minesite.db.backups.opened(pathlib.Path({str(backup)!r})):
    os.kill(os.getpid(), 9)
"""
    assert new_site(TMPDIR=str(scratch)).run("shell", "-c", code).returncode == -signal.SIGKILL
    assert not list(scratch.iterdir())
