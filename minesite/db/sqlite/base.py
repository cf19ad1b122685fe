"""Django's SQLite backend, with writers that queue.

SQLite's own wait for the write lock sleeps for longer and longer, up to 100 ms a try, so under
load the lock stands idle while the longest waiters starve. Here a process's threads queue on
a lock, and its holder retries often. SQLite's own lock is still the only thing that guards data.

Checkpoints are made here too, under that lock. Before 3.51.3, SQLite can lose a commit that
races one of its automatic checkpoints (the "WAL-reset bug" in sqlite.org/wal.html).
"""

import os
import sqlite3
import threading
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from minesite.db.sqlite.scrubbing import Scrubber

RETRY_SECONDS = 0.00005
WAL_BYTES = 4 * 2**20

_writer_lock = threading.Lock()


class DatabaseWrapper(base.DatabaseWrapper):
    wal_bytes = WAL_BYTES  # a longer log is checkpointed
    _holds_writer_lock = False

    def get_new_connection(self, conn_params: dict[str, Any]) -> sqlite3.Connection:
        connection: sqlite3.Connection = super().get_new_connection(conn_params)
        # The files hold live seeds. A new one is still empty here, and its WAL inherits its mode.
        for suffix in ("", "-wal", "-shm"):
            with suppress(OSError):
                Path(f"{self.settings_dict['NAME']}{suffix}").chmod(0o600)
        # Or an erased guest would stay in the file's free space. `scrub` does the rest.
        connection.execute("PRAGMA secure_delete = ON")
        connection.execute("PRAGMA wal_autocheckpoint = 0")
        connection.execute(f"PRAGMA journal_size_limit = {WAL_BYTES}")
        return connection

    def _start_transaction_under_autocommit(self) -> None:
        timeout = self.settings_dict["OPTIONS"]["timeout"]
        deadline = time.monotonic() + timeout
        if not _writer_lock.acquire(timeout=timeout):
            raise OperationalError("database is locked")
        self._holds_writer_lock = True
        try:
            with self.wrap_database_errors:
                self._begin(deadline, timeout)
                if self.wal_size() > self.wal_bytes:
                    try:
                        self.checkpoint()
                    finally:  # only a transaction begun afterwards can restart the WAL
                        self.connection.execute("ROLLBACK")
                    self._begin(deadline, timeout)
        except BaseException:
            self._release_writer_lock()
            raise

    def _begin(self, deadline: float, timeout: int) -> None:
        """SQLite ignores select_for_update. Taking the write lock at BEGIN stands in for it."""
        self.connection.execute("PRAGMA busy_timeout = 0")
        try:
            while True:
                try:
                    self.connection.execute("BEGIN IMMEDIATE")
                    return
                except sqlite3.OperationalError as error:
                    is_busy = error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
                    if not is_busy or time.monotonic() > deadline:
                        raise
                time.sleep(RETRY_SECONDS)
        finally:
            self.connection.execute(f"PRAGMA busy_timeout = {timeout * 1000}")

    def wal_size(self) -> int:
        try:
            return os.path.getsize(f"{self.settings_dict['NAME']}-wal")  # noqa: PTH202 (quicker)
        except OSError:
            return 0

    def checkpoint(self) -> bool:
        """Call it under the write lock. False if a reader kept some of the log from the file."""
        # A connection cannot checkpoint while it holds the lock itself.
        with closing(sqlite3.connect(self.settings_dict["NAME"])) as other:
            other.execute("PRAGMA synchronous = FULL")
            is_busy, frames, copied = other.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
        return not is_busy and frames == copied

    def scrub(self) -> None:
        Scrubber(self).run()

    def _set_autocommit(self, autocommit: bool) -> None:
        # Django turns autocommit back on after every commit or rollback.
        if autocommit:
            self._release_writer_lock()
        super()._set_autocommit(autocommit)  # type: ignore[misc]

    def _close(self) -> None:
        try:
            super()._close()  # type: ignore[misc]
        finally:
            self._release_writer_lock()

    def _release_writer_lock(self) -> None:
        if self._holds_writer_lock:
            self._holds_writer_lock = False
            _writer_lock.release()
