"""The front's rarer paths. tests/process/test_neighbours.py has the usual ones."""

import asyncio
import itertools
import os
import time
from types import SimpleNamespace

import pytest

from minesite.server import background, dispatcher, gateway, limiter, threads
from tests import load

EXPORT = {
    **{"method": "GET", "path": "/history/export.csv", "raw_path": b"/history/export.csv"},
    **{"query_string": b"", "headers": [], "scheme": "http", "http_version": "1.1"},
    **{"server": ("testserver", 80), "client": ("127.0.0.1", 1)},
}


@pytest.mark.parametrize("client_has_gone", [False, True])
def test_a_download_with_no_place_is_refused_and_let_go(monkeypatch, client_has_gone):
    monkeypatch.setattr(limiter, "WAIT_SECONDS", 0.01)
    jobs, sent = [], []

    async def run(job, *arguments):
        jobs.append(job)
        return gateway.Start(200, [], None)

    async def send(message):
        sent.append(message)
        if client_has_gone:
            raise OSError

    site = dispatcher.Front()
    site.helper.run, site.downloads = run, limiter.Allowance(0)
    load.run(site(EXPORT, asyncio.Future, send))
    assert sent[0]["status"] == 503
    assert jobs == [gateway.begin, gateway.close]


@pytest.mark.parametrize("is_playing", [False, True])
def test_pages_rest_only_while_moves_are_being_made(monkeypatch, is_playing):
    rests, cpu = [], itertools.count(step=3)
    clock = SimpleNamespace(monotonic=lambda: 100, thread_time=cpu.__next__, sleep=rests.append)
    monkeypatch.setattr(threads, "time", clock)

    async def scenario():
        site = dispatcher.Front()
        if is_playing:
            await site.writers(int)
        await site.reader(int)
        return await site.reader(rests.copy)

    assert load.run(scenario()) == ([3] if is_playing else [])


@pytest.mark.process
def test_a_job_that_never_ends_costs_only_its_helper(monkeypatch):
    async def scenario():
        own = background.Helper()
        first = await own.run(os.getpid)
        with pytest.raises(background.JobFailed, match="ValueError"):
            await own.run(int, "no number")
        assert await own.run(os.getpid) == first

        with monkeypatch.context() as patch:
            patch.setattr(background, "LONGEST_JOB_SECONDS", 0.01)
            with pytest.raises(background.JobFailed, match="took over"):
                await own.run(time.sleep, 60)
        assert await own.run(os.getpid) != first
        own._process.communicate()

    load.run(scenario())
