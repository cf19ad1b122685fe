"""Guests play every game, by hand and on autoplay, while the site is killed again and again."""

import argparse
import asyncio
import csv
import io
import random
import re
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, suppress
from pathlib import Path

from tests import load, postgres
from tests.site import Site

GUESTS = 12
SETUPS = {
    "mines": {"grid": "5x5", "mines": 3},
    "towers": {"difficulty": "easy"},
    "plinko": {"rows": 8, "risk": "low"},
}


class Soaker(load.Guest):
    """Notes what each answer said of its round, to be held against the record at the end."""

    def __init__(self, port, seed):
        super().__init__(port)
        self.choose, self.game = random.Random(seed), "mines"
        self.html, self.token = "", None
        self.picks, self.endings, self.answered = {}, {}, Counter()

    async def sit_down(self):
        """As a reload does, this ends any run."""
        self.html, self.token = (await self.request(f"/games/{self.game}/play/")).text, None

    async def play_until_cut_off(self):
        with suppress(*load.NETWORK_ERRORS):
            await self.sit_down()
            while True:
                await self._send(*self._next_move())

    def _next_move(self):
        if self.token:
            return "autoplay/step", {"run": self.token}
        if load.Position.of(self.html).is_open:
            live = re.findall(r'name="tile" value="(\d+)"(?![^>]*aria-disabled)', self.html)
            is_enough = "data-pays" in self.html and self.choose.random() < 0.4
            return ("cash-out", {}) if is_enough else ("reveal", {"tile": self.choose.choice(live)})
        self.game = self.choose.choice(list(SETUPS))
        stake = {"bet": "0.10", **SETUPS[self.game]}
        run = {"games": 3, "picks": 2, "turbo": self.choose.choice(["yes", "no"])}
        return ("autoplay", stake | run) if self.choose.random() < 0.3 else ("start", stake)

    async def _send(self, move, fields):
        number = load.Position.of(self.html).round
        reply = await self.request(f"/games/{self.game}/play/{move}/", {"round": number, **fields})
        assert reply.status == 200, (move, reply.status, reply.text[:2000])
        self.html, self.token = reply.text, load.run_token(reply.text)
        self.answered[self.game, "autoplay" if "autoplay" in move else "by hand"] += 1
        if move == "autoplay":
            return
        self.picks[number] = len(re.findall(r'data-state="(?:safe|mine)"', self.html))
        if outcome := re.search(r'data-outcome="([\w-]+)"', self.html):
            self.endings[number] = outcome[1], int(re.search(r'data-micros="(\d+)"', self.html)[1])

    async def missing(self):
        """The answered rounds that the record does not have as they were answered."""
        rows = csv.DictReader(io.StringIO((await self.request("/history/export.csv")).text))
        balance, stored = 1000 * 10**6, {}
        for row in reversed(list(rows)):
            balance += round((float(row["payout"] or 0) - float(row["bet"])) * 10**6)
            stored[int(row["round"])] = int(row["picks"]), (row["outcome"], balance)
        return [
            number
            for number, picks in self.picks.items()
            if number not in stored
            or stored[number][0] < picks
            or self.endings.get(number, stored[number][1]) != stored[number][1]
        ]


async def soak(name, site, kills):
    started, choose = time.perf_counter(), random.Random(0)
    guests = [Soaker(site.port, seed) for seed in range(GUESTS)]
    for _ in range(kills):
        site.start()
        before = sum(guest.answered.total() for guest in guests)
        playing = asyncio.gather(*(guest.play_until_cut_off() for guest in guests))
        wanted = before + choose.randint(20, 200)
        while not playing.done() and sum(guest.answered.total() for guest in guests) < wanted:
            await asyncio.sleep(choose.uniform(0, 0.02))
        site.kill()
        await playing

    site.start()
    missing = sum([len(await guest.missing()) for guest in guests])
    assert site.run("summarise").returncode == 0
    audit = site.run("audit")
    answered = sum((guest.answered for guest in guests), Counter())
    print(f"{name}: {kills} kills in {time.perf_counter() - started:.0f} s")
    for (game, how), moves in sorted(answered.items()):
        print(f"  {game}, {how}: {moves:,} answered moves")
    print(f"  {answered.total():,} in all; rounds missing or different: {missing}")
    print(f"  audit: {audit.stdout.strip()}")
    return bool(missing or audit.returncode)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100, help="on each database")
    kills, has_failed = parser.parse_args().kills, False
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        server = stack.enter_context(postgres.Postgres())
        for name, url in (("SQLite", ""), ("PostgreSQL", server.new_database())):
            site = Site(Path(folder) / name, DATABASE_URL=url)
            stack.callback(site.kill)
            has_failed |= asyncio.run(soak(name, site, kills))
            site.kill()
    sys.exit(has_failed)
