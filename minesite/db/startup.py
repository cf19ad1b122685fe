"""Brings a database up to date. Safe to run from several nodes at the same moment."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from axes.models import AccessAttempt, AccessLog
from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.core.cache import cache
from django.core.management import call_command
from django.db import connection
from django.utils import timezone
from filelock import FileLock

from accounts.models import SIGN_IN_LOGS_KEPT
from games.catalog.starters import install_games
from games.lib.commands import database_holds_a_site
from games.office.staff import install_groups
from minesite.db import secret_key, sequences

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
            # Another node's migrations may take longer than the usual limit on lock waits.
            cursor.execute("SET lock_timeout = 0")
            cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
        yield
    finally:
        connection.close()  # which releases the lock


def prepare_database() -> None:
    warn_of_an_emptied_database()
    str(settings.SECRET_KEY)  # makes a new site's key, or stops here if an old site's is lost
    call_command("migrate", interactive=False, verbosity=0)
    set_up()


def warn_of_an_emptied_database() -> None:
    if (settings.DATA_DIR / secret_key.KEY_FILE).exists() and not database_holds_a_site():
        logger.warning(
            "%s has a key, but the database is empty, so this is a new site. If it should have "
            "wallets, stop it, and check DATABASE_URL or restore a backup.",
            settings.DATA_DIR,
        )


def set_up() -> None:
    """Everything besides migrations that a site needs before it serves."""
    sequences.reserve_deleted_ids()
    install_games()
    install_groups()
    clear_old_sign_ins()
    cache.clear()  # an older release may have filled it


def clear_old_sign_ins(**kwargs: Any) -> None:
    SessionStore.clear_expired()
    for log in (AccessLog, AccessAttempt):
        log.objects.filter(attempt_time__lt=timezone.now() - SIGN_IN_LOGS_KEPT).delete()
