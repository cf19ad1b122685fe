"""What each release stored still opens whole. `releases/store.py` made the folders."""

import csv
import io
import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from tests import load
from tests.factories import PASSWORD
from tests.load import TABLE, Guest

RELEASE = Path(__file__).parent / "releases" / "format-1"
ANSWERS = json.loads((RELEASE / "answers.json").read_text("utf-8"))


def lay_out(folder, url=""):
    """The release's data folder, with its database there or at the URL."""
    folder.mkdir()
    shutil.copyfile(RELEASE / "secret_key", folder / "secret_key")
    if url:
        with psycopg.connect(url) as database:
            database.execute((RELEASE / "postgresql.sql").read_text("utf-8"))
    else:
        with closing(sqlite3.connect(folder / "minesite.sqlite3")) as database:
            database.executescript((RELEASE / "sqlite.sql").read_text("utf-8"))
    return folder


def assert_same_csv(now, then):
    """Later releases may add columns, at the end."""
    rows, old_rows = (list(csv.reader(io.StringIO(text))) for text in (now, then))
    assert [row[: len(old_rows[0])] for row in rows] == old_rows


async def check_the_record(port):
    owner = Guest(port)
    await owner.request("/admin/login/")
    await owner.request("/admin/login/", {"username": "owner", "password": PASSWORD})
    for record in ANSWERS["records"]:
        reply = await owner.request(f"/rounds/{record['id']}/record.json")
        assert json.loads(reply.text).items() >= record.items()
        review = await owner.request(f"/admin/games/round/{record['id']}/change/")
        assert (review.status, "verdict bad" in review.text) == (200, False)
    assert_same_csv((await owner.request("/admin/games/round/export.csv")).text, ANSWERS["export"])

    revisions = (await owner.request("/admin/games/game/1/history/")).text
    assert re.findall(r"by (owner|editor|the site)", revisions) == [
        *("owner", "editor", "owner", "the site")
    ]
    revert = "/admin/games/game/1/history/1/"
    [seen] = re.findall(r'name="revision" value="(\d+)"', (await owner.request(revert)).text)
    assert "98.00%" in (await owner.request("/games/mines/")).text
    await owner.request(revert, {"revision": seen})
    page = (await owner.request("/games/mines/")).text
    assert ("97.00%" in page, "A closing paragraph" in page) == (True, False)
    assert "<dd>Us</dd>" in (await owner.request("/games/towers/")).text


async def check_the_guests(port):
    first, second = Guest(port), Guest(port)
    for guest, cookie in zip((first, second), ANSWERS["cookies"], strict=True):
        guest.cookies["guest"] = f"guest={cookie}"
    assert_same_csv((await first.request("/history/export.csv")).text, ANSWERS["history"])

    table = " ".join((await first.sit_down()).text.split())
    assert first.position == (7, True, 2)
    for option in ("scene-ember tiles-sky", 'value="my pin"', 'value="0.25"', "win odds: 69.6%"):
        assert option in table
    await first.request(f"{TABLE}reveal/", {"round": 7, "tile": 0})
    # At the 97% that it started under: 3 × 0.97 × C(25, 3) / C(18, 3).
    assert "cashed! $8.20" in (await first.request(f"{TABLE}cash-out/", {"round": 7})).text

    variant = " ".join((await second.request("/games/wide/play/")).text.split())
    assert 'data-micros="1001400000"' in variant
    assert 'value="5.00"' in variant
    stake = {"round": 2, "bet": "5", "grid": "8x2", "mines": 6}
    assert (await second.request("/games/wide/play/start/", stake)).status == 200


@pytest.mark.parametrize("source", ["its database", "its backup"])
def test_a_site_stored_by_the_release_opens_whole(new_site, database_url, tmp_path, source):
    site = new_site(DATABASE_URL=database_url)
    if source == "its database":
        lay_out(site.folder / "data", database_url)
    else:
        restored = site.run("restore", lay_out(tmp_path / "backup"))
        assert restored.returncode == 0, restored.stderr
    site.start(workers=1)
    load.run(check_the_record(site.port))
    load.run(check_the_guests(site.port))
    audit = site.run("audit")
    assert (audit.returncode, audit.stdout[:6]) == (0, "Clean:"), audit.stdout + audit.stderr


def connect(site):
    if url := site.environment["DATABASE_URL"]:
        return closing(psycopg.connect(url, autocommit=True))
    return closing(sqlite3.connect(site.folder / "data/minesite.sqlite3"))


def schema_and_rows(database):
    schema = ["SELECT sql FROM sqlite_master"]
    if isinstance(database, psycopg.Connection):
        schema = [
            "SELECT * FROM information_schema.columns WHERE table_schema = 'public'",
            "SELECT indexdef FROM pg_indexes",
            "SELECT pg_get_constraintdef(oid) FROM pg_constraint",
        ]
    rows = [f"SELECT * FROM {name}" for name in ("games_round", "games_game", "django_migrations")]
    return [sorted(map(repr, database.execute(query))) for query in schema + rows]


def test_the_move_to_many_engines_is_all_or_nothing(new_site, database_url):
    site = new_site(DATABASE_URL=database_url)
    lay_out(site.folder / "data", database_url)
    assert site.run("migrate", "games", "0002").returncode == 0
    with connect(site) as database:
        # The migration's last step wants this name, when every round has been rewritten.
        database.execute("CREATE TABLE round_by_layout (id integer)")
        before = schema_and_rows(database)
        failed = site.run("migrate", "games", "0003")
        assert (failed.returncode != 0, "round_by_layout" in failed.stderr) == (True, True)
        assert schema_and_rows(database) == before
        database.execute("DROP TABLE round_by_layout")
    assert site.run("migrate").returncode == 0
    assert site.run("audit").stdout.startswith("Clean:")
