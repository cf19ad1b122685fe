"""Runs the WSGI application a piece at a time, so that nothing waits here for a client."""

import io
import sys
from collections.abc import Iterator
from typing import Any, NamedTuple

from minesite.wsgi import application

PIECE_BYTES = 64 * 1024

Environ = dict[str, Any]


class Start(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes | None  # None for a stream, which `read` then gives


_streams: dict[int, tuple[Any, Iterator[bytes]]] = {}


def begin(ticket: int, environ: Environ, body: bytes) -> Start:
    """The ticket is the caller's name for this request."""
    headers: list[tuple[bytes, bytes]] = []

    def start_response(status: str, given: list[tuple[str, str]], error: Any = None) -> Any:
        headers.extend((name.encode(), value.strip().encode("latin-1")) for name, value in given)

    files = {"wsgi.input": io.BytesIO(body), "wsgi.errors": sys.stderr}
    response: Any = application(environ | files, start_response)
    if response.streaming and environ["REQUEST_METHOD"] != "HEAD":
        _streams[ticket] = response, iter(response)
        return Start(response.status_code, headers, None)
    response.close()
    return Start(response.status_code, headers, b"" if response.streaming else response.content)


def read(ticket: int) -> bytes:
    """The stream's next piece, or nothing at its end."""
    piece = bytearray()
    for chunk in _streams[ticket][1]:
        piece += chunk
        if len(piece) >= PIECE_BYTES:
            break
    return bytes(piece)


def close(ticket: int) -> None:
    if stream := _streams.pop(ticket, None):
        stream[0].close()
