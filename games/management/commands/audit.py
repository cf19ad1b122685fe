from typing import Any

from django.core.management.base import CommandError

from games.history import audit
from games.lib.commands import FAULTS_FOUND, PlainCommand, check_for_a_site, progress


class Command(PlainCommand):
    help = "Replay every round from its seeds, and check every balance. Exits 1 on a fault."

    def handle(self, *args: Any, **options: Any) -> None:
        check_for_a_site()
        total = audit.size()
        checked = found = 0
        with progress("Auditing", total) as show:
            for checked, faults in enumerate(audit.check_everything(), start=1):
                for fault in faults:
                    self.stdout.write(fault)
                found += len(faults)
                if checked % 500 == 0:
                    show(checked)
            show(total)
        if found:
            raise CommandError(f"Faults found: {found:,}.", returncode=FAULTS_FOUND)
        self.stdout.write(f"Clean: {checked:,} rounds, ledger entries and wallets agree.")
