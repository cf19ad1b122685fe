"""Moves a second over HTTP, beside the floor."""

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
        await load.seated(case.guests)
        await case.measure(1)
        case.samples, case.seconds = [], 0  # that was to warm up
    # In turns, so that a noisy neighbour weighs on every case alike.
    for _ in range(turns):
        for case in cases:
            await case.measure(seconds)
    print(f"{'':32}{'moves/s':>9}{'p50 ms':>9}{'p99 ms':>9}{'errors':>8}")
    for case in cases:
        figures = f"{case.rate:9.0f}{case.latency(50):9.1f}{case.latency(99):9.1f}{case.errors:8}"
        print(f"{case.name:32}{figures}")


def cases_on(name, new_database, options, folder, stack):
    def site(label, command=None, **settings):
        started = Site(folder / f"{name}-{label}", command, DATABASE_URL=new_database(), **settings)
        return stack.enter_context(started)

    ours = site("ours")
    cases = {"moves": (ours,)}
    for number, tree in enumerate(options.against):
        cases[str(tree)] = (site(number, PYTHONPATH=str(tree.resolve())),)
    if not options.moves_only:
        cases["160 guests"] = ours, 160
        cases |= {"turbo rounds": (ours, 16, load.Runner), "Plinko drops": (ours, 16, load.Dropper)}
        floor = [sys.executable, Path(__file__).with_name("floor.py")]
        for threads in ("1", "4"):
            bare = site(f"floor-{threads}", floor, FLOOR_THREADS=threads)
            cases[f"floor {threads}"] = bare, 16, FloorGuest
    return {label: Case(f"{name}, {label}", *case) for label, case in cases.items()}


def judge(name, cases, options):
    ours, ratios = cases["moves"], {}
    if not options.moves_only:
        floors = [cases["floor 1"], cases["floor 4"]]
        ratios = {
            "Moves a second over the better floor's": ours.rate / max(c.rate for c in floors),
            "p99 over the better floor's": ours.latency(99) / min(c.latency(99) for c in floors),
            "160 guests over 16": cases["160 guests"].rate / ours.rate,
        }
    for tree in map(str, options.against):
        ratios[f"Moves a second over those of {tree}"] = ours.rate / cases[tree].rate
        ratios[f"p99 over that of {tree}"] = ours.latency(99) / cases[tree].latency(99)
    print(f"\n{name}")
    for label, ratio in ratios.items():
        print(f"{ratio:6.2f}  {label}")
    print(f"Largest answer: {max(sample.size for sample in ours.samples):,} bytes")
    print(f"Workers: {memory(ours.site)}")


async def main(options, folder, stack):
    databases = {}
    if options.database != "postgresql":
        databases["SQLite"] = str
    if options.database != "sqlite":
        if postgres.programs():
            databases["PostgreSQL"] = stack.enter_context(postgres.Postgres()).new_database
        else:
            print("PostgreSQL is not installed, so it is not measured.")
    groups = {name: cases_on(name, new, options, folder, stack) for name, new in databases.items()}
    cases = [case for group in groups.values() for case in group.values()]
    await compare(cases, options.turns, options.seconds)
    for name, group in groups.items():
        judge(name, group, options)
    return any(case.errors for case in cases)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=2)
    parser.add_argument(
        "--against", type=Path, nargs="+", default=[], help="checkouts of other versions"
    )
    parser.add_argument(
        "--moves-only", action="store_true", help="leave out the floors and other kinds of play"
    )
    parser.add_argument("--database", choices=["sqlite", "postgresql"], help="default: both")
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        sys.exit(asyncio.run(main(parser.parse_args(), Path(folder), stack)))
