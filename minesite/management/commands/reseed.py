from typing import Any

from games.lib.commands import PlainCommand, check_for_a_site
from minesite.db import backups


class Command(PlainCommand):
    help = "Renew every waiting seed, as `restore` does. Run it after loading a PostgreSQL dump."

    def handle(self, *args: Any, **options: Any) -> None:
        check_for_a_site()
        backups.renew_seeds()
        self.stdout.write("Renewed every seed but those of open rounds.")
