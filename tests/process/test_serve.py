import os
import re
import signal

import pytest

from minesite import __version__
from tests import load
from tests.load import TABLE, Guest
from tests.postgres import free_port
from tests.site import ROOT, assert_one_line_error, command_after

HTTPS = {"MINESITE_HTTPS_ORIGIN": "https://Games.example.com:443/"}

START_METHOD = "import multiprocessing; multiprocessing.set_start_method({!r})"
# Until its event loop runs, a worker has a handler for SIGTERM that does nothing.
SLOW_START = """
import time, uvloop
class Loop(uvloop.Loop):
    def run_until_complete(self, future):
        time.sleep(0.5)
        return super().run_until_complete(future)
uvloop.new_event_loop = Loop
"""


def test_a_round_survives_ctrl_c_and_a_restart_with_spawned_or_forked_workers(new_site):
    site = new_site(command_after(START_METHOD.format("spawn"))).start()
    assert "password: " in site.log
    assert (site.folder / "data/secret_key").stat().st_mode & 0o077 == 0
    assert_one_line_error(site.run("serve", "--port", site.port), "already in use")

    async def scenario():
        [guest] = await load.seated([Guest(site.port)])
        while not guest.position.picks:
            await guest.move()
        before = guest.position
        assert (await guest.request("/history/")).status == 200
        guest.close()
        processes = site.processes
        os.killpg(site.process.pid, signal.SIGINT)
        site.wait_until_gone(processes)
        assert site.process.returncode == 0
        assert site.log.endswith("(Ctrl-C stops it)\n")

        # Under nohup, it outlives its terminal.
        site.command = ["nohup", *command_after(START_METHOD.format("fork"))]
        site.start()
        os.killpg(site.process.pid, signal.SIGHUP)
        await guest.sit_down()
        assert guest.position == before
        reply = await guest.request(f"{TABLE}cash-out/", {"round": before.round})
        assert "cashed! $0.11" in reply.text
        assert (await guest.request("/history/")).status == 200
        guest.close()

    load.run(scenario())
    assert "password" not in site.log
    assert site.log.startswith(f"97 Plus {__version__}, with the data folder {site.folder}/data\n")

    # Workers must not outlive a killed parent, and keep its port.
    processes = site.processes
    site.process.kill()
    site.wait_until_gone(processes)


def test_a_stop_reaches_a_worker_that_is_still_starting(migrated_site):
    # With no deadline after which it would be killed, a worker that missed it would never end.
    never_kill = "from minesite.server import runner; runner.SHUTDOWN_SECONDS = None"
    site = migrated_site()
    site.command = command_after(START_METHOD.format("fork") + SLOW_START + never_kill)
    site.start(1)
    os.killpg(site.process.pid, signal.SIGINT)
    assert site.process.wait(30) == 0
    assert "Traceback" not in site.log


@pytest.mark.parametrize(
    ("settings", "arguments", "cause"),
    [
        ({"DATABASE_URL": "postgres://u:hush@127.0.0.1:{port}/x"}, (), "Cannot use the database"),
        ({"DATABASE_URL": "mysql://u:hush@127.0.0.1/x"}, (), "must start with postgres://"),
        ({"MINESITE_WALLETS_PER_HOUR": "lots"}, (), "MINESITE_WALLETS_PER_HOUR must be"),
        ({}, ("--workers", "0"), "whole number from 1"),
    ],
)
def test_a_bad_start_is_one_line(new_site, settings, arguments, cause):
    site = new_site(**{name: value.format(port=free_port()) for name, value in settings.items()})
    result = site.run("serve", "--port", site.port, *arguments)
    assert_one_line_error(result, cause)
    assert "hush" not in result.stderr


def test_the_version_is_the_changelogs_and_needs_no_site(new_site):
    [newest, *_] = re.findall(r"^## (.+)", (ROOT / "CHANGELOG.md").read_text(), re.M)
    site = new_site()
    for arguments in (["--version"], ["version"], ["serve", "--version"]):
        assert site.run(*arguments).stdout == f"{newest}\n"
    assert not (site.folder / "data").exists()


def test_help_leads_with_our_commands_and_an_unknown_setting_is_only_warned_of(new_site):
    site = new_site(MINESITE_PORT="tcp://hush", MINESITE_NOTES_PER_HOUR="5")
    (site.folder / ".env").write_text("MINESITE_KEEP_DAY=hush")
    result = site.run("--help")
    assert result.returncode == 0
    assert result.stdout.index("Prepare the database") < result.stdout.index("createsuperuser")
    assert result.stderr.splitlines() == [
        "Warning: MINESITE_KEEP_DAY is not a setting, and has no effect. "
        "Did you mean MINESITE_KEEP_DAYS?",
        "Warning: MINESITE_PORT is not a setting, and has no effect.",
    ]


def test_one_setting_turns_on_https_behind_a_proxy(new_site, empty_tables):
    site = new_site(**HTTPS, MINESITE_WALLETS_PER_HOUR="1", ALLOWED_HOSTS="alias.example.com")
    empty_tables(site.folder / "data")
    site.launch(1)
    check = site.run("check", "--deploy", "--fail-level", "WARNING")
    assert check.returncode == 0, check.stderr
    site.wait_until_ready()
    assert "password" not in site.log
    assert "minesite createsuperuser" in site.log
    assert "is at https://games.example.com/," in site.log

    async def play_from(forwarded_for, host="games.example.com", origin=""):
        proxy = {"Host": host, "Origin": origin or f"https://{host}"}
        proxy |= {"X-Forwarded-Proto": "https", "X-Forwarded-For": forwarded_for}
        proxy["X_Forwarded_For"] = "192.0.2.200"  # the client's own, which a proxy let through
        guest = Guest(site.port)
        page = await guest.request(TABLE, headers=proxy)
        assert "max-age=31536000" in page.headers["strict-transport-security"]
        assert page.headers["set-cookie"].count("; Secure") == 2
        return (await guest.request(f"{TABLE}start/", {"round": 1, **load.STAKE}, proxy)).status

    async def scenario():
        plain = Guest(site.port)
        assert (await plain.request("/")).headers["location"] == "https://games.example.com/"
        unknown = {"Host": "other.example.com", "X-Forwarded-Proto": "https"}
        assert (await plain.request("/", headers=unknown)).status == 400
        assert (await plain.request("/healthz")).status == 200
        addresses = ("192.0.2.1", "192.0.2.2", "192.0.2.99, 192.0.2.1:50001")
        assert [await play_from(address) for address in addresses] == [200, 200, 429]
        assert await play_from("192.0.2.3", "alias.example.com") == 200
        assert await play_from("192.0.2.4", origin="https://other.example.com") == 403

    load.run(scenario())
