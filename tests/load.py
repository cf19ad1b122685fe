"""Guests who play over real HTTP, on loopback only.

The client is bare asyncio because it shares the machine's cores with the server that it measures.
"""

import asyncio
import re
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple
from urllib.parse import urlencode

TABLE = "/games/mines/play/"
STAKE = {"bet": "0.10", "grid": "5x5", "mines": 3}
PICKS = 3
TIMEOUT = 30
NETWORK_ERRORS = (OSError, asyncio.IncompleteReadError)


class Reply(NamedTuple):
    status: int
    headers: dict
    wire: bytes

    @property
    def text(self):
        is_compressed = self.headers.get("content-encoding") == "gzip"
        return (zlib.decompress(self.wire, 31) if is_compressed else self.wire).decode()


class Position(NamedTuple):
    """Where a guest stands. Each move makes it greater."""

    round: int
    is_open: bool
    picks: int

    @classmethod
    def of(cls, html):
        is_open = 'data-phase="playing"' in html
        picks = html.count('data-state="safe"') if is_open else 0
        return cls(int(re.search(r'data-round="(\d+)"', html)[1]), is_open, picks)


class Guest:
    table = TABLE

    def __init__(self, *ports, address="127.0.0.1"):
        """With several ports, requests take them in turn. On Linux, any 127.x.x.x is loopback."""
        self.address = address
        self.ports = list(ports)
        self.cookies = {}
        self.connections = {}
        self.position = None

    async def request(self, path, fields=None, headers=None):
        self.ports.append(port := self.ports.pop(0))
        body = fields if isinstance(fields, bytes) else urlencode(fields or {}).encode()
        headers = {
            "Host": f"127.0.0.1:{port}",
            "Accept-Encoding": "gzip",
            "Cookie": "; ".join(self.cookies.values()),
            **(headers or {}),
        }
        if fields is not None:
            headers["X-CSRFToken"] = self.cookies["csrftoken"].partition("=")[2]
            headers = {"HX-Request": "true", "Content-Length": len(body), **headers}
            headers.setdefault("Content-Type", "application/x-www-form-urlencoded")
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        method = "GET" if fields is None else "POST"
        try:
            async with asyncio.timeout(TIMEOUT):
                if port not in self.connections:
                    self.connections[port] = await asyncio.open_connection(
                        "127.0.0.1", port, local_addr=(self.address, 0)
                    )
                reader, writer = self.connections[port]
                writer.write(f"{method} {path} HTTP/1.1\r\n{lines}\r\n".encode() + body)
                return await self._read(reader)
        except NETWORK_ERRORS:
            self.close()
            raise

    async def upload(self, path, field, data):
        head = f'--cut\r\nContent-Disposition: form-data; name="{field}"; filename="a.png"\r\n\r\n'
        headers = {"Content-Type": "multipart/form-data; boundary=cut", "HX-Request": "false"}
        return await self.request(path, head.encode() + data + b"\r\n--cut--\r\n", headers)

    async def _read(self, reader):
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = {}
        for line in lines:
            name, _, value = line.partition(":")
            name, value = name.lower(), value.strip()
            headers[name] = f"{headers[name]}, {value}" if name in headers else value
            if name == "set-cookie":
                self.cookies[value.partition("=")[0]] = value.partition(";")[0]
        body = await reader.readexactly(int(headers.get("content-length", 0)))
        while "transfer-encoding" in headers:
            size = int(await reader.readuntil(b"\r\n"), 16)
            body += (await reader.readexactly(size + 2))[:-2]
            if not size:
                break
        return Reply(int(status.split()[1]), headers, body)

    def close(self):
        for _, writer in self.connections.values():
            writer.close()
        self.connections.clear()

    async def sit_down(self):
        return self._note(await self.request(self.table))

    async def move(self):
        """The next move of: Play, three picks, cash out."""
        number, is_open, picks = self.position
        if not is_open:
            move, fields = "start", STAKE
        elif picks < PICKS:
            move, fields = "reveal", {"tile": picks}
        else:
            move, fields = "cash-out", {}
        return self._note(await self.request(f"{TABLE}{move}/", {"round": number, **fields}))

    def _note(self, reply):
        if reply.status in (200, 409):
            self.position = Position.of(reply.text)
        return reply


class Dropper(Guest):
    """Each move is a Plinko ball."""

    table = "/games/plinko/play/"

    async def move(self):
        drop = {"round": self.position.round, "bet": "0.10", "rows": 12, "risk": "medium"}
        return self._note(await self.request(f"{self.table}start/", drop))


class Runner(Guest):
    """Each move is a step of a turbo run, and so a whole round."""

    token = None

    async def move(self):
        if not self.token:
            run = {"round": self.position.round, "games": 1000, "picks": PICKS, "turbo": "yes"}
            await self._step("autoplay/", STAKE | run)
        return await self._step("autoplay/step/", {"run": self.token})

    async def _step(self, move, fields):
        reply = self._note(await self.request(self.table + move, fields))
        self.token = run_token(reply.text)
        return reply


def run_token(html):
    return next(iter(re.findall(r'data-run="([^"]+)"', html)), None)


class Sample(NamedTuple):
    status: int  # 0 for no answer
    seconds: float
    size: int


async def play(guests, seconds, samples, retry_after=0):
    """Each guest moves as fast as answers come, until time is up or the server is gone."""
    deadline = time.perf_counter() + seconds

    async def one(guest):
        while (sent := time.perf_counter()) < deadline:
            try:
                reply = await guest.move()
            except NETWORK_ERRORS:
                samples.append(Sample(0, time.perf_counter() - sent, 0))
                return
            samples.append(Sample(reply.status, time.perf_counter() - sent, len(reply.wire)))
            if reply.status == 503 and retry_after:
                await asyncio.sleep(retry_after)

    await asyncio.gather(*map(one, guests))
    return samples


async def seated(guests):
    for guest in guests:
        await guest.sit_down()
    return guests


def run(scenario):
    """On a thread of its own, because Playwright keeps an event loop running on the main one."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, scenario).result()
