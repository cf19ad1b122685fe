"""What `serve` puts before Django: an ASGI application that does all the waiting.

A request gets a thread only once its whole body has come, and gives it up before the answer is
sent. A heavy one goes to the helper process instead, if the allowance has room.
"""

import asyncio
import itertools
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import lru_cache
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from urllib.parse import unquote_to_bytes

from django.conf import settings
from django.db import connection
from django.urls import Resolver404, resolve

from accounts.limits import subscriber
from minesite.server import gateway
from minesite.server.background import Helper, JobFailed
from minesite.server.gateway import Environ, Start
from minesite.server.limiter import Allowance, NoRoom
from minesite.server.threads import Threads
from minesite.urls import HEAVY
from minesite.web import error_views, request_size
from minesite.web.middleware import REFUSAL, client_address

POSTGRESQL_WRITERS = 3
HEAVY_PLACES = 6
DOWNLOAD_PLACES = 16
LIGHT_BODY_BYTES = 16 * 1024  # parsing a larger form is itself heavy work
DRAINED_BYTES = 64 * 2**20

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Run = Callable[..., Awaitable[Any]]

logger = logging.getLogger(__name__)


class Front:
    """One for each worker."""

    def __init__(self) -> None:
        # SQLite takes one writer at a time, so a second would only slow the first.
        writers = Threads(1 if connection.vendor == "sqlite" else POSTGRESQL_WRITERS)
        self.writers = writers.run
        # Apart, so that a flood of pages cannot crowd moves out, nor a held lock stop the pages.
        self.reader = Threads(1, give_way_to=writers).run
        self.helper = Helper()
        self.heavy = Allowance(HEAVY_PLACES)
        self.downloads = Allowance(DOWNLOAD_PLACES)
        self.tickets = itertools.count()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        try:
            await Exchange(self, _environ(scope), receive, send).answer()
        except _ClientGone:
            pass
        except Exception:
            # An unfinished answer breaks the connection, so a cut download cannot pass for whole.
            logger.exception("Could not finish answering %r", scope["path"])


class _ClientGone(Exception):
    pass


class Exchange:
    """One request and its answer."""

    def __init__(self, front: Front, environ: Environ, receive: Receive, send: Send) -> None:
        self.front, self.environ, self.receive, self.send = front, environ, receive, send
        self.path, self.ticket = environ["PATH_INFO"], next(front.tickets)

    async def answer(self) -> None:
        is_ordinary = request_size.is_ordinary(self.environ)
        if not is_ordinary and await self.front.reader(request_size.refusal, self.environ):
            return await self._refuse_unread()
        length = int(self.environ.get("CONTENT_LENGTH") or 0)
        with SpooledTemporaryFile(LIGHT_BODY_BYTES) as body:
            try:
                if length:
                    await self._read_into(body)
            except TimeoutError:
                return await self._refuse(error_views.too_slow)
            if length > LIGHT_BODY_BYTES or is_heavy(self.path):
                return await self._answer_heavy(body)
            writes = self.environ["REQUEST_METHOD"] == "POST" or self.path == "/healthz"
            run = self.front.writers if writes else self.front.reader
            deadline = time.monotonic() + settings.LOCK_TIMEOUT
            start = await run(self._begin_by, deadline, body.read())
        return await self._deliver(start, run)

    def _begin_by(self, deadline: float, body: bytes) -> Start:
        """Behind a held lock, a queue would otherwise wait out the timeout once for each in it."""
        if time.monotonic() > deadline:
            self.environ[REFUSAL] = error_views.unavailable
        return gateway.begin(self.ticket, self.environ, body)

    async def _read_into(self, body: IO[bytes]) -> None:
        async with asyncio.timeout(settings.CLIENT_TIMEOUT):
            while True:
                message = await self.receive()
                body.write(message.get("body", b""))
                if not message.get("more_body"):
                    break
        if body.tell() < int(self.environ["CONTENT_LENGTH"]):
            raise _ClientGone
        body.seek(0)

    async def _answer_heavy(self, body: IO[bytes]) -> None:
        run, address = self.front.helper.run, subscriber(client_address(self.environ))
        try:
            async with self.front.heavy.place(address):
                start = await self._begin(run, body.read())
        except (NoRoom, JobFailed) as error:
            if isinstance(error, JobFailed):
                logger.error("Could not answer %r: %s", self.path, error)
            return await self._refuse(error_views.unavailable)
        if start.body is not None:
            return await self._deliver(start, run)
        try:
            async with self.front.downloads.place(address):
                await self._deliver(start, run)
        except NoRoom:
            try:
                await self._refuse(error_views.unavailable)
            finally:  # or the helper would keep the answer for good if its client had gone
                await run(gateway.close, self.ticket)

    def _begin(self, run: Run, body: bytes = b"") -> Awaitable[Start]:
        return run(gateway.begin, self.ticket, self.environ, body)

    async def _refuse(self, problem: error_views.Problem) -> None:
        """Django words it, so that it has the site's look and headers."""
        self.environ[REFUSAL] = problem
        await self._deliver(await self._begin(self.front.reader), self.front.reader)

    async def _refuse_unread(self) -> None:
        """A client that is still sending would see a broken connection, and never the reason."""
        draining = asyncio.create_task(self._drain())
        await self._deliver(await self._begin(self.front.reader), self.front.reader)
        await draining

    async def _drain(self) -> None:
        drained = 0
        with suppress(TimeoutError):
            async with asyncio.timeout(settings.CLIENT_TIMEOUT):
                while drained < DRAINED_BYTES and (part := await self.receive()).get("more_body"):
                    drained += len(part["body"])

    async def _deliver(self, start: Start, run: Run) -> None:
        head = {"type": "http.response.start", "status": start.status, "headers": start.headers}
        if start.body is not None:
            await self.send(head)
            return await self.send({"type": "http.response.body", "body": start.body})
        gone = asyncio.create_task(self._until_gone())
        try:
            await self.send(head)
            while not gone.done():
                piece = await run(gateway.read, self.ticket)
                await self._send_piece(piece)
                if not piece:
                    break
        finally:
            gone.cancel()
            await run(gateway.close, self.ticket)

    async def _send_piece(self, piece: bytes) -> None:
        message = {"type": "http.response.body", "body": piece, "more_body": bool(piece)}
        try:
            async with asyncio.timeout(settings.CLIENT_TIMEOUT):
                await self.send(message)
        except (TimeoutError, OSError, RuntimeError) as error:
            if isinstance(error, TimeoutError):
                logger.warning("Gave up on %r: its client stopped reading.", self.path)
            raise _ClientGone from error

    async def _until_gone(self) -> None:
        while (await self.receive())["type"] != "http.disconnect":
            pass


@lru_cache(maxsize=256)
def is_heavy(path: str) -> bool:
    try:
        route = resolve(path)
    except Resolver404:
        return False
    return route.view_name in HEAVY or route.namespace in HEAVY


def _environ(scope: Message) -> Environ:
    environ = {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.url_scheme": scope["scheme"],
    }
    for raw_name, raw_value in scope["headers"]:
        # X_Forwarded_For would pass for the proxy's X-Forwarded-For.
        if b"_" in raw_name:
            continue
        name, value = raw_name.decode().upper().replace("-", "_"), raw_value.decode("latin-1")
        if name in ("CONTENT_LENGTH", "CONTENT_TYPE"):
            environ[name] = value
        elif (key := f"HTTP_{name}") in environ:
            environ[key] += ("; " if name == "COOKIE" else ",") + value
        else:
            environ[key] = value
    return environ
