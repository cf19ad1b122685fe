import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

WAIT_SECONDS = 1.0  # lets a burst through, and slows a client that asks again at once


class NoRoom(Exception):
    pass


class Allowance:
    """A few places, of which one address may hold half."""

    def __init__(self, places: int) -> None:
        self._places = places
        self._holders: list[str] = []
        self._freed = asyncio.Condition()

    @asynccontextmanager
    async def place(self, address: str) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(WAIT_SECONDS), self._freed:
                await self._freed.wait_for(lambda: self._has_room_for(address))
                self._holders.append(address)
        except TimeoutError:
            raise NoRoom from None
        try:
            yield
        finally:
            self._holders.remove(address)
            async with self._freed:
                self._freed.notify_all()

    def _has_room_for(self, address: str) -> bool:
        return len(self._holders) < self._places and self._holders.count(address) < self._places / 2
