import uuid
from argparse import ArgumentTypeError
from contextlib import suppress
from typing import Any

from django.core.management.base import CommandParser
from django.db import OperationalError

from accounts.models import ClosedWallet
from games import erasure
from games.lib.commands import PlainCommand, bad_input, check_for_a_site
from games.privacy import traces


def whole_id(text: str) -> uuid.UUID:
    try:
        return uuid.UUID(text.strip())
    except ValueError:
        raise ArgumentTypeError("must be a guest's whole id, as History shows it") from None


class Command(PlainCommand):
    help = "Erase one guest's wallet, ledger, rounds and notes, for good. Exits 2 if there is none."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("guest_id", type=whole_id, metavar="GUEST_ID")

    def handle(self, *args: Any, guest_id: uuid.UUID, **options: Any) -> None:
        check_for_a_site()
        if not (erasure.close(guest_id) or ClosedWallet.objects.filter(pk=guest_id).exists()):
            raise bad_input("No guest has that id. Nothing was erased.")
        erasure.finish(guest_id)
        with suppress(OperationalError):  # the next prune tries again
            traces.remove()
        self.stdout.write("Erased. Backups keep what they held.")
