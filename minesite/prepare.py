"""Brings a database up to date. Safe to run from several nodes at the same moment."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from filelock import FileLock

from games.office.staff import install_groups
from games.starters import install_games

_ADVISORY_LOCK = 97_97_97


@contextmanager
def one_at_a_time() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with FileLock(settings.DATA_DIR / "prepare.lock"):
            yield
        return
    try:
        with connection.cursor() as cursor:
            # Another node's migration may rightly take longer than a move is allowed to wait.
            cursor.execute("SET lock_timeout = 0")
            cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
        yield
    finally:
        connection.close()  # which releases the lock


def prepare_database() -> None:
    call_command("migrate", interactive=False, verbosity=0)
    install_games()
    install_groups()
