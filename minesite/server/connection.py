"""One request's connection, over ASGI. Every wait for the client is here, and has a timeout."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from tempfile import TemporaryFile
from typing import IO, Any
from urllib.parse import unquote_to_bytes

from django.conf import settings

from minesite.server.gateway import CHUNK_BYTES, Response
from minesite.web.clients import Environ

SMALL_BODY_BYTES = 64 * 1024
MAX_DRAINED_BYTES = 64 * 2**20

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

logger = logging.getLogger(__name__)


class ClientGone(Exception):
    pass


class Connection:
    def __init__(self, scope: Message, receive: Receive, send: Send) -> None:
        self.environ = _wsgi_environ(scope)
        self.path: str = self.environ["PATH_INFO"]
        self._receive, self._send = receive, send

    async def read_body(self, file: IO[bytes], length: int) -> None:
        async with asyncio.timeout(settings.CLIENT_TIMEOUT):
            while True:
                message = await self._receive()
                file.write(message.get("body", b""))
                if not message.get("more_body"):
                    break
        if file.tell() < length:
            raise ClientGone
        file.seek(0)

    async def discard_body(self) -> None:
        drained = 0
        with suppress(TimeoutError):
            async with asyncio.timeout(settings.CLIENT_TIMEOUT):
                while drained < MAX_DRAINED_BYTES:
                    message = await self._receive()
                    if not message.get("more_body"):
                        break
                    drained += len(message["body"])

    async def send(self, response: Response) -> None:
        if len(response.body) <= SMALL_BODY_BYTES:
            await self._send_head(response)
            await self._send({"type": "http.response.body", "body": response.body})
            return
        # A large body waits on disk, or each client that stops reading would keep one in memory.
        with TemporaryFile() as file:
            file.write(response.body)
            file.seek(0)
            response.body = b""
            await self.stream(response, lambda: asyncio.to_thread(file.read, CHUNK_BYTES))

    async def stream(self, response: Response, read: Callable[[], Awaitable[bytes]]) -> None:
        disconnect = asyncio.create_task(self._wait_for_disconnect())
        try:
            await self._send_head(response)
            while not disconnect.done():
                if not (data := await read()):
                    return await self._send_chunk(b"")
                for at in range(0, len(data), CHUNK_BYTES):
                    await self._send_chunk(data[at : at + CHUNK_BYTES])
        finally:
            disconnect.cancel()

    def _send_head(self, response: Response) -> Awaitable[None]:
        head = {"status": response.status, "headers": response.headers}
        return self._send({"type": "http.response.start", **head})

    async def _send_chunk(self, chunk: bytes) -> None:
        message = {"type": "http.response.body", "body": chunk, "more_body": bool(chunk)}
        try:
            async with asyncio.timeout(settings.CLIENT_TIMEOUT):
                await self._send(message)
        except (TimeoutError, OSError, RuntimeError) as error:
            if isinstance(error, TimeoutError):
                logger.warning("Gave up on %r: its client stopped reading.", self.path)
            raise ClientGone from error

    async def _wait_for_disconnect(self) -> None:
        while (await self._receive())["type"] != "http.disconnect":
            pass


def _wsgi_environ(scope: Message) -> Environ:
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
