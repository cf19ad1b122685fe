"""The worker's own threads. They never retire, so each keeps its one database connection."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

RECENT_SECONDS = 0.05  # a move that came this lately may still be running


class Threads:
    """Moves and pages run apart, so a flood of pages or a held lock stops only its own kind."""

    def __init__(self, writers: int) -> None:
        self._writers = ThreadPoolExecutor(writers)
        self._reader = ThreadPoolExecutor(1)
        self._last_write = self._reader_rests_until = 0.0

    def write(self, job: Callable[..., Any], *arguments: Any) -> asyncio.Future[Any]:
        self._last_write = time.monotonic()
        return asyncio.wrap_future(self._writers.submit(job, *arguments))

    def read(self, job: Callable[..., Any], *arguments: Any) -> asyncio.Future[Any]:
        return asyncio.wrap_future(self._reader.submit(self._read_then_rest, job, *arguments))

    def _read_then_rest(self, job: Callable[..., Any], *arguments: Any) -> Any:
        """While moves are being made, pages get the GIL for at most half of the time."""
        time.sleep(max(0, self._reader_rests_until - time.monotonic()))
        began, cpu_before = time.monotonic(), time.thread_time()
        result = job(*arguments)
        if self._last_write > began - RECENT_SECONDS:
            self._reader_rests_until = time.monotonic() + time.thread_time() - cpu_before
        return result
