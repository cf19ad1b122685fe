"""The worker's own threads. They never retire, so each keeps its one database connection."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

RECENT_SECONDS = 0.05  # a move that came this lately may still be running


class Writers:
    """For moves. Pages run apart, so a flood of pages or a held lock stops only its own kind."""

    def __init__(self, threads: int) -> None:
        self._pool = ThreadPoolExecutor(threads)
        self.last_used = 0.0

    def run(self, job: Callable[..., Any], *arguments: Any) -> asyncio.Future[Any]:
        self.last_used = time.monotonic()
        return asyncio.wrap_future(self._pool.submit(job, *arguments))


class Reader:
    """One thread for pages. While moves are being made, it takes the GIL at most half the time."""

    def __init__(self, writers: Writers) -> None:
        self._pool = ThreadPoolExecutor(1)
        self._writers = writers
        self._rests_until = 0.0

    def run(self, job: Callable[..., Any], *arguments: Any) -> asyncio.Future[Any]:
        return asyncio.wrap_future(self._pool.submit(self._rest_then_run, job, *arguments))

    def _rest_then_run(self, job: Callable[..., Any], *arguments: Any) -> Any:
        time.sleep(max(0, self._rests_until - time.monotonic()))
        began, cpu_before = time.monotonic(), time.thread_time()
        result = job(*arguments)
        if self._writers.last_used > began - RECENT_SECONDS:
            self._rests_until = time.monotonic() + time.thread_time() - cpu_before
        return result
