"""Moves a second over HTTP, beside the floor. `--soak` adds 100,000 moves, watching memory."""

import argparse
import asyncio
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from tests import load, postgres
from tests.site import Site

SOAK_MOVES = 100_000


class FloorGuest(load.Guest):
    async def sit_down(self):
        return await self.request("/")

    async def move(self):
        return await self.request("/", {})


class Case:
    def __init__(self, name, site, guests=16, kind=load.Guest):
        self.name, self.site = name, site
        self.guests = [kind(site.port) for _ in range(guests)]
        self.samples, self.seconds = [], 0

    async def measure(self, seconds):
        started = time.perf_counter()
        await load.play(self.guests, seconds, self.samples)
        self.seconds += time.perf_counter() - started
        for guest in self.guests:
            guest.close()  # new connections are dealt out to the workers afresh

    @property
    def rate(self):
        return len(self.samples) / self.seconds

    @property
    def errors(self):
        return sum(sample.status != 200 for sample in self.samples)

    def latency(self, percentile):
        cuts = statistics.quantiles((sample.seconds for sample in self.samples), n=100)
        return cuts[percentile - 1] * 1000


def memory(site):
    return ", ".join(f"{worker.memory_info().rss / 2**20:.1f}" for worker in site.workers) + " MB"


async def compare(cases, turns, seconds):
    await asyncio.sleep(1)
    for case in cases:
        await load.play(await load.seated(case.guests), 2, [])
    # In turns, so that a noisy neighbour weighs on every case alike.
    for _ in range(turns):
        for case in cases:
            await case.measure(seconds)
    print(f"{'':24}{'moves/s':>9}{'p50 ms':>9}{'p99 ms':>9}{'errors':>8}")
    for case in cases:
        figures = f"{case.rate:9.0f}{case.latency(50):9.1f}{case.latency(99):9.1f}{case.errors:8}"
        print(f"{case.name:24}{figures}")


async def soak(site):
    case = Case("soak", site)
    await load.seated(case.guests)
    for quarter in range(1, 5):
        while len(case.samples) < SOAK_MOVES * quarter / 4 and not case.errors:
            await case.measure(3)
        print(f"After {len(case.samples):,} more moves, {case.errors} errors: {memory(site)}")


async def main(options, folder, stack):
    floors = []
    for threads in (1, 4):
        command = [sys.executable, Path(__file__).with_name("floor.py")]
        site = Site(folder / f"floor-{threads}", command, FLOOR_THREADS=str(threads))
        floors.append(
            Case(f"Floor, {threads} thread(s)", stack.enter_context(site), kind=FloorGuest)
        )
    sqlite = stack.enter_context(Site(folder / "sqlite"))
    ours, crowd = Case("SQLite", sqlite), Case("SQLite, 160 guests", sqlite, 160)
    cases = [*floors, ours, crowd]
    rivals = {}

    def add_rival(case, url=""):
        if options.against:
            tree = str(options.against.resolve())
            site = Site(folder / f"other-{case.name}", PYTHONPATH=tree, DATABASE_URL=url)
            rivals[case] = Case(f"{case.name}, other tree", stack.enter_context(site))
            cases.append(rivals[case])

    add_rival(ours)
    if postgres.programs():
        server = stack.enter_context(postgres.Postgres())
        site = stack.enter_context(Site(folder / "postgres", DATABASE_URL=server.new_database()))
        cases += [case := Case("PostgreSQL", site), Case("PostgreSQL, 160 guests", site, 160)]
        add_rival(case, server.new_database())
    else:
        print("PostgreSQL is not installed, so it is not measured.")
    await compare(cases, options.turns, options.seconds)

    floor_rate, floor_p99 = max(f.rate for f in floors), min(f.latency(99) for f in floors)
    print(f"\nMoves a second over the better floor's: {ours.rate / floor_rate:.2f} (target 0.5+)")
    print(f"p99 over the better floor's: {ours.latency(99) / floor_p99:.2f} (target 2 or less)")
    print(f"160 guests over 16: {crowd.rate / ours.rate:.2f} (target 0.8+)")
    for case, rival in rivals.items():
        print(f"{case.name}, over the other tree's: {case.rate / rival.rate:.2f} (target 0.95+)")
    print(f"Largest answer: {max(sample.size for sample in ours.samples):,} bytes (target 3,000)")
    print(f"Workers: {memory(sqlite)} (target 120)")
    if options.soak:
        await soak(sqlite)
    return any(case.errors for case in cases)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=4)
    parser.add_argument("--soak", action="store_true")
    parser.add_argument("--against", type=Path, help="a checkout of another version, to compare")
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        sys.exit(asyncio.run(main(parser.parse_args(), Path(folder), stack)))
