"""Play goes on beside heavy, stalled and paused clients. `make bench` measures how well."""

import asyncio
import http.client
import os
import signal
import socket
from contextlib import ExitStack, closing, contextmanager

import pytest

from minesite.server.connection import SMALL_BODY_BYTES
from minesite.server.limiter import MAX_REQUESTS_PER_ADDRESS
from tests import load
from tests.load import TABLE, Guest
from tests.pictures import plain
from tests.site import Site, command_after, eventually

pytestmark = pytest.mark.process

ODDS = "/games/mines/odds/"
EXPORT = "/admin/games/round/export.csv"
ROUNDS = 30_000  # an export of more than the sockets between can hold
OWN_ROUNDS = 100
# The tests themselves may run under nohup, which a site would inherit.
IN_A_TERMINAL = command_after("import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL)")


@pytest.fixture(scope="module")
def site(tmp_path_factory, empty_tables):
    site = Site(tmp_path_factory.mktemp("neighbours"), IN_A_TERMINAL, MINESITE_CLIENT_TIMEOUT="2")
    empty_tables(site.folder / "data")
    site.cookies = site.add_rounds(ROUNDS, OWN_ROUNDS)
    site.cookie = "; ".join(site.cookies.values())
    site.start(workers=1)
    site.process_for = {}
    for name, path, cookie in (
        ("maths", ODDS, ""),
        ("records", "/history/", ""),
        ("staff", "/admin/", site.cookie),
    ):
        assert ask(site, path, headers={"Cookie": cookie}).status == 200
        [site.process_for[name]] = {*site.background_processes} - {*site.process_for.values()}
    yield site
    site.kill()


@contextmanager
def stopped(process):
    """As busy as it could be."""
    process.suspend()
    try:
        yield
    finally:
        process.resume()


def ask(site, path, method="GET", **options):
    connection = http.client.HTTPConnection("127.0.0.1", site.port, timeout=60)
    connection.request(method, path, **{"headers": {"Cookie": site.cookie}, **options})
    return connection.getresponse()


async def play_a_little(site):
    [guest] = await load.seated([Guest(site.port)])
    assert [(await guest.move()).status for _ in range(6)] == [200] * 6
    assert (await guest.request("/healthz")).status == 200
    guest.close()


def test_a_crawl_of_the_maths_pages_holds_up_nobody_else(site):
    assert site.process_for["maths"].nice() > site.workers[0].nice()

    async def scenario():
        [latecomer] = await load.seated([Guest(site.port)])
        crawlers = [Guest(site.port) for _ in range(MAX_REQUESTS_PER_ADDRESS + 1)]
        with stopped(site.process_for["maths"]):
            crawl = [asyncio.create_task(crawler.request(ODDS)) for crawler in crawlers]
            await asyncio.wait(crawl, return_when=asyncio.FIRST_COMPLETED)
            await play_a_little(site)
            for path in ("/admin/games/game/", ODDS, "/history/", "/history/export.csv"):
                assert ask(site, path).status == 200
            for path in ("/verify/", "/admin/login/"):
                assert (await latecomer.request(path)).status == 200
            # A move, made heavy by the size of its form.
            sentence = await latecomer.request(f"{TABLE}start/", {"padding": "x" * 20_000})
        return sentence, await asyncio.gather(*crawl)

    sentence, pages = load.run(scenario())
    assert (sentence.status, sentence.text[:17]) == (503, "The site is busy.")
    [refused] = (page for page in pages if page.status != 200)
    assert (refused.status, refused.headers["retry-after"]) == (503, "2")
    assert "<h1>The site is busy" in refused.text


def test_a_flood_of_sign_ins_does_not_refuse_eight_uploads_at_once(site):
    async def upload(shade):
        padding = b"" if shade else bytes(3 * 2**20)  # past the limit for an ordinary request
        editor = Guest(site.port)
        editor.cookies = dict(site.cookies)
        return await editor.upload(
            "/admin/games/image/add/", "file", plain((shade, 0, 0)) + padding
        )

    async def scenario():
        strangers = [Guest(site.port) for _ in range(MAX_REQUESTS_PER_ADDRESS + 1)]
        with stopped(site.process_for["records"]):
            flood = [asyncio.create_task(each.request("/admin/login/")) for each in strangers]
            await asyncio.wait(flood, return_when=asyncio.FIRST_COMPLETED)
            replies = await asyncio.gather(*map(upload, range(0, 240, 30)))
        await asyncio.gather(*flood)
        return replies

    assert all(reply.status < 400 for reply in load.run(scenario()))
    assert ask(site, "/admin/games/image/").read().count(b'class="thumbnail"') == 8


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


def test_a_large_page_comes_whole(site):
    page = ask(site, f"{ODDS}?grid=20x20&mines=24")
    assert len(page.read()) == int(page.headers["Content-Length"]) > 2 * SMALL_BODY_BYTES


def test_a_chunked_post_is_asked_for_its_length(site):
    assert ask(site, f"{TABLE}start/", "POST", body=iter([b"round=1"])).status == 411


@pytest.mark.parametrize("other", ["city=Zürich".encode(), b"city=Z\xfcrich", b"guest=1"])
def test_another_apps_cookie_does_not_replace_the_guest(site, other):
    page = ask(site, TABLE, headers={"Cookie": site.cookie.encode() + b"; " + other})
    assert f'data-round="{OWN_ROUNDS + 1}"'.encode() in page.read()


def test_a_huge_request_hears_its_refusal_whether_or_not_it_sends_the_body(site):
    size = 30 * 2**20
    for body in (b"x" * size, None):
        response = ask(site, f"{TABLE}start/", "POST", body=body, headers={"Content-Length": size})
        assert response.status == 413
        assert b"too large" in response.read()
    assert "Traceback" not in site.log


# These two end processes, so they come last.


def test_only_the_death_of_its_own_process_cuts_an_export(site):
    download = ask(site, EXPORT)
    site.process_for["maths"].kill()  # as the time limit would
    site.process_for["staff"].kill()
    assert len(download.read(1_000_000)) == 1_000_000
    assert site.process_for["records"].is_running()
    site.process_for["records"].kill()
    with pytest.raises(http.client.IncompleteRead):
        download.read()
    assert ask(site, "/history/export.csv").read().count(b"\n") == 1 + OWN_ROUNDS


def test_closing_the_terminal_stops_every_process(site):
    processes = site.processes
    os.killpg(site.process.pid, signal.SIGHUP)
    site.wait_until_gone(processes)
    assert site.process.returncode == 0
