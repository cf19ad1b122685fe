import asyncio
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any


class Threads:
    """Like asyncio's executor, whose bookkeeping would cost each move 3% more.

    They never retire, so each keeps its one database connection.
    """

    def __init__(self, count: int) -> None:
        self._jobs: SimpleQueue[Any] = SimpleQueue()
        for _ in range(count):
            threading.Thread(target=self._work, daemon=True).start()

    def run(self, job: Callable[..., Any], *arguments: Any) -> asyncio.Future[Any]:
        answer = asyncio.get_running_loop().create_future()
        self._jobs.put((answer, job, arguments))
        return answer

    def _work(self) -> None:
        while True:
            answer, job, arguments = self._jobs.get()
            try:
                outcome = answer.set_result, job(*arguments)
            except Exception as error:
                outcome = answer.set_exception, error
            if not answer.cancelled():
                answer.get_loop().call_soon_threadsafe(*outcome)
