import asyncio
import signal
import sqlite3
from collections import Counter
from contextlib import closing, contextmanager

import psycopg

from tests import load
from tests.load import TABLE, Guest, Position
from tests.process.in_process import assert_clean_audit, using


def assert_clean(site):
    with using(site):
        assert_clean_audit()


async def until(samples, status, count):
    async with asyncio.timeout(60):
        while sum(sample.status == status for sample in samples) < count:
            await asyncio.sleep(0.01)


def positions_after_one_move(position):
    """Where a guest may stand if the move that was in flight got committed."""
    if not position.is_open:
        return [position._replace(is_open=True)]
    return [position._replace(picks=position.picks + 1), Position(position.round + 1, False, 0)]


def test_sigkill_under_load_loses_no_answered_move(migrated_site, vendor):
    site = migrated_site(vendor).start()

    async def scenario():
        guests = await load.seated([Guest(site.port) for _ in range(16)])
        for moves in (60, 85):
            samples = []
            playing = asyncio.create_task(load.play(guests, 60, samples))
            await until(samples, 200, moves)
            site.kill()
            await playing
            assert {sample.status for sample in samples} == {200, 0}

            site.launch()
            await asyncio.to_thread(assert_clean, site)
            site.wait_until_ready()
            for guest in guests:
                answered = guest.position
                page = (await guest.sit_down()).text
                assert guest.position in (answered, *positions_after_one_move(answered))
                assert ('id="recovery"' in page) == guest.position.is_open
                assert (await guest.move()).status == 200

    load.run(scenario())


def test_the_site_rides_out_a_postgresql_restart(migrated_site, postgres):
    site = migrated_site("postgresql").start()

    async def scenario():
        *guests, watcher = await load.seated([Guest(site.port) for _ in range(9)])
        samples = []
        playing = asyncio.create_task(load.play(guests, 90, samples, retry_after=0.3))
        await until(samples, 200, 60)
        await asyncio.to_thread(postgres.stop)
        try:
            await until(samples, 503, 20)
            for reply in (await watcher.move(), await watcher.request("/healthz")):
                assert reply.status == 503
                assert "try again" in reply.text
            assert "try again" in (await watcher.request(TABLE)).text
        finally:
            await asyncio.to_thread(postgres.start)
        await until(samples, 200, sum(sample.status == 200 for sample in samples) + 60)
        playing.cancel()
        # A move that committed just as the database went is refused when it is sent again.
        assert {sample.status for sample in samples} <= {200, 409, 503}
        assert (await watcher.request("/healthz")).status == (await watcher.move()).status == 200

    load.run(scenario())
    assert_clean(site)


@contextmanager
def wallets_locked(site):
    if url := site.environment["DATABASE_URL"]:
        with psycopg.connect(url) as connection:
            connection.execute("SELECT 1 FROM accounts_wallet FOR UPDATE")
            yield
    else:
        with closing(sqlite3.connect(site.folder / "data/minesite.sqlite3")) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield


def test_a_held_lock_gives_503_and_sigterm_finishes_the_move_in_flight(migrated_site, vendor):
    site = migrated_site(vendor, MINESITE_LOCK_TIMEOUT="2").start()

    async def scenario():
        [guest] = await load.seated([Guest(site.port)])
        await guest.move()
        with wallets_locked(site):
            refused = await guest.move()
            assert (refused.status, refused.headers["retry-after"]) == (503, "2")
            in_flight = asyncio.create_task(guest.move())
            await asyncio.sleep(0.4)
            site.process.send_signal(signal.SIGTERM)
            await asyncio.sleep(0.4)
            assert not in_flight.done()
        assert (await in_flight).status == 200

    load.run(scenario())
    assert site.process.wait(30) == 0


def test_two_nodes_share_one_postgresql(new_site, postgres, any_database):
    shared = {"DATABASE_URL": postgres.new_database(), "SECRET_KEY": "one key for both nodes"}
    nodes = [new_site(**shared, MINESITE_WALLETS_PER_HOUR="2").launch(1) for _ in range(2)]
    ports = [node.wait_until_ready().port for node in nodes]
    assert sum("password" in node.log for node in nodes) == 1

    async def scenario():
        guest, second, third = await load.seated([Guest(*ports) for _ in range(3)])
        assert [(await guest.move()).status for _ in range(20)] == [200] * 20
        while not guest.position.picks:
            await guest.move()
        tabs = [Guest(ports[index % 2]) for index in range(16)]
        for tab in tabs:
            tab.cookies = guest.cookies
        fields = {"round": guest.position.round}
        replies = await asyncio.gather(*(tab.request(f"{TABLE}cash-out/", fields) for tab in tabs))
        assert Counter(reply.status for reply in replies) == {200: 1, 409: 15}
        # The hourly limit on new wallets is shared too.
        assert [(await each.move()).status for each in (second, third, third)] == [200, 429, 429]

    load.run(scenario())
    assert_clean(nodes[0])
