"""Django's file cache, where every failure is a miss, so that no caller has to expect one."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from django.core.cache.backends.filebased import FileBasedCache

logger = logging.getLogger(__name__)


class FailSafeCache(FileBasedCache):
    def __init__(self, folder: str, params: dict[str, Any]) -> None:
        self.folder = folder
        with self._ignoring(OSError):
            super().__init__(folder, params)

    def get(self, key: str, default: Any = None, version: int | None = None) -> Any:
        # A folder that could not be emptied at start-up may hold an older release's values.
        if os.access(self.folder, os.W_OK):
            with self._ignoring(Exception):  # unpickling a damaged file can raise anything
                return super().get(key, default, version)
        return default

    def set(self, *args: Any, **kwargs: Any) -> None:
        with self._ignoring(OSError):
            super().set(*args, **kwargs)

    def clear(self) -> None:
        with self._ignoring(OSError):
            super().clear()

    @contextmanager
    def _ignoring(self, failure: type[Exception]) -> Iterator[None]:
        try:
            yield
        except failure as error:
            _warn_once(self.folder, getattr(error, "strerror", None) or "A file was damaged")


@cache
def _warn_once(folder: str, reason: str) -> None:
    logger.warning("The cache in %s failed, so pages may be slower: %s.", folder, reason)
