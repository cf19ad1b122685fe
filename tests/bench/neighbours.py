"""A player's mean move beside heavy, stalled and paused clients, over the same on a quiet site."""

import argparse
import asyncio
import socket
import statistics
import sys
import tempfile
from collections import Counter
from contextlib import asynccontextmanager
from functools import partial
from urllib.parse import urlencode

from tests import load
from tests.bench.memory import peak_memory
from tests.load import TABLE, Guest
from tests.site import Site

PLAYERS = 4
HEAVY_CLIENTS = 8
SLOW_CLIENTS = 32
FILL = """
from games.models import Game
grids = [f"{w}x{h}: 1-3 (default 1)" for w in range(2, 11) for h in range(2, 11)]
game = Game.objects.get(slug="mines-classic")
game.pk, game.slug, game.grids = None, "costly", "\\n".join(grids)
game.design_document = "| a | b |\\n| -: | -: |\\n" + "| 1 | 23.45 |\\n" * 7000
game.save()
"""
VERIFY = f"/verify/?server_seed={'0' * 64}&client_seed=a&round=1&grid=20x20&mines=1"
SIMULATION = {"bet": "0.10", "grid": "5x5", "mines": 3, "picks": 3}
REQUESTS = {
    "0.9 MB table checks": ("/games/mines/odds/check/", {"table": "1 1 1.03\n" * 100_000}),
    "Odds of 20x20": ("/games/mines/odds/?grid=20x20&mines=24", None),
    "PAR sheet of 81 grids": ("/games/costly/odds/par.csv", None),
    "Report of 81 grids": ("/games/costly/report/", None),
    "The longest document": ("/games/costly/", None),
    "The table's page": (TABLE, None),
    "Verifying 20x20": (VERIFY, None),
    "Maths Sim": (f"{TABLE}simulate/", SIMULATION),
    "The session lab": ("/games/plinko/sessions/?games=1000&bankroll=100000", None),
    "Signing in": ("/admin/login/", {"username": "nobody", "password": "wrong"}),
}


async def repeat(port, path, fields, statuses):
    [client] = await load.seated([Guest(port)])
    # Encoded once, or this client's own work would delay the players that share its loop.
    body = fields and urlencode(fields).encode()
    try:
        while True:
            statuses[(await client.request(path, body)).status] += 1
    finally:
        client.close()


async def hang(port, request, statuses):
    """Send it, and then neither send nor read any more."""
    with socket.socket() as client:
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        client.connect(("127.0.0.1", port))
        client.sendall(request.encode())
        await asyncio.Future()


def neighbours(port, cookies):
    upload = f"POST {TABLE}start/ HTTP/1.1\r\nHost: localhost\r\nCookie: {cookies}\r\n"
    upload += "Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 999\r\n\r\na"
    download = "GET /admin/games/round/export.csv HTTP/1.1\r\nHost: localhost\r\n"
    download += f"Cookie: {cookies}\r\n\r\n"
    for name, request in REQUESTS.items():
        yield name, [partial(repeat, port, *request)] * HEAVY_CLIENTS
    yield "Stalled uploads", [partial(hang, port, upload)] * SLOW_CLIENTS
    yield "Paused downloads", [partial(hang, port, download)] * SLOW_CLIENTS


async def play(players, seconds):
    """Each player's mean move, and how many moves failed."""
    samples = await asyncio.gather(*(load.play([player], seconds, []) for player in players))
    errors = sum(sample.status != 200 for own in samples for sample in own)
    return [statistics.mean(sample.seconds for sample in own) for own in samples], errors


@asynccontextmanager
async def beside(clients):
    """Runs the clients meanwhile. Yields a count of their answers, by status."""
    statuses = Counter()
    tasks = [asyncio.create_task(client(statuses)) for client in clients]
    yield statuses
    for task in tasks:
        if task.done():
            statuses[repr(task.exception())] += 1
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


async def start_background_processes(site, cookies):
    """Connections are dealt out to the workers at random, so it makes several."""
    for path, cookie in [("/history/", ""), ("/sitemap.xml", ""), ("/admin/", cookies)] * 8:
        client = Guest(site.port)
        await client.request(path, headers={"Cookie": cookie})
        client.close()


async def measure(site, cookies, options):
    players = await load.seated([Guest(site.port) for _ in range(PLAYERS)])
    await start_background_processes(site, cookies)
    await play(players, 1)
    print(f"{'Beside':24}{'quiet ms':>9}{'worst ratio':>13}{'errors':>8}  their answers")
    failed = 0
    for name, clients in neighbours(site.port, cookies):
        if not any(word.lower() in name.lower() for word in options.cases):
            continue
        quiet, _ = await play(players, options.seconds / 2)
        async with beside(clients) as statuses:
            during, errors = await play(players, options.seconds)
        ratio = max(loud / calm for loud, calm in zip(during, quiet, strict=True))
        figures = f"{statistics.mean(quiet) * 1000:9.1f}{ratio:13.2f}{errors:8}"
        print(f"{name:24}{figures}  {dict(statuses) or ''}", flush=True)
        failed += errors
        await until_idle(site)
        for player in players:
            player.close()  # the server ends idle connections
    return failed


async def until_idle(site):
    """Requests may still be queued, which would slow the next quiet spell."""

    def cpu_seconds():
        return sum(sum(each.cpu_times()[:2]) for each in site.background_processes)

    for _ in range(120):
        before = cpu_seconds()
        await asyncio.sleep(0.5)
        if cpu_seconds() - before < 0.02:
            return


def main(options):
    with tempfile.TemporaryDirectory() as folder:
        unlimited = {
            f"MINESITE_{name}_PER_HOUR": "999999" for name in ("SIMULATIONS", "TABLE_CHECKS")
        }
        site = Site(folder, **unlimited)
        cookies = "; ".join(site.add_rounds(40_000).values())
        site.shell(FILL)
        with (
            site,
            peak_memory(lambda: site.workers) as worker,
            peak_memory(lambda: site.background_processes) as background,
        ):
            failed = asyncio.run(measure(site, cookies, options))
    print(f"Peak memory: a worker {worker[0]:.0f} MB")
    print(f"Peak memory: a background process {background[0]:.0f} MB")
    return bool(failed)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=6)
    parser.add_argument("--cases", nargs="+", default=[""], help="words from their names")
    sys.exit(main(parser.parse_args()))
