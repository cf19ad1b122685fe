"""Django's PostgreSQL backend, with a limit on lock waits and fewer health checks."""

import time

from django.conf import settings
from django.db.backends.postgresql import base

TRUSTED_SECONDS = 1.0


class DatabaseWrapper(base.DatabaseWrapper):
    health_check_done: bool
    _trusted_until = 0.0

    def init_connection_state(self) -> None:
        """By a statement, because PgBouncer refuses a connection that has start-up options."""
        super().init_connection_state()
        if "lock_timeout" not in self.settings_dict["OPTIONS"].get("options", ""):
            self.connection.execute(f"SET lock_timeout = '{settings.LOCK_TIMEOUT}s'")

    def close_if_health_check_failed(self) -> None:
        """Django checks once a request, which adds a seventh round trip to a pick's six."""
        if self.health_check_done:
            return
        if time.monotonic() < self._trusted_until:
            self.health_check_done = True
        else:
            super().close_if_health_check_failed()
            self._trusted_until = time.monotonic() + TRUSTED_SECONDS
