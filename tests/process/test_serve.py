import contextlib
import http.client
import os
import signal
import socket
import time

import pytest

from tests import load
from tests.load import TABLE, Guest
from tests.postgres import free_port
from tests.site import assert_one_line_error

HTTPS = {"MINESITE_HTTPS_ORIGIN": "https://games.example.com"}


def test_a_round_survives_ctrl_c_and_a_restart(new_site):
    site = new_site().start()
    assert "password: " in site.log
    assert (site.folder / "data/secret_key").stat().st_mode & 0o077 == 0
    assert_one_line_error(site.run("serve", "--port", site.port), "already in use")

    async def scenario():
        [guest] = await load.seated([Guest(site.port)])
        while not guest.position.picks:
            await guest.move()
        before = guest.position
        guest.close()
        os.killpg(site.process.pid, signal.SIGINT)
        assert site.process.wait(30) == 0
        assert site.log.endswith("(Ctrl-C stops it)\n")

        site.start()
        await guest.sit_down()
        assert guest.position == before
        reply = await guest.request(f"{TABLE}cash-out/", {"round": before.round})
        assert "cashed! $0.11" in reply.text

    load.run(scenario())
    assert "password" not in site.log

    # Workers must not outlive a killed parent, and keep its port.
    site.process.kill()
    site.process.wait()
    with pytest.raises(ConnectionRefusedError):  # noqa: PT012
        for _ in range(200):
            with contextlib.suppress(ConnectionResetError):
                socket.create_connection(("127.0.0.1", site.port)).close()
            time.sleep(0.1)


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


def test_one_setting_turns_on_https_behind_a_proxy(new_site):
    site = new_site(**HTTPS, MINESITE_WALLETS_PER_HOUR="1").launch(1)
    check = site.run("check", "--deploy", "--fail-level", "WARNING")
    assert check.returncode == 0, check.stderr
    site.wait_until_ready()

    async def play_from(forwarded_for):
        proxy = {"Host": "games.example.com", "Origin": "https://games.example.com"}
        proxy |= {"X-Forwarded-Proto": "https", "X-Forwarded-For": forwarded_for}
        proxy["X_Forwarded_For"] = "192.0.2.200"  # the client's own, which a proxy let through
        guest = Guest(site.port)
        page = await guest.request(TABLE, headers=proxy)
        assert "max-age=31536000" in page.headers["strict-transport-security"]
        assert page.headers["set-cookie"].count("; Secure") == 2
        return (await guest.request(f"{TABLE}start/", {"round": 1, **load.STAKE}, proxy)).status

    async def scenario():
        plain = Guest(site.port)
        assert (await plain.request("/")).headers["location"].startswith("https://")
        assert (await plain.request("/healthz")).status == 200
        addresses = ("192.0.2.1", "192.0.2.2", "192.0.2.99, 192.0.2.1:50001")
        assert [await play_from(address) for address in addresses] == [200, 200, 429]

    load.run(scenario())


def test_a_huge_request_hears_its_refusal_whether_or_not_it_sends_the_body(new_site):
    site, size = new_site().start(1), 30 * 2**20
    for body in (b"x" * size, None):
        connection = http.client.HTTPConnection("127.0.0.1", site.port, timeout=10)
        connection.request("POST", f"{TABLE}start/", body, {"Content-Length": size})
        response = connection.getresponse()
        assert response.status == 413
        assert b"too large" in response.read()
        connection.close()
    site.process.terminate()
    assert site.process.wait(10) == 0
    assert "Traceback" not in site.log
