"""Runs `prune` whenever it has work, in a low-priority process that lasts only for that work."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from django.conf import settings
from django.db import Error
from filelock import FileLock, Timeout

from games.privacy import retention
from minesite.server import background

CHECK_SECONDS = 15
NICENESS = 5

logger = logging.getLogger(__name__)


async def keep_pruning(in_thread: Callable[[Callable[[], bool]], Awaitable[bool]]) -> None:
    """Each worker runs this. The lock only saves a machine from doing the work twice."""
    while True:
        try:
            # Requests already report a database that is down.
            with suppress(Error, Timeout):
                if await in_thread(retention.is_due):
                    with FileLock(settings.DATA_DIR / "prune.lock", timeout=0):
                        await background.run_alone("games.privacy.retention.prune", NICENESS)
        except Exception:
            logger.exception("Could not prune")
        await asyncio.sleep(CHECK_SECONDS)
