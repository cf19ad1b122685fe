"""An operator's ordinary mistakes get a one-line error, and lose no wallet."""

import http.client
import re
import subprocess
from contextlib import suppress

import psutil
import pytest
from django.contrib.auth.models import Group
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command

from minesite.db.startup import prepare_database
from tests import load
from tests.load import Guest
from tests.process.in_process import using, using_site
from tests.process.releases import FORMAT_1
from tests.site import ROOT, assert_one_line_error, eventually

pytestmark = [pytest.mark.process, pytest.mark.usefixtures("any_database")]

LOST_KEY = "To go on without it, set SECRET_KEY"


@pytest.mark.parametrize("content", [None, b"\n", b"\xff\xfe"])
def test_a_lost_key_stops_the_site_and_is_not_replaced(tmp_path, content):
    key = FORMAT_1.lay_out(tmp_path / "data") / "secret_key"
    key.unlink() if content is None else key.write_bytes(content)
    for command in (prepare_database, lambda: call_command("backup", tmp_path / "backup")):
        with pytest.raises(ImproperlyConfigured, match=LOST_KEY), using_site(key.parent):
            command()
    assert (key.read_bytes() if key.exists() else None) == content


def test_serve_tells_of_a_lost_key_in_one_line(new_site):
    site = new_site()
    (FORMAT_1.lay_out(site.folder / "data") / "secret_key").unlink()
    assert_one_line_error(site.run("serve", "--port", site.port), LOST_KEY)


def test_an_emptied_database_beside_a_key_gets_a_warning(tmp_path, caplog):
    (FORMAT_1.lay_out(tmp_path / "data") / "minesite.sqlite3").write_bytes(b"")
    with using_site(tmp_path / "data"):
        prepare_database()
    assert "has a key, but the database is empty" in caplog.text


@pytest.mark.parametrize("command", ["audit", "summarise"])
def test_a_command_in_the_wrong_data_folder_says_so(tmp_path, command):
    with using_site(tmp_path), pytest.raises(CommandError, match="holds no site") as refusal:
        call_command(command)
    assert (refusal.value.returncode, "MINESITE_DATA_DIR" in str(refusal.value)) == (2, True)


def test_a_folder_that_cannot_be_written_is_one_line(new_site):
    site = new_site()
    # A folder in the lock file's place stops root too, which permissions would not.
    (site.folder / "data/prepare.lock").mkdir(parents=True)
    assert_one_line_error(site.run("serve", "--port", site.port), "prepare.lock")


def test_files_are_private_and_health_follows_the_disk(migrated_site):
    site = migrated_site()
    data = site.folder / "data"
    data.chmod(0o755)
    (data / "minesite.sqlite3").chmod(0o644)
    site.start(1)

    async def scenario():
        [guest] = await load.seated([Guest(site.port)])
        assert (await guest.move()).status == (await guest.request("/healthz")).status == 200
        # No file may grow, which is what a full disk means to SQLite. The site's log is smaller.
        [worker], size = site.workers, (data / "minesite.sqlite3-wal").stat().st_size
        worker.rlimit(psutil.RLIMIT_FSIZE, (size, psutil.RLIM_INFINITY))
        refused = await guest.move()
        assert (refused.status, "disk is full" in refused.text) == (503, True)
        assert (await guest.request("/healthz")).status == 503
        worker.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY,) * 2)
        assert (await guest.request("/healthz")).status == (await guest.move()).status == 200

    load.run(scenario())
    assert f"The disk that holds {data}" in site.log
    assert [file.stat().st_mode & 0o777 for file in data.glob("*.sqlite3*")] == [0o600] * 3
    with using(site):
        call_command("backup", backup := site.folder / "backup")
    assert [file.stat().st_mode & 0o777 for file in backup.iterdir()] == [0o600] * 2


def test_output_survives_a_narrow_console(new_site):
    site = new_site(PYTHONIOENCODING="cp1252")
    assert site.shell(r"print('\u2212')") == "\\u2212\n"


def test_a_key_that_the_locale_cannot_hold_is_one_line(new_site):
    site = new_site(LC_ALL="C", PYTHONUTF8="0")
    (site.folder / ".env").write_text("SECRET_KEY=clé", "utf-8")
    result = site.run("check")
    assert_one_line_error(result, "PYTHONUTF8=1")
    assert "xe9" not in result.stderr


def test_migrate_and_then_runserver_work(new_site):
    site = new_site()
    assert site.run("migrate").returncode == 0
    with using(site):
        assert Group.objects.count() == 2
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
    source = ROOT / script.lstrip("/")
    assert get(script).read() == source.read_bytes()  # so an edit needs no build
