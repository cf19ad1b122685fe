from typing import Any

from django.conf import settings

from games.lib import figures
from games.lib.commands import PlainCommand, check_for_a_site
from games.privacy import retention


class Command(PlainCommand):
    help = "Apply retention now, clear unused images, and finish erasures. `serve` does so itself."

    def handle(self, *args: Any, **options: Any) -> None:
        check_for_a_site()
        pruned = retention.prune()
        guests = figures.counted(pruned.guests, "guest")
        self.stdout.write(
            f"Erased {guests}, and cleared {figures.counted(pruned.images, 'image')}."
        )
        if not settings.KEEP_DAYS:
            self.stdout.write("MINESITE_KEEP_DAYS is not set, so idle guests are kept.")
