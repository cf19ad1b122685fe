"""The back office and a move, with 100,000 rounds and with 1,000,000; and an erasure."""

import argparse
import asyncio
import hashlib
import http.client
import json
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from tests import load, postgres
from tests.bench import erasing
from tests.bench.memory import commands_running, peak_memory
from tests.site import Site

REPEATS = 25
DAMAGE = """
from accounts.models import LedgerEntry
from games.models import Round
changes = dict(payout=1, bet=7, rtp=9999, setup={}, pick_log=[], client_seed="=1", engine="none")
for pk, (name, wrong) in enumerate(changes.items(), start=1):
    Round._base_manager.filter(pk=pk).update(**{name: wrong})
LedgerEntry._base_manager.filter(pk=50).update(balance_after=1)
"""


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

    def export(self):
        connection = http.client.HTTPConnection("127.0.0.1", self.site.port, timeout=600)
        cookies = {"Cookie": "; ".join(self.guest.cookies.values())}
        connection.request("GET", "/admin/games/round/export.csv", headers=cookies)
        response = connection.getresponse()
        rows, digest = 0, hashlib.sha256()
        while chunk := response.read(2**16):
            rows += chunk.count(b"\n")
            digest.update(chunk)
        assert rows > self.size
        return digest.hexdigest()

    def audit(self):
        return self.site.run("audit").stdout

    def read_everything(self, label):
        """The results of the middle of three exports and of an audit, each with its seconds."""
        exports = sorted(
            measure(f"Export{label}", self.export, lambda: self.site.background_processes)
            for _ in range(3)
        )
        return exports[1], measure(f"Audit{label}", self.audit, commands_running("audit"))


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


def measure(name, job, processes):
    started = time.perf_counter()
    with peak_memory(processes) as peak:
        result = job()
    seconds = time.perf_counter() - started
    print(f"{name}: {seconds:.1f} s, peak {peak[0]:.0f} MB")
    return seconds, result


def against(tree, site, size):
    """The other checkout stores a site and reads it. Then this one upgrades it and reads it."""
    site.environment["PYTHONPATH"] = str(tree.resolve())
    filled = Filled(site, size)
    assert site.run("shell", "-c", DAMAGE).returncode == 0
    results = []
    for label in (f" by {tree}", " by this checkout"):
        try:
            site.start(workers=1)
            results.append(filled.read_everything(label))
        finally:
            site.kill()
        site.environment.pop("PYTHONPATH", None)
    for name, (before, old), (after, new) in zip(("Export", "Audit"), *results, strict=True):
        assert new == old, f"{name}'s results differ"
        print(f"{name}: the same result, {before / after:.2f} times as fast (target 2+)")
    print(f"Faults that both found: {len(new.splitlines())}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--pages-only", action="store_true", help="leave out the longer jobs")
    parser.add_argument("--erasure-only", action="store_true")
    parser.add_argument("--erased-rounds", type=int, default=100_000)
    parser.add_argument("--against", type=Path, help="only compare with this earlier checkout")
    parser.add_argument("--rounds", type=int, default=1_000_000, help="in the larger site")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        server = stack.enter_context(postgres.Postgres()) if options.postgres else None

        def new_site(name):
            return Site(Path(folder) / name, DATABASE_URL=server.new_database() if server else "")

        if options.against:
            sys.exit(against(options.against, new_site("upgraded"), options.rounds))
        has_failed = False
        if not options.pages_only:
            has_failed = not erasing.measure(new_site("erasure"), options.erased_rounds)
        if options.erasure_only:
            sys.exit(has_failed)
        filled = []
        for size in (options.rounds // 10, options.rounds):
            filled.append(Filled(site := new_site(str(size)), size))
            stack.callback(site.kill)
            site.start(workers=1)
        asyncio.run(compare(*filled))
        for each in filled:
            print(f"First count of {each.size:,} rounds: {each.facts['counting']:.0f} s")
        for each in filled if not options.pages_only else ():
            _, (_, verdict) = each.read_everything(f" of {each.size:,}")
            assert verdict.startswith("Clean")
    sys.exit(has_failed)
