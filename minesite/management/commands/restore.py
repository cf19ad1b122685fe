import os
import time
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser
from django.db import DatabaseError

from games.commands import PlainCommand, bad_input, progress
from minesite import backups, environment


class Command(PlainCommand):
    help = "Load a backup into an empty database, SQLite or PostgreSQL, and adopt its secret key."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path)

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        try:
            key = backups.stored_key(folder)
            is_new_key = key not in (settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS)
            if is_new_key and os.environ.get("SECRET_KEY"):
                raise backups.BadBackup(
                    "SECRET_KEY is not the backup's, so guests would lose their wallets. "
                    "Set it to the backup's secret_key, or add that to SECRET_KEY_FALLBACKS."
                )
            with backups.opened(folder) as total, progress("Restoring", total) as show:
                backups.restore(show)
            if is_new_key:
                # The folder's own key may be another site's only copy.
                own = settings.DATA_DIR / environment.KEY_FILE
                own.rename(own.with_suffix(f".replaced-{time.time_ns()}"))
                environment.write_secret_key(settings.DATA_DIR, key)
        except (backups.BadBackup, OSError, DatabaseError) as error:
            raise bad_input(f"Cannot restore: {error}") from error
        self.stdout.write(f"Restored {total:,} rows.")
