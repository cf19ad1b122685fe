"""An operator's ordinary mistakes get a clear line, and cost no wallet."""

import http.client
import re
import signal
import sqlite3
import subprocess
from contextlib import closing, suppress

import psutil
import pytest

from tests import load
from tests.load import Guest
from tests.process.releases import FORMAT_1
from tests.site import assert_one_line_error, eventually


@pytest.fixture
def site(new_site):
    """One that has wallets."""
    site = new_site()
    site.data = FORMAT_1.lay_out(site.folder / "data")
    return site


@pytest.mark.parametrize("content", [None, b"\n", b"\xff\xfe"])
def test_a_lost_key_stops_the_site_and_is_not_replaced(site, content):
    key = site.data / "secret_key"
    key.unlink() if content is None else key.write_bytes(content)
    for command in (["backup", site.folder / "backup"], ["serve", "--port", site.port]):
        assert_one_line_error(site.run(*command), "To go on without it, set SECRET_KEY")
    assert (key.read_bytes() if key.exists() else None) == content


def test_an_emptied_database_beside_a_key_gets_a_warning(site):
    (site.data / "minesite.sqlite3").write_bytes(b"")
    assert "has a key, but the database is empty" in site.start(1).log


@pytest.mark.parametrize("command", ["audit", "summarise"])
def test_a_command_in_the_wrong_data_folder_says_so(new_site, command):
    assert_one_line_error(new_site().run(command), "holds no site. Check MINESITE_DATA_DIR")


def test_a_folder_that_cannot_be_written_is_one_line(site):
    (site.data / "prepare.lock").mkdir()  # stops root too, as a folder's mode would not
    assert_one_line_error(site.run("serve", "--port", site.port), "prepare.lock")


def test_a_damaged_database_is_not_backed_up(site):
    with closing(sqlite3.connect(path := site.data / "minesite.sqlite3")) as database:
        where = "SELECT rootpage FROM sqlite_master WHERE name = 'games_round'"
        [page] = database.execute(where).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    assert_one_line_error(site.run("backup", site.folder / "backup"), "is damaged")
    assert not list((site.folder / "backup").iterdir())


def test_files_are_private_and_health_follows_the_disk(site):
    site.data.chmod(0o755)
    (site.data / "minesite.sqlite3").chmod(0o644)
    site.start(1)

    async def scenario():
        [guest] = await load.seated([Guest(site.port)])
        assert (await guest.move()).status == (await guest.request("/healthz")).status == 200
        # No file may grow, which is what a full disk means to SQLite. The site's log is smaller.
        [worker], size = site.workers, (site.data / "minesite.sqlite3-wal").stat().st_size
        worker.rlimit(psutil.RLIMIT_FSIZE, (size, psutil.RLIM_INFINITY))
        refused = await guest.move()
        assert (refused.status, "disk is full" in refused.text) == (503, True)
        assert (await guest.request("/healthz")).status == 503
        worker.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY,) * 2)
        assert (await guest.request("/healthz")).status == (await guest.move()).status == 200

    load.run(scenario())
    assert f"The disk that holds {site.data}" in site.log
    assert site.run("backup", site.folder / "backup").returncode == 0
    files = [*site.data.glob("*.sqlite3*"), *(site.folder / "backup").iterdir()]
    assert [file.stat().st_mode & 0o777 for file in files] == [0o600] * 5


def test_a_restored_site_does_not_reuse_a_deleted_games_id(site, new_site, database_url):
    add = "from games.models import Game; game = Game.objects.create(slug='new'); print(game.pk)"
    assert site.run("migrate").returncode == 0
    deleted = int(site.shell(f"{add}; game.delete()"))
    restored = new_site(DATABASE_URL=database_url)
    assert restored.run("restore", site.data).returncode == 0
    assert int(restored.shell(add)) > deleted


def test_a_killed_restore_leaves_no_copy(site, new_site, tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    target = new_site(TMPDIR=str(scratch))
    code = f"""
import os, pathlib, minesite.db.backups
with minesite.db.backups.opened(pathlib.Path({str(site.data)!r})):
    os.kill(os.getpid(), 9)
"""
    assert target.run("shell", "-c", code).returncode == -signal.SIGKILL
    assert not list(scratch.iterdir())


def test_output_survives_a_narrow_console(new_site):
    site = new_site(PYTHONIOENCODING="cp1252")
    assert site.shell(r"print('\u2212')") == "\\u2212\n"


def test_djangos_usual_way_works(new_site):
    site = new_site()
    assert site.run("migrate").returncode == 0
    groups = "from django.contrib.auth.models import Group; print(Group.objects.count())"
    assert site.shell(groups) == "2\n"
    command = [*site.command, "runserver", "--noreload", str(site.port)]
    site.process = subprocess.Popen(
        command, env=site.environment, cwd=site.folder, start_new_session=True
    )

    def get(path):
        with suppress(ConnectionRefusedError):
            connection = http.client.HTTPConnection("127.0.0.1", site.port, timeout=30)
            connection.request("GET", path)
            return connection.getresponse()

    eventually(lambda: get("/"))
    [script, *_] = re.findall(r'src="(/static/js/[^"]+)', get(load.TABLE).read().decode())
    assert get(script).status == 200
