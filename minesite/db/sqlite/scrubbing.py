"""Wipes the copies of deleted rows that `secure_delete` misses, while play goes on.

They are in the write-ahead log, and in the gap in the middle of each page that a row was once
moved out of (sqlite.org/fileformat.html#b_tree_pages). VACUUM would hold the write lock for the
whole file, and no other statement clears a gap. SQLite never reads one, so it is zeroed in place.
"""

import os
import struct
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from io import FileIO
from itertools import islice
from typing import TYPE_CHECKING

from django.db import OperationalError, transaction

if TYPE_CHECKING:
    from minesite.db.sqlite.base import DatabaseWrapper

BATCH = 200  # pages
REST_SECONDS = 0.03
TRIES = 100
_HEADER_BYTES = {2: 12, 5: 12, 10: 8, 13: 8}  # by a b-tree page's first byte
_MOST_PAGES = 2**25  # beyond it, an overflow page can begin with one of those bytes
_LOCK_PAGE = 2**30  # holds no data, and Windows refuses to read it


class Scrubber:
    def __init__(self, database: "DatabaseWrapper") -> None:
        self.database = database
        self.page_size = self._pragma("page_size")

    def run(self) -> None:
        # Closing any handle on a file drops all of the process's locks on it, SQLite's included.
        # So the connection closes first, and the process must have no other.
        with FileIO(self.database.settings_dict["NAME"], "r+") as file, closing(self.database):
            with self._file_to_itself():
                pages = self._pragma("page_count")
            # With auto_vacuum there are pointer maps, which could pass for b-tree pages too.
            if pages < _MOST_PAGES and not self._pragma("auto_vacuum"):
                self._zero_gaps(file, pages)
            self._empty_log()

    def _zero_gaps(self, file: FileIO, pages: int) -> None:
        offsets = range(self.page_size, pages * self.page_size, self.page_size)
        found = (at for at in offsets if at != _LOCK_PAGE and self._dirty_gap(file, at))
        while batch := list(islice(found, BATCH)):
            with self._file_to_itself():
                for offset in batch:
                    # Read again, since it was found without the lock.
                    if gap := self._dirty_gap(file, offset):
                        file.seek(offset + gap.start)
                        file.write(bytes(len(gap)))
            os.fsync(file.fileno())
            time.sleep(REST_SECONDS)

    def _dirty_gap(self, file: FileIO, offset: int) -> range | None:
        """The space between a page's cell pointers and its cells, unless that is all zeros."""
        file.seek(offset)
        page = file.read(self.page_size)
        if len(page) < self.page_size or page[0] not in _HEADER_BYTES:
            return None
        cells, content = struct.unpack_from(">HH", page, 3)
        start, stop = _HEADER_BYTES[page[0]] + 2 * cells, content or 2**16
        is_dirty = start < stop <= len(page) and page.count(0, start, stop) < stop - start
        return range(start, stop) if is_dirty else None

    @contextmanager
    def _file_to_itself(self) -> Iterator[None]:
        """Holds the write lock, with all of the log copied into the file."""
        for _ in self._tries():
            with transaction.atomic(self.database.alias):
                if self.database.checkpoint():
                    yield
                    self._touch()  # so that other connections drop the pages that they have cached
                    return

    def _empty_log(self) -> None:
        """The first commit after a checkpoint restarts the log, and cuts it to the size limit.

        wal_checkpoint(TRUNCATE) would keep writers waiting for readers, and when it is refused the
        lock it checkpoints without it.
        """
        usual, self.database.wal_bytes = self.database.wal_bytes, 0
        try:
            self._pragma("journal_size_limit = 0")
            for _ in self._tries():
                with transaction.atomic(self.database.alias):
                    before = min(self.database.wal_size(), usual)
                    self._touch()
                if self.database.wal_size() < max(before, 2 * self.page_size):
                    return
        finally:
            self.database.wal_bytes = usual

    def _tries(self) -> Iterator[int]:
        for attempt in range(TRIES):
            yield attempt
            time.sleep(REST_SECONDS)
        raise OperationalError("database is locked by a long read, such as a backup")

    def _touch(self) -> None:
        self.database.cursor().execute(f"PRAGMA user_version = {self._pragma('user_version')}")

    def _pragma(self, statement: str) -> int:
        return int(self.database.cursor().execute(f"PRAGMA {statement}").fetchone()[0])
