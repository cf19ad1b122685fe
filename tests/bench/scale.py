"""The back office and a move, with 100,000 rounds and with 1,000,000; and an erasure."""

import argparse
import asyncio
import json
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from tests import load, postgres
from tests.bench import erasing
from tests.site import Site

REPEATS = 25


class Filled:
    def __init__(self, site, size):
        result = site.run(
            "shell", "--no-imports", "-c", f"import tests.bench.records as r; r.fill({size})"
        )
        assert result.returncode == 0, result.stderr
        self.site, self.size, self.facts = site, size, json.loads(result.stdout)
        self.guest = load.Guest(site.port)
        self.guest.cookies = self.facts["cookies"]

    async def milliseconds(self, name):
        started = time.perf_counter()
        path = self.facts["paths"].get(name)
        reply = await (self.guest.request(path) if path else self.guest.move())
        assert reply.status == 200
        return (time.perf_counter() - started) * 1000


async def compare(small, large):
    for each in (small, large):
        await each.guest.sit_down()
    print(f"{'median ms (queries)':30}{small.size:>14,}{large.size:>14,}{'ratio':>8}")
    for name in small.facts["queries"]:
        pairs = [[await each.milliseconds(name) for each in (small, large)] for _ in range(REPEATS)]
        medians = [statistics.median(times) for times in zip(*pairs, strict=True)]
        cells = (
            f"{median:9.1f} ({each.facts['queries'][name]:2})"
            for median, each in zip(medians, (small, large), strict=True)
        )
        print(f"{name:30}{''.join(cells)}{medians[1] / medians[0]:8.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--erased-rounds", type=int, default=100_000)
    parser.add_argument("--rounds", type=int, default=1_000_000, help="in the larger site")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        server = stack.enter_context(postgres.Postgres()) if options.postgres else None

        def new_site(name):
            return Site(Path(folder) / name, DATABASE_URL=server.new_database() if server else "")

        has_failed = not erasing.measure(new_site("erasure"), options.erased_rounds)
        filled = []
        for size in (options.rounds // 10, options.rounds):
            filled.append(Filled(site := new_site(str(size)), size))
            stack.callback(site.kill)
            site.start(workers=1)
        asyncio.run(compare(*filled))
        for each in filled:
            print(f"First count of {each.size:,} rounds: {each.facts['counting']:.0f} s")
    sys.exit(has_failed)
