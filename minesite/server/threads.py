import asyncio
import threading
import time
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any

RECENT_SECONDS = 0.05  # a job asked for this lately may still be under way


class Threads:
    """Like asyncio's executor, whose bookkeeping would cost each move 3% more.

    They never retire, so each keeps its one database connection. After a job that took the GIL
    from those that they give way to, they leave it to them for as long again.
    """

    def __init__(self, count: int, give_way_to: "Threads | None" = None) -> None:
        self._give_way_to = give_way_to
        self._last_asked = 0.0
        self._jobs: SimpleQueue[Any] = SimpleQueue()
        for _ in range(count):
            threading.Thread(target=self._work, daemon=True).start()

    def run(self, job: Callable[..., Any], *arguments: Any) -> asyncio.Future[Any]:
        answer = asyncio.get_running_loop().create_future()
        self._last_asked = time.monotonic()
        self._jobs.put((answer, job, arguments))
        return answer

    def _work(self) -> None:
        while True:
            answer, job, arguments = self._jobs.get()
            began, worked = time.monotonic(), time.thread_time()
            try:
                outcome = answer.set_result, job(*arguments)
            except Exception as error:
                outcome = answer.set_exception, error
            if not answer.cancelled():
                answer.get_loop().call_soon_threadsafe(*outcome)
            if self._give_way_to and self._give_way_to._last_asked > began - RECENT_SECONDS:
                time.sleep(time.thread_time() - worked)
