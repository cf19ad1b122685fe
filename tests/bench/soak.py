"""Guests play every game, and some are erased, while the site is killed again and again."""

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
from tests.site import Site, eventually

GUESTS = 12
LEAVERS_ROUNDS = 30
SETUPS = {
    "mines": {"grid": "5x5", "mines": 3},
    "towers": {"difficulty": "easy"},
    "plinko": {"rows": 8, "risk": "low"},
    "wheel": {"risk": "medium"},
    "scratch": {"risk": "medium"},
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


class Leaver(load.Dropper):
    """Plays, and chooses Forget me just before a kill."""

    was_answered = False

    async def get_ready(self):
        await self.sit_down()
        for _ in range(LEAVERS_ROUNDS):
            assert (await self.move()).status == 200
        self.id, self.first_cookies = await self._guest_id(), dict(self.cookies)
        await self.request("/privacy/erase/")

    async def leave(self):
        with suppress(*load.NETWORK_ERRORS):
            assert (await self.request("/privacy/erase/", {"confirm": "yes"})).status == 302
            self.was_answered = True

    async def standing(self):
        """As a linked device finds them now: "erased", "whole", or "WRONG"."""
        self.close()
        self.cookies = dict(self.first_cookies)
        rounds = (await self.request("/history/export.csv")).text.count("\n") - 1
        if await self._guest_id() != self.id:
            return "WRONG" if rounds else "erased"
        return "whole" if rounds == LEAVERS_ROUNDS and not self.was_answered else "WRONG"

    async def _guest_id(self):
        return re.search(r'id="guest-id"[^>]*>([\w-]+)', (await self.request("/history/")).text)[1]


def ids_left(site, guest_ids):
    """How many of these a table still has, once `serve` has finished every erasure."""
    closed = "from accounts.models import ClosedWallet as C; print(C.objects.count())"
    eventually(lambda: site.shell(closed) == "0\n")
    code = f"""
from uuid import UUID; from tests.erased import everything_stored
stored = "".join(everything_stored().values())
print(sum(UUID(each).hex in stored for each in {guest_ids}))"""
    return int(site.shell(code))


async def soak(name, site, kills):
    started, choose = time.perf_counter(), random.Random(0)
    guests = [Soaker(site.port, seed) for seed in range(GUESTS)]
    leavers = [Leaver(site.port) for _ in range(kills)]
    for leaver in leavers:
        site.start()
        await leaver.get_ready()
        before = sum(guest.answered.total() for guest in guests)
        playing = asyncio.gather(*(guest.play_until_cut_off() for guest in guests))
        wanted = before + choose.randint(20, 200)
        while not playing.done() and sum(guest.answered.total() for guest in guests) < wanted:
            await asyncio.sleep(choose.uniform(0, 0.02))
        leaving = asyncio.create_task(leaver.leave())
        await asyncio.wait(
            [leaving], timeout=choose.uniform(0, 0.4) if choose.random() < 0.7 else None
        )
        site.kill()
        await asyncio.gather(playing, leaving)

    site.start()
    missing = sum([len(await guest.missing()) for guest in guests])
    standings = {leaver.id: await leaver.standing() for leaver in leavers}
    left = ids_left(site, [each for each, standing in standings.items() if standing == "erased"])
    assert site.run("summarise").returncode == 0
    audit = site.run("audit")
    answered = sum((guest.answered for guest in guests), Counter())
    print(f"{name}: {kills} kills in {time.perf_counter() - started:.0f} s")
    for (game, how), moves in sorted(answered.items()):
        print(f"  {game}, {how}: {moves:,} answered moves")
    print(f"  {answered.total():,} in all; rounds missing or different: {missing}")
    counts, told = Counter(standings.values()), sum(leaver.was_answered for leaver in leavers)
    print(f"  erasures: {told} answered, {counts['erased'] - told} cut short and then finished,")
    print(f"    {counts['whole']} not begun; wrong: {counts['WRONG']}; ids left in a table: {left}")
    print(f"  audit: {audit.stdout.strip()}")
    return bool(missing or counts["WRONG"] or left or audit.returncode)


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
