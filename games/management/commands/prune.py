from typing import Any

from django.conf import settings

from games.lib import figures
from games.lib.commands import PlainCommand, check_for_a_site
from games.privacy import retention


class Command(PlainCommand):
    help = "Apply retention now, and finish erasures. `serve` does so itself."

    def handle(self, *args: Any, **options: Any) -> None:
        check_for_a_site()
        self.stdout.write(f"Erased {figures.counted(retention.prune(), 'guest')}.")
        if not settings.KEEP_DAYS:
            self.stdout.write("MINESITE_KEEP_DAYS is not set, so idle guests are kept.")
