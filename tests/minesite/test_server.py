"""The parts of `serve`, one by one. tests/process/test_neighbours.py has them together."""

import asyncio
import itertools
import os
import threading
import time
import tracemalloc
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from types import SimpleNamespace

import pytest
from django.urls import get_resolver

from minesite.server import background, dispatcher, gateway, limiter, threads
from minesite.server.connection import Connection
from minesite.server.limiter import Client, ConcurrencyLimiter
from minesite.urls import HEAVY
from tests import load
from tests.player import Player

EXPORT = {
    **{"type": "http", "method": "GET", "path": "/history/export.csv"},
    **{"raw_path": b"/history/export.csv", "query_string": b"", "headers": []},
    **{"scheme": "http", "http_version": "1.1"},
    **{"server": ("testserver", 80), "client": ("127.0.0.1", 1)},
}
ROLES = {"s": "staff", "p": "player", "v": "visitor"}


def served_in_order(requests, seconds_each=0):
    """All come at once. "v1" is a visitor at address 1. Those that are refused are left out."""
    queue, served = ConcurrencyLimiter(1, 1, 1), []

    async def ask(name):
        with suppress(limiter.Busy):
            async with queue.slot(Client(ROLES[name[0]], name[1:])):
                served.append(name)
                await asyncio.sleep(seconds_each)

    async def scenario():
        await asyncio.gather(*map(ask, requests))

    load.run(scenario())
    return served


def test_addresses_take_turns():
    assert served_in_order(["v1", "v1", "v1", "v2", "v3"]) == ["v1", "v2", "v3", "v1", "v1"]


def test_a_flood_from_many_addresses_delays_another_role_by_one_request():
    flood = [f"v{address}" for address in range(200)]
    assert served_in_order([*flood, "p1", "s1"])[:4] == ["v0", "p1", "s1", "v1"]


def test_only_staff_may_queue_without_limit(monkeypatch):
    served = served_in_order(["v1", "s1"] * 40)
    assert (served.count("v1"), served.count("s1")) == (16, 40)
    monkeypatch.setattr(limiter, "WAIT_TIMEOUT", 0.001)
    assert served_in_order(["v1", "p1", "s1", "s2"], seconds_each=0.02) == ["v1", "s1", "s2"]


@pytest.mark.parametrize(
    ("path", "for_visitors", "for_staff"),
    [
        ("/games/mines/report/", "maths", "staff"),
        ("/games/mines/play/simulate/", "maths", "staff"),
        ("/admin/login/", "records", "staff"),
        ("/admin/games/round/export.csv", "records", "records"),
        ("/history/export.csv", "records", "records"),
        ("/history/", "records", "records"),
        ("/verify/", "records", "records"),
    ],
)
def test_where_heavy_requests_run(path, for_visitors, for_staff):
    route = dispatcher.route_name(path)
    assert route in HEAVY
    assert dispatcher.process_for(route, "visitor") == for_visitors
    assert dispatcher.process_for(route, "staff") == for_staff


def test_the_heavy_routes_exist_and_no_move_is_among_them():
    routes = get_resolver()
    office = {f"admin:{name}" for name in routes.namespace_dict["admin"][1].reverse_dict}
    assert {*routes.reverse_dict, *routes.namespace_dict, *office} >= HEAVY
    for table in ("play", "embed"):
        assert dispatcher.route_name(f"/games/mines/{table}/reveal/") not in HEAVY


def test_a_role_is_earned_by_signing_in_or_by_playing(editor):
    def role(client):
        cookies = "; ".join(f"{each.key}={each.value}" for each in client.cookies.values())
        return dispatcher.role_of({"HTTP_COOKIE": cookies})

    player = Player()
    player.table()
    player.client.cookies["sessionid"] = "x" * 32
    assert role(player.client) == "visitor"
    player.start()
    assert (role(player.client), role(editor.client)) == ("player", "staff")
    editor.user.is_active = False
    editor.user.save()
    assert role(editor.client) == "visitor"


@pytest.mark.parametrize("client_has_gone", [False, True])
def test_a_download_with_no_slot_is_refused_and_closed(monkeypatch, client_has_gone):
    monkeypatch.setattr(limiter, "WAIT_TIMEOUT", 0.01)
    jobs, sent = [], []

    async def run(job, *arguments):
        jobs.append(job)
        return gateway.Response(200, [], stream_id="an export")

    async def send(message):
        sent.append(message)
        if client_has_gone:
            raise OSError

    site = dispatcher.Dispatcher()
    site.processes["records"].run, site.downloads = run, ConcurrencyLimiter(0, 0, 0)
    load.run(site(EXPORT, asyncio.Future, send))
    assert sent[0]["status"] == 503
    assert jobs == [gateway.get_response, gateway.close_stream]


def test_a_large_body_is_not_in_memory_while_its_client_reads():
    size, held, received = 5_000_000, [], []

    async def send(message):
        held.append(tracemalloc.get_traced_memory()[0])
        received.append(len(message.get("body", b"")))

    tracemalloc.start()
    response = gateway.Response(200, [], bytes(size))
    load.run(Connection(EXPORT, asyncio.Future, send).send(response))
    tracemalloc.stop()
    assert sum(received) == size
    assert max(held) < size / 2


@pytest.mark.parametrize("is_playing", [False, True])
def test_pages_rest_only_while_moves_are_being_made(monkeypatch, is_playing):
    rests, cpu = [], itertools.count(step=3)
    clock = SimpleNamespace(monotonic=lambda: 100, thread_time=cpu.__next__, sleep=rests.append)
    monkeypatch.setattr(threads, "time", clock)

    async def scenario():
        reader = threads.Reader(writers := threads.Writers(1))
        if is_playing:
            await writers.run(int)
        await reader.run(int)
        await reader.run(int)

    load.run(scenario())
    assert sum(rests) == (3 if is_playing else 0)


def test_a_long_text_being_rendered_holds_up_no_other_page(monkeypatch):
    table_was_served, order = threading.Event(), []

    def get_response(environ, body):
        if environ["PATH_INFO"] == "/games/long/":
            table_was_served.wait(10)
        order.append(environ["PATH_INFO"])
        table_was_served.set()
        return gateway.Response(200, [])

    async def send(message):
        pass

    async def scenario():
        site, paths = dispatcher.Dispatcher(), (b"/games/long/", b"/games/mines/play/")
        await asyncio.gather(*(site(EXPORT | {"raw_path": p}, asyncio.Future, send) for p in paths))

    monkeypatch.setattr(gateway, "get_response", get_response)
    load.run(scenario())
    assert order == ["/games/mines/play/", "/games/long/"]


@pytest.mark.process
def test_a_job_that_never_ends_costs_only_its_process(monkeypatch):
    process = background.BackgroundProcess(niceness=1)

    async def scenario():
        first = await process.run(os.getpid)
        with pytest.raises(ValueError, match="no number"):
            await process.run(int, "no number")
        assert await process.run(os.getpid) == first

        with monkeypatch.context() as patch:
            patch.setattr(background, "JOB_TIMEOUT", 0.01)
            with pytest.raises(BrokenExecutor):
                await process.run(time.sleep, 60)
        assert await process.run(os.getpid) != first

    load.run(scenario())
    process.stop()
