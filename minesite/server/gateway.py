"""Calls the WSGI application, in a thread or a background process. Nothing here awaits a client."""

import io
import sys
import uuid
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from minesite.web.clients import Environ
from minesite.wsgi import application

CHUNK_BYTES = 16 * 1024  # the server holds several for each client that has stopped reading


@dataclass
class Response:
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes = b""
    stream_id: uuid.UUID | None = None  # for `read_stream`, in the process that gave it


_streams: dict[uuid.UUID, tuple[Any, Iterator[bytes]]] = {}


def get_response(environ: Environ, body: bytes) -> Response:
    headers: list[tuple[bytes, bytes]] = []

    def start_response(status: str, given: list[tuple[str, str]], error: Any = None) -> Any:
        headers.extend((name.encode(), value.strip().encode("latin-1")) for name, value in given)

    files = {"wsgi.input": io.BytesIO(body), "wsgi.errors": sys.stderr}
    response: Any = application(environ | files, start_response)
    is_head = environ["REQUEST_METHOD"] == "HEAD"
    if is_head or not response.streaming:
        response.close()
        return Response(response.status_code, headers, b"" if is_head else response.content)
    stream_id = uuid.uuid4()
    _streams[stream_id] = response, _in_chunks(response)
    return Response(response.status_code, headers, stream_id=stream_id)


def read_stream(stream_id: uuid.UUID, chunks: int = 1) -> bytes:
    """The next chunks, joined. Empty at the end."""
    return b"".join(islice(_streams[stream_id][1], chunks))


def close_stream(stream_id: uuid.UUID) -> None:
    if stream := _streams.pop(stream_id, None):
        stream[0].close()


def _in_chunks(parts: Iterable[bytes]) -> Iterator[bytes]:
    """Joins small parts and splits large ones."""
    chunk = bytearray()
    for part in parts:
        for at in range(0, len(part), CHUNK_BYTES):
            chunk += part[at : at + CHUNK_BYTES]
            if len(chunk) >= CHUNK_BYTES:
                yield bytes(chunk)
                chunk.clear()
    yield bytes(chunk)
