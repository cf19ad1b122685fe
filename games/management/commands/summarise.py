from typing import Any

from django.core.management.base import CommandParser

from games.lib.commands import PlainCommand, check_for_a_site, progress
from games.summary import upkeep


class Command(PlainCommand):
    help = "Bring the overview's summaries up to date now. The overview does so by itself."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--afresh", action="store_true", help="count every round again")

    def handle(self, *args: Any, afresh: bool, **options: Any) -> None:
        check_for_a_site()
        if afresh:
            upkeep.forget()
        with progress("Counting", 100) as show:
            while not upkeep.catch_up(seconds=0.5):
                show(int(upkeep.share_counted() * 100))
            show(100)
