import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import IO, Any

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "minesite.settings")

DRAINED_MEGABYTES = 64

_django = get_wsgi_application()


def application(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
    response: Any = _django(environ, start_response)
    if response.streaming:
        return response  # type: ignore[no-any-return]
    # Granian sends a list in one go, and anything else through a slower stream.
    response.close()
    if response.status_code == 413:
        return _then_drain(response.content, environ["wsgi.input"])
    return [response.content]


def _then_drain(refusal: bytes, body: IO[bytes]) -> Iterator[bytes]:
    """A client that is still sending would see a broken connection, and never the reason."""
    yield refusal
    with suppress(OSError, RuntimeError):
        for _ in range(DRAINED_MEGABYTES):
            body.read(2**20)
