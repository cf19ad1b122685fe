from typing import Any

from django.apps import AppConfig
from django.conf import settings
from django.contrib.auth.signals import user_logged_in
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created


class MinesiteConfig(AppConfig):
    name = "minesite"

    def ready(self) -> None:
        from minesite.db.startup import clear_old_sign_ins

        connection_created.connect(limit_lock_waits)
        # Sessions and sign-in logs grow only at sign-in, so no scheduled job is needed.
        user_logged_in.connect(clear_old_sign_ins)


def limit_lock_waits(connection: BaseDatabaseWrapper, **kwargs: Any) -> None:
    """By a statement, because PgBouncer refuses a connection that has start-up options."""
    own_options = connection.settings_dict["OPTIONS"].get("options", "")
    if connection.vendor == "postgresql" and "lock_timeout" not in own_options:
        connection.connection.execute(f"SET lock_timeout = '{settings.LOCK_TIMEOUT}s'")
