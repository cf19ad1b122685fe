import os
import sqlite3
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import CommandParser
from django.db import DatabaseError, transaction

from games.lib.commands import PlainCommand, bad_input, progress
from minesite.db import backups, secret_key


class Command(PlainCommand):
    help = "Load a backup into an empty database, SQLite or PostgreSQL, and adopt its secret key."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path)

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        try:
            key = backups.backup_key(folder)
            given = os.environ.get("SECRET_KEY")
            current = given or secret_key.read_key(settings.DATA_DIR)
            has_key = bool(current) and key in (current, *settings.SECRET_KEY_FALLBACKS)
            if given and not has_key:
                raise backups.BadBackup(
                    "SECRET_KEY is not the backup's, so guests would lose their wallets. "
                    "Set it to the backup's secret_key, or add that to SECRET_KEY_FALLBACKS."
                )
            with backups.opened(folder) as total, progress("Restoring", total) as show:
                call_command("migrate", interactive=False, verbosity=0)
                with transaction.atomic():
                    backups.copy_rows(show)
                    backups.renew_seeds()
                    # Before the commit, so that a crash cannot leave wallets without their key.
                    if not has_key:
                        secret_key.replace_key(settings.DATA_DIR, key)
        except (backups.BadBackup, OSError, DatabaseError, sqlite3.Error) as error:
            raise bad_input(f"Cannot restore: {error}") from error
        self.stdout.write(f"Restored {total:,} rows.")
