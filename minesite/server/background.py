"""A process beside the worker, for slow requests.

A thread would not do: after each of its queries, a move would wait for the busy thread's GIL.
"""

import asyncio
import ctypes
import faulthandler
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing.connection import wait
from typing import Any

import django
from django.utils.module_loading import import_string

JOB_TIMEOUT = 60
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000

logger = logging.getLogger(__name__)


class BackgroundProcess:
    """Runs one job at a time. It starts with its first job, and again after it has died."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None

    def run(self, job: Callable[..., Any], *arguments: Any) -> asyncio.Future[Any]:
        """Raises BrokenExecutor if the process dies, as it does when the job passes its limit."""
        if self._pool is None:
            spawn = multiprocessing.get_context("spawn")  # a process with threads must not fork
            self._pool = ProcessPoolExecutor(1, spawn, _set_up, (self._niceness,))
        try:
            return asyncio.wrap_future(self._pool.submit(_run, JOB_TIMEOUT, job, *arguments))
        except BrokenExecutor:  # it died before this job
            self._pool = None
            return self.run(job, *arguments)

    def stop(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


async def run_alone(job: str, niceness: int) -> None:
    """Call the function at this dotted path in a new process. Cancelling kills the process."""
    process = multiprocessing.get_context("spawn").Process(target=_call, args=(job, niceness))
    process.start()
    try:
        await asyncio.to_thread(wait, [process.sentinel])
    finally:
        process.kill()
        process.join()


def when_parent_dies(action: Callable[[], object]) -> None:
    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            action()

    threading.Thread(target=watch, daemon=True).start()


def _set_up(niceness: int) -> None:
    # Ctrl-C and systemd signal every process, but the worker may still have requests to finish.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    when_parent_dies(lambda: os._exit(1))
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(niceness)
    django.setup()


def _call(job: str, niceness: int) -> None:
    _set_up(niceness)
    try:
        import_string(job)()
    except Exception:
        logger.exception("%s failed", job)  # the log's format hides seeds, and Python's would not


def _run(timeout: float, job: Callable[..., Any], *arguments: Any) -> Any:
    faulthandler.dump_traceback_later(timeout, exit=True)  # logs where it was stuck, and exits
    try:
        return job(*arguments)
    finally:
        faulthandler.cancel_dump_traceback_later()
