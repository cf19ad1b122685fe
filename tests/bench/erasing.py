"""Other players' moves while a guest with a long record is erased."""

import asyncio
import statistics
import time

from tests import load

PLAYERS = 4
QUIET_SECONDS = 10
MOST_SLOWDOWN = 3


async def _compare(site, guest_id):
    players = await load.seated([load.Guest(site.port) for _ in range(PLAYERS)])
    await load.play(players, 1, [])  # to warm up
    quiet, beside = await load.play(players, QUIET_SECONDS, []), []
    erasing = asyncio.create_task(asyncio.to_thread(site.run, "erase", guest_id))
    started = time.perf_counter()
    while not erasing.done():
        await load.play(players, 0.2, beside)
    assert erasing.result().returncode == 0, erasing.result().stderr
    return quiet, beside, time.perf_counter() - started


def measure(site, rounds):
    """Prints the figures, and returns whether they are within the limits."""
    guest_id = site.shell(f"import tests.bench.records as r; r.one_long_record({rounds})").strip()
    with site:
        quiet, beside, seconds = asyncio.run(_compare(site, guest_id))
    print(f"Erasing a guest of {rounds:,} rounds, beside {PLAYERS} players: {seconds:.0f} s")
    means = []
    for name, samples in (("quiet", quiet), ("beside it", beside)):
        times = [sample.seconds * 1000 for sample in samples]
        means.append(statistics.mean(times))
        print(f"  {name}: {len(times):,} moves, mean {means[-1]:.1f} ms, slowest {max(times):.0f}")
    refused, audit = sum(sample.status != 200 for sample in beside), site.run("audit")
    print(f"  {means[1] / means[0]:.2f} times the quiet mean; refused: {refused}")
    print(f"  audit: {audit.stdout.strip()}")
    return means[1] <= MOST_SLOWDOWN * means[0] and not refused and not audit.returncode
