"""A worker's second process, which does its heavy work at a low priority.

A thread would not do. After each of its queries, a move would wait for the busy thread's GIL.
"""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

NICENESS = 10  # a tenth of a busy core: at 19, a page would hardly be served beside full tables
LONGEST_JOB_SECONDS = 60

Result = TypeVar("Result")


class JobFailed(Exception):
    pass


class Helper:
    """Runs one job at a time, in order. The process starts when needed, and again if it dies."""

    def __init__(self) -> None:
        self._line = ThreadPoolExecutor(1)
        self._process: subprocess.Popen[bytes] | None = None

    async def run(self, job: Callable[..., Result], *arguments: Any) -> Result:
        result: Result = await asyncio.wrap_future(self._line.submit(self._ask, job, arguments))
        return result

    def _ask(self, *request: Any) -> Any:
        if not self._process or self._process.poll() is not None:
            self._process = _start()
        process: Any = self._process
        watchdog = threading.Timer(LONGEST_JOB_SECONDS, process.kill)
        watchdog.start()
        try:
            pickle.dump(request, process.stdin)
            process.stdin.flush()
            result = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            with suppress(OSError), process:
                process.kill()
            raise JobFailed(f"The helper died, or took over {LONGEST_JOB_SECONDS} s.") from error
        finally:
            watchdog.cancel()
        if isinstance(result, JobFailed):
            raise result
        return result


def _start() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-c", "from minesite.server.background import work; work()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    )


def work() -> None:
    """Ends when the worker does, and not before: the worker may have requests to finish."""
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    results, sys.stdout = sys.stdout.buffer, sys.stderr
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        while True:
            job, arguments = pickle.load(sys.stdin.buffer)
            try:
                result = job(*arguments)
            except Exception:
                result = JobFailed(traceback.format_exc())
            pickle.dump(result, results)
            results.flush()
