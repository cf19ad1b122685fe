"""Play goes on beside heavy, stalled and paused clients. `make bench` measures how well."""

import asyncio
import http.client
import json
import os
import signal
import socket
from contextlib import ExitStack, closing

import pytest

from minesite.server.dispatcher import HEAVY_PLACES
from minesite.server.gateway import PIECE_BYTES
from tests import load
from tests.load import TABLE, Guest
from tests.site import ROOT, Site, eventually

pytestmark = pytest.mark.process

ODDS = "/games/mines/odds/"
EXPORT = "/admin/games/round/export.csv"
ROUNDS = 30_000  # an export of more than the sockets between can hold


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("neighbours")
    site = Site(folder, PYTHONPATH=str(ROOT), MINESITE_CLIENT_TIMEOUT="3")
    filled = site.shell(f"from tests.bench.records import fill; fill({ROUNDS})")
    site.cookie = "; ".join(json.loads(filled)["cookies"].values())
    yield site.start(workers=1)
    site.kill()


def ask(site, path, method="GET", **options):
    connection = http.client.HTTPConnection("127.0.0.1", site.port, timeout=60)
    connection.request(method, path, **{"headers": {"Cookie": site.cookie}, **options})
    return connection.getresponse()


async def play_a_little(site):
    [guest] = await load.seated([Guest(site.port)])
    assert [(await guest.move()).status for _ in range(6)] == [200] * 6
    assert (await guest.request("/healthz")).status == 200
    guest.close()


def test_heavy_work_waits_apart_and_past_its_allowance_is_refused(site):
    assert ask(site, ODDS).status == 200
    [helper] = site.helpers
    assert helper.nice() > site.workers[0].nice()

    async def scenario():
        clients = await load.seated([Guest(site.port) for _ in range(8)])
        helper.suspend()  # as busy as it could be
        try:
            # The last is a move, made heavy by the size of its form.
            asked = [client.request(ODDS) for client in clients[:-1]]
            asked.append(clients[-1].request(f"{TABLE}start/", {"padding": "x" * 20_000}))
            tasks = [asyncio.create_task(request) for request in asked[:-1]]
            await play_a_little(site)
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            sentence = await asked[-1]
        finally:
            helper.resume()
        return sentence, await asyncio.gather(*tasks)

    sentence, pages = load.run(scenario())
    assert (sentence.status, sentence.text[:17]) == (503, "The site is busy.")
    assert sum(page.status == 200 for page in pages) == HEAVY_PLACES // 2
    for page in (page for page in pages if page.status != 200):
        assert (page.status, page.headers["retry-after"]) == (503, "2")
        assert "<h1>The site is busy" in page.text


def test_stalled_uploads_hold_no_thread_and_time_out(site):
    with ExitStack() as stack:
        stalled = []
        for _ in range(32):
            client = stack.enter_context(socket.create_connection(("127.0.0.1", site.port), 30))
            head = f"POST {TABLE}start/ HTTP/1.1\r\nHost: localhost\r\nCookie: {site.cookie}"
            client.sendall(f"{head}\r\nContent-Length: 99\r\n\r\nround=".encode())
            stalled.append(client)
        load.run(play_a_little(site))
        assert {client.recv(12) for client in stalled} == {b"HTTP/1.1 408"}


def test_a_paused_download_holds_no_thread_and_is_cut_visibly(site):
    with closing(ask(site, EXPORT)) as paused:
        load.run(play_a_little(site))
        eventually(lambda: f"Gave up on {EXPORT!r}" in site.log)
        with pytest.raises(http.client.IncompleteRead):
            paused.read()


def test_a_dead_helper_cuts_its_download_visibly_and_is_replaced(site):
    download = ask(site, EXPORT)
    download.read(1000)
    site.helpers[0].kill()
    with pytest.raises(http.client.IncompleteRead):
        download.read()
    assert ask(site, "/history/export.csv").read().count(b"\n") == 1 + 1001


def test_a_large_page_comes_whole(site):
    page = ask(site, f"{ODDS}?grid=20x20&mines=24")
    assert len(page.read()) == int(page.headers["Content-Length"]) > 2 * PIECE_BYTES


def test_a_chunked_post_is_asked_for_its_length(site):
    assert ask(site, f"{TABLE}start/", "POST", body=iter([b"round=1"])).status == 411


@pytest.mark.parametrize("other", ["city=Zürich".encode(), b"city=Z\xfcrich", b"guest=1"])
def test_another_apps_cookie_does_not_replace_the_guest(site, other):
    page = ask(site, TABLE, headers={"Cookie": site.cookie.encode() + b"; " + other})
    assert b'data-round="1002"' in page.read()


def test_closing_the_terminal_stops_every_process(new_site):
    site = new_site().start(workers=1)
    site.cookie = ""
    assert ask(site, ODDS).read()
    [helper] = site.helpers
    os.killpg(site.process.pid, signal.SIGHUP)
    assert site.process.wait(30) == 0
    eventually(lambda: not helper.is_running() or helper.status() == "zombie")
