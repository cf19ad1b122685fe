from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser

from games.lib.commands import PlainCommand, bad_input
from minesite.db import backups


class Command(PlainCommand):
    help = "Copy a live SQLite site and its secret key into a new folder."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path)

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        try:
            backups.back_up(folder)
        except (backups.BadBackup, OSError) as error:
            raise bad_input(error) from error
        if settings.SECRET_KEY_FALLBACKS:
            self.stderr.write("SECRET_KEY_FALLBACKS is not in the backup. Keep it too.")
        self.stdout.write(
            f"Backed up to {folder}. It holds live seeds and the key: keep it private."
        )
