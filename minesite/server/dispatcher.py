"""The ASGI application that `serve` puts before Django. It decides where each request runs.

A request gets a thread only once its whole body has come, and gives it up before the response is
sent. A heavy request goes to one of three background processes instead.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, nullcontext
from functools import lru_cache, partial
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from django import db
from django.conf import settings
from django.urls import Resolver404, resolve

from accounts.limits import subscriber
from minesite.server import gateway, pruning
from minesite.server.background import BackgroundProcess
from minesite.server.connection import ClientGone, Connection, Message, Receive, Send
from minesite.server.limiter import Busy, Client, ConcurrencyLimiter, Role
from minesite.server.threads import Reader, Writers
from minesite.urls import DOCUMENTS, HEAVY, RECORDS
from minesite.web import clients, error_views, request_size
from minesite.web.clients import Environ
from minesite.web.middleware import ERROR_VIEW

POSTGRESQL_WRITERS = 3
LIGHT_BODY_BYTES = 16 * 1024  # parsing a larger form is itself heavy work
BACKGROUND_CHUNKS = 16  # a download reads this many at once, since each call to a process is slow
# Beside a busy worker, 5 gets a quarter of a core and 10 a tenth.
NICENESS = {"staff": 5, "records": 5, "maths": 10}

Run = Callable[..., Awaitable[Any]]

logger = logging.getLogger(__name__)


class Dispatcher:
    """One for each worker."""

    def __init__(self) -> None:
        # SQLite takes one writer at a time, so a second would only slow the first.
        self.writers = Writers(1 if db.connection.vendor == "sqlite" else POSTGRESQL_WRITERS)
        self.pages, self.documents = Reader(self.writers), Reader(self.writers)
        # A thread of its own, so that staff are recognised at once even in a flood of pages.
        self.lookups = ThreadPoolExecutor(1)
        self.processes = {name: BackgroundProcess(nice) for name, nice in NICENESS.items()}
        self.queues = {name: ConcurrencyLimiter(1, 1, 1) for name in NICENESS}
        self.downloads = ConcurrencyLimiter(per_address=2, per_role=12, total=36)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._lifespan(receive, send)
        try:
            await self._handle(Connection(scope, receive, send))
        except ClientGone:
            pass
        except Exception:
            # An unfinished response breaks the connection, so a cut download cannot pass for whole.
            logger.exception("Could not finish answering %r", scope["path"])

    async def _lifespan(self, receive: Receive, send: Send) -> None:
        await receive()
        await send({"type": "lifespan.startup.complete"})
        pruner = asyncio.create_task(pruning.keep_pruning(self._look_up))
        await receive()
        pruner.cancel()
        await asyncio.wait([pruner])
        for process in self.processes.values():
            process.stop()
        await send({"type": "lifespan.shutdown.complete"})

    async def _handle(self, connection: Connection) -> None:
        environ = connection.environ
        if not request_size.is_ordinary(environ) and (
            error_view := await self._look_up(request_size.refusal, environ)
        ):
            # A client that is still sending would see a broken connection, and never the reason.
            await asyncio.gather(self._refuse(connection, error_view), connection.discard_body())
            return
        length = int(environ.get("CONTENT_LENGTH") or 0)
        with SpooledTemporaryFile(LIGHT_BODY_BYTES) as body:
            try:
                if length:
                    await connection.read_body(body, length)
            except TimeoutError:
                await self._refuse(connection, error_views.too_slow)
                return
            if length > LIGHT_BODY_BYTES or route_name(connection.path) in HEAVY:
                await self._run_in_background(connection, body)
            else:
                await self._run_in_thread(connection, body.read())

    async def _run_in_thread(self, connection: Connection, body: bytes) -> None:
        if connection.environ["REQUEST_METHOD"] == "POST" or connection.path == "/healthz":
            run = self.writers.run
        else:
            run = (self.documents if route_name(connection.path) in DOCUMENTS else self.pages).run
        deadline = time.monotonic() + settings.LOCK_TIMEOUT
        response = await run(_get_response_by, deadline, connection.environ, body)
        await _send(connection, response, run, nullcontext())

    async def _run_in_background(self, connection: Connection, body: IO[bytes]) -> None:
        environ = connection.environ
        client = Client(await self._look_up(role_of, environ), subscriber(clients.address(environ)))
        name = process_for(route_name(connection.path), client.role)
        run = self.processes[name].run
        try:
            async with self.queues[name].slot(client):
                response = await run(gateway.get_response, environ, body.read())
        except (Busy, BrokenExecutor) as error:
            if isinstance(error, BrokenExecutor):
                logger.error("The %s process died or timed out on %r.", name, connection.path)
            return await self._refuse(connection, error_views.unavailable)
        try:
            await _send(connection, response, run, self.downloads.slot(client), BACKGROUND_CHUNKS)
        except Busy:
            await self._refuse(connection, error_views.unavailable)

    async def _refuse(self, connection: Connection, error_view: error_views.ErrorView) -> None:
        """Django renders the error, so that it has the site's look and headers."""
        environ = connection.environ | {ERROR_VIEW: error_view}
        response = await self.pages.run(gateway.get_response, environ, b"")
        await _send(connection, response, self.pages.run, nullcontext())

    def _look_up(self, question: Callable[..., Any], *arguments: Any) -> Awaitable[Any]:
        def ask() -> Any:
            db.close_old_connections()  # as Django does for each request
            return question(*arguments)

        return asyncio.wrap_future(self.lookups.submit(ask))


@lru_cache(maxsize=256)
def route_name(path: str) -> str:
    """As the sets in `minesite.urls` spell it."""
    try:
        match = resolve(path)
    except Resolver404:
        return ""
    return match.view_name if match.view_name in HEAVY | DOCUMENTS else match.namespace


def process_for(route: str, role: Role) -> str:
    """Exports share a process only with quick requests, since a job that times out ends its own."""
    if route in RECORDS:
        return "records"
    if role == "staff":
        return "staff"
    return "records" if route == "admin" else "maths"  # signing in must not wait for a crawl


def role_of(environ: Environ) -> Role:
    if clients.is_staff(environ):
        return "staff"
    return "player" if clients.has_wallet(environ) else "visitor"


def _get_response_by(deadline: float, environ: Environ, body: bytes) -> gateway.Response:
    """Behind a held lock, each queued request would otherwise wait out the whole timeout."""
    if time.monotonic() > deadline:
        environ[ERROR_VIEW] = error_views.unavailable
    return gateway.get_response(environ, body)


async def _send(
    connection: Connection,
    response: gateway.Response,
    run: Run,
    download_slot: AbstractAsyncContextManager[None],
    chunks: int = 1,
) -> None:
    if not response.stream_id:
        return await connection.send(response)
    try:
        async with download_slot:
            read = partial(run, gateway.read_stream, response.stream_id, chunks)
            await connection.stream(response, read)
    finally:
        await run(gateway.close_stream, response.stream_id)
