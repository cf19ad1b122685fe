from typing import Any

from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from minesite.db import startup


class Command(migrate.Command):
    """From the command line, it also installs the games and groups. `call_command` does not."""

    def handle(self, *args: Any, **options: Any) -> None:
        is_dry_run = options["plan"] or options["check_unapplied"]
        if is_dry_run or not self._called_from_command_line:  # type: ignore[attr-defined]
            super().handle(*args, **options)
            return
        startup.warn_of_an_emptied_database()
        super().handle(*args, **options)
        executor = MigrationExecutor(connection)
        if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
            startup.set_up()
