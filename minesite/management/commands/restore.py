import os
import sqlite3
import time
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser
from django.db import DatabaseError

from games.lib.commands import PlainCommand, bad_input, progress
from minesite.db import backups, secret_key


class Command(PlainCommand):
    help = "Load a backup into an empty database, SQLite or PostgreSQL, and adopt its secret key."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path)

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        try:
            key = backups.stored_key(folder)
            given = os.environ.get("SECRET_KEY")
            if given and key not in (given, *settings.SECRET_KEY_FALLBACKS):
                raise backups.BadBackup(
                    "SECRET_KEY is not the backup's, so guests would lose their wallets. "
                    "Set it to the backup's secret_key, or add that to SECRET_KEY_FALLBACKS."
                )
            with backups.opened(folder) as total, progress("Restoring", total) as show:
                # The key comes first, so that no interruption leaves wallets beside another one.
                backups.restore(show, before_commit=lambda: None if given else _adopt(key))
        except (backups.BadBackup, OSError, DatabaseError, sqlite3.Error) as error:
            raise bad_input(f"Cannot restore: {error}") from error
        self.stdout.write(f"Restored {total:,} rows.")


def _adopt(key: str) -> None:
    own = settings.DATA_DIR / secret_key.KEY_FILE
    if own.exists():
        if key in (own.read_text("utf-8-sig").strip(), *settings.SECRET_KEY_FALLBACKS):
            return
        # The folder's own key may be another site's only copy.
        own.rename(own.with_suffix(f".replaced-{time.time_ns()}"))
    secret_key.write_key(settings.DATA_DIR, key)
