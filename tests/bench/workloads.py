"""Staff's saves, players' records and large responses, beside crawlers and busy players."""

import argparse
import asyncio
import itertools
import random
import statistics
import sys
import tempfile
import time
from functools import partial

from bs4 import BeautifulSoup

from tests import load
from tests.bench.memory import peak_memory
from tests.bench.neighbours import PLAYERS, beside, hang, play, until_idle
from tests.load import TABLE, Guest
from tests.site import Site

CRAWLERS = 16
STALLED_READERS = 100
PAGE_READERS = 8
IMAGE = "a" * 32
VERIFY = f"/verify/?server_seed={'0' * 64}&client_seed=a&round=1&grid=5x5&mines=3"
MATHS_PAGES = (
    "/games/mines/odds/?rtp={rtp}",
    "/games/mines/report/?against=towers",
    "/games/plinko/odds/?rtp={rtp}",
    "/games/mines/sessions/?seed={number}",
    "/games/plinko/report/",
    "/games/mines/odds/par.csv?rtp={rtp}",
)
FILL = f"""
import os
from games.models import Game, Image, ImageUse
def copy(slug, **changes):
    game = Game.objects.get(slug="mines")
    game.pk, game.slug = None, slug
    for name, value in changes.items():
        setattr(game, name, value)
    game.save()
    return game.pk
for n in range({PAGE_READERS}):
    rows = f"| {{n}} | 23.45 |\\n" * 7000
    copy(f"long-{{n}}", design_document="| a | b |\\n| -: | -: |\\n" + rows)
grids = [f"{{w}}x{{h}}: 1-3 (default 1)" for w in range(2, 11) for h in range(2, 11)]
copy("costly", grids="\\n".join(grids))
copy("fresh", rtp=9650)
image = Image.objects.create(key="{IMAGE}", width=1, height=1, card=b"", data=os.urandom(7_000_000))
ImageUse.objects.create(image=image, game_id=Game.objects.get(slug="mines").pk)
print(copy("edited"))
"""


class Regular(Guest):
    """A member of staff who has also played, and who notes how long each request took."""

    def __init__(self, site):
        super().__init__(site.port)
        self.form = f"/admin/games/game/{site.edited_game}/change/"
        self.cookies, self.refused = dict(site.cookies), 0

    async def timed(self, path, fields=None, status=200):
        started = time.perf_counter()
        reply = await self.request(path, fields, {"HX-Request": "false"})
        assert reply.status in (status, 503), (path, reply.status)
        self.refused += reply.status == 503
        return (time.perf_counter() - started) * 1000

    async def save(self, **changes):
        page = BeautifulSoup((await self.request(self.form)).text, "html.parser")
        fields = {}
        for field in page.select("#game_form [name]:not([disabled], [type=submit], button)"):
            if field.name == "textarea":
                fields[field["name"]] = field.text.removeprefix("\n")
            elif field.name == "select":
                fields[field["name"]] = (field.select_one("[selected]") or field.option)["value"]
            elif field.get("type") not in ("checkbox", "radio", "file") or field.has_attr(
                "checked"
            ):
                fields[field["name"]] = field.get(
                    "value", "on" if field.has_attr("checked") else ""
                )
        return await self.timed(self.form, fields | changes, status=302)


async def keep_asking(client, paths, statuses):
    try:
        for path in paths:
            statuses[(await client.request(path)).status] += 1
    finally:
        client.close()


async def keep_playing(player, statuses):
    while True:
        statuses[(await player.move()).status] += 1


def crawlers(site):
    def paths(seed):
        choose = random.Random(seed)
        for number in itertools.count():
            rtp = choose.randint(9000, 9900) / 100
            yield choose.choice(MATHS_PAGES).format(rtp=rtp, number=number)

    addresses = (f"127.0.0.{2 + n}" for n in range(CRAWLERS))
    return [partial(keep_asking, Guest(site.port, address=at), paths(at)) for at in addresses]


async def crawl(site, players):
    staff, player = Regular(site), Regular(site)
    del player.cookies["sessionid"]
    busy = [partial(keep_playing, each) for each in players]
    print(f"{'Median ms, beside':28}{'a save':>8}{'History':>9}{'verifying':>11}{'refused':>9}")
    saves = {}
    for name, crawling, playing in (
        ("nobody", [], []),
        ("the crawl", crawlers(site), []),
        ("the crawl and busy players", crawlers(site), busy),
    ):
        async with beside(crawling) as crawled, beside(playing) as moves:
            await asyncio.sleep(2 if crawling else 0)
            rows = [
                (
                    await staff.save(tagline=f"Beside {name}, {number}"),
                    await player.timed("/history/"),
                    await player.timed(VERIFY),
                )
                for number in range(15)
            ]
        saves[name], history, verifying = map(statistics.median, zip(*rows, strict=True))
        refused = staff.refused + player.refused
        figures = f"{saves[name]:8.0f}{history:9.0f}{verifying:11.0f}{refused:9}"
        print(f"{name:28}{figures}  crawl: {dict(crawled)}, moves: {dict(moves)}")
        await until_idle(site)
    print(f"A save beside the crawl, over a quiet one: {saves['the crawl'] / saves['nobody']:.2f}")
    return refused or set(moves) != {200}


def payout_tables(seed, word):
    choose, text = random.Random(seed), f"A {word} document.\n"
    while len(text) < 66_000:
        text += "\n| Picks | Chance | Multiplier |\n| -: | -: | -: |\n"
        for picks in range(1, 25):
            text += f"| {picks} | {choose.random():.4f} | {choose.uniform(10, 99):.2f} |\n"
    return text


async def document(site, players):
    staff, times = Regular(site), []
    await staff.save(design_document=payout_tables(0, "first"))
    async with beside([partial(keep_playing, players[0])]) as moves:
        for seed in range(5):
            one_word = await staff.save(design_document=payout_tables(seed, "second"))
            figures = await staff.save(design_document=payout_tables(seed + 1, "first"))
            times.append((one_word, figures))
    one_word, figures = map(statistics.median, zip(*times, strict=True))
    print(f"Saving 66,000 characters: one word {one_word:.0f} ms, every figure {figures:.0f} ms")
    print(f"Ratio {figures / one_word:.2f} (target 3 or less). Moves beside it: {dict(moves)}")
    return staff.refused or set(moves) != {200}


async def again(site, players):
    visitor = Regular(site)
    del visitor.cookies["sessionid"]
    for page in ("report/", "odds/par.csv"):
        await visitor.timed(f"/games/mines-classic/{page}")  # starts the process, loads templates
        for slug in ("fresh", "costly"):
            first, *later = [await visitor.timed(f"/games/{slug}/{page}") for _ in range(6)]
            repeat = statistics.median(later)
            figures = f"first {first:.0f} ms, again {repeat:.0f} ms, ratio {repeat / first:.3f}"
            print(f"/games/{slug}/{page}: {figures} (target 0.1 or less)")
    return visitor.refused


async def stalled(site, players):
    failed = 0
    for path in (f"/images/{IMAGE}.webp", "/games/long-0/"):
        request = f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n"
        quiet, _ = await play(players, 2)
        with peak_memory(lambda: site.workers) as peak:
            async with beside([partial(hang, site.port, request)] * STALLED_READERS):
                loud, errors = await play(players, 8)
                await until_idle(site, site.workers)
        ratio = max(during / before for during, before in zip(loud, quiet, strict=True))
        print(f"{STALLED_READERS} stalled readers of {path}")
        print(f"  A move {ratio:.2f} times (target 3), a worker {peak[0]:.0f} MB (target 150)")
        failed += errors
    return failed


async def readers(site, players):
    visitor, paths = Regular(site), [f"/games/long-{n}/" for n in range(PAGE_READERS)]
    await visitor.timed(TABLE)
    quiet = statistics.median([await visitor.timed(TABLE) for _ in range(20)])
    clients = [partial(keep_asking, Guest(site.port), itertools.repeat(path)) for path in paths]
    async with beside(clients) as statuses:
        times = [await visitor.timed(TABLE) for _ in range(100)]  # at first, no page is cached
    print(f"The table's page: {quiet:.0f} ms. Then {statistics.median(times):.0f} ms,")
    print(f"and at worst {max(times):.0f} ms, beside {PAGE_READERS} readers")
    print(f"of different 100,000-character pages, whose answers were {dict(statuses)}")
    return visitor.refused


CASES = {case.__name__: case for case in (crawl, document, again, stalled, readers)}


async def measure(site, names):
    players, failed = [Guest(site.port) for _ in range(PLAYERS)], False
    for name in names:
        print(f"\n{name}")
        for player in players:
            player.close()  # the server ends idle connections
        await load.seated(players)  # the case before may have ended before a move was answered
        failed |= bool(await CASES[name](site, players))
        await until_idle(site)
    return failed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", nargs="+", choices=CASES, default=list(CASES))
    parser.add_argument("--workers", type=int, default=2)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        site = Site(folder, MINESITE_SIMULATIONS_PER_HOUR="999999")
        site.cookies = site.add_rounds(10_000)
        site.edited_game = int(site.shell(FILL))
        try:
            sys.exit(asyncio.run(measure(site.start(options.workers), options.cases)))
        finally:
            site.kill()
