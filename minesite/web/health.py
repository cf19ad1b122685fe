"""Healthy means that a move could be made: the database answers, and takes a write."""

import logging
import secrets
import time

from django.contrib.sessions.models import Session
from django.db import Error, transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from games.models import Game
from minesite.web import error_views

# As much as a move writes. A nearly full disk can still have room for less.
PROBE_BYTES = 64 * 1024
TRUSTED_SECONDS = 1.0  # anyone may ask, so a write that worked is not tried again at once

logger = logging.getLogger(__name__)
_trusted_until = 0.0


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        Game.objects.exists()
        if time.monotonic() >= _trusted_until:
            _try_a_write()
    except Error as error:
        logger.error("Health check failed: %s", error_views.database_fault(error))
        return HttpResponse("database unavailable: try again\n", "text/plain", 503)
    return HttpResponse("ok\n", "text/plain")


def forget_last_success() -> None:
    """The database has just failed a request, so the next check must really write."""
    global _trusted_until
    _trusted_until = 0.0


def _try_a_write() -> None:
    """Store and delete an expired session. One left behind signs nobody in, and gets cleared."""
    global _trusted_until
    filler = secrets.token_hex(PROBE_BYTES // 2)
    probe = Session(session_key=filler[:32], session_data=filler, expire_date=timezone.now())
    with transaction.atomic():
        probe.save(force_insert=True)
    with transaction.atomic():
        probe.delete()
    _trusted_until = time.monotonic() + TRUSTED_SECONDS
