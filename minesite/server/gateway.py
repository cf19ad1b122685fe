"""Runs the WSGI application a piece at a time, so that nothing waits here for a client."""

import io
import sys
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from minesite.wsgi import application

PIECE_BYTES = 128 * 1024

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
    if environ["REQUEST_METHOD"] == "HEAD":
        response.close()
        return Start(response.status_code, headers, b"")
    if not response.streaming and len(response.content) <= PIECE_BYTES:
        response.close()
        return Start(response.status_code, headers, response.content)
    # A large page goes in pieces too, or the server would keep it for a client that never reads.
    _streams[ticket] = response, _in_pieces(response)
    return Start(response.status_code, headers, None)


def _in_pieces(chunks: Iterable[bytes]) -> Iterator[bytes]:
    piece = bytearray()
    for chunk in chunks:
        for at in range(0, len(chunk), PIECE_BYTES):
            piece += chunk[at : at + PIECE_BYTES]
            if len(piece) >= PIECE_BYTES:
                yield bytes(piece)
                piece.clear()
    yield bytes(piece)


def read(ticket: int) -> bytes:
    """The stream's next piece, or nothing at its end."""
    return next(_streams[ticket][1], b"")


def close(ticket: int) -> None:
    if stream := _streams.pop(ticket, None):
        stream[0].close()
