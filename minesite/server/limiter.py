"""Decides whose request runs next, so that nobody can crowd anyone else out."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Literal, NamedTuple
from weakref import WeakValueDictionary

WAIT_TIMEOUT = 20
MAX_REQUESTS_PER_ADDRESS = 16  # running or waiting

Role = Literal["staff", "player", "visitor"]


class Client(NamedTuple):
    role: Role
    address: str


class Busy(Exception):
    pass


class ConcurrencyLimiter:
    """Three queues in a row: the address's, the role's, and everybody's.

    Each lets only a few requests on to the next. So addresses take turns within a role, and roles
    take turns with each other, however many requests one of them sends. Staff are never refused.
    """

    def __init__(self, per_address: int, per_role: int, total: int) -> None:
        self._limits = per_address, per_role, total
        # A semaphore lasts only while some request holds it or waits for it.
        self._semaphores: WeakValueDictionary[object, asyncio.Semaphore] = WeakValueDictionary()
        self._admitted: list[Client] = []

    @asynccontextmanager
    async def slot(self, client: Client) -> AsyncIterator[None]:
        is_staff = client.role == "staff"
        if not is_staff and self._admitted.count(client) >= MAX_REQUESTS_PER_ADDRESS:
            raise Busy
        async with AsyncExitStack() as held:
            self._admitted.append(client)
            held.callback(self._admitted.remove, client)
            try:
                async with asyncio.timeout(None if is_staff else WAIT_TIMEOUT):
                    for key, limit in zip((client, client.role, None), self._limits, strict=True):
                        semaphore = self._semaphores.setdefault(key, asyncio.Semaphore(limit))
                        await held.enter_async_context(semaphore)
            except TimeoutError:
                raise Busy from None
            yield
