"""Brings a database up to date. Safe to run from several nodes at the same moment."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.cache import cache
from django.core.management import call_command
from django.db import connection
from filelock import FileLock

from games.catalog.starters import install_games
from games.office.staff import install_groups
from minesite.db import secret_key, sequences
from minesite.db.housekeeping import clear_old_sign_ins

_ADVISORY_LOCK = 97_97_97

logger = logging.getLogger(__name__)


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
    warn_of_an_emptied_database()
    str(settings.SECRET_KEY)  # makes the key, or refuses for want of it before anything is changed
    call_command("migrate", interactive=False, verbosity=0)
    set_up()


def warn_of_an_emptied_database() -> None:
    has_key = (settings.DATA_DIR / secret_key.KEY_FILE).exists()
    if has_key and not secret_key.database_holds_a_site():
        logger.warning(
            "%s has a key, but the database is empty, so this is a new site. If it should have "
            "wallets, stop it, and check DATABASE_URL or restore a backup.",
            settings.DATA_DIR,
        )


def set_up() -> None:
    """What a migrated database still needs."""
    sequences.reserve_those_of_deleted_games()
    install_games()
    install_groups()
    clear_old_sign_ins()
    cache.clear()  # an older release may have filled it
