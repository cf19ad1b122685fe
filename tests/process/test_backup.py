import asyncio
import signal
import sqlite3
from contextlib import closing

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.test import Client

from games.models import Game, Image, Note, Studio
from tests import load
from tests.load import Guest
from tests.process.in_process import assert_clean_audit, using, using_site
from tests.process.releases import FORMAT_1

pytestmark = [pytest.mark.process, pytest.mark.usefixtures("any_database")]


def every_row():
    models = apps.get_models(include_auto_created=True)
    return {model.__name__: list(model._base_manager.order_by("pk").values()) for model in models}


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
