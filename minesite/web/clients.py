"""Who sent a request, going by its headers alone: `serve` asks before Django has seen it."""

import ipaddress
import re
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.db import Error
from django.http import HttpRequest, parse_cookie

from accounts import guests
from accounts.models import User, Wallet

Environ = dict[str, Any]

_WITH_PORT = re.compile(r"([0-9.]+):[0-9]+|\[(.+)\](?::[0-9]+)?")


def address(environ: Environ) -> str:
    """Trust the last X-Forwarded-For entry: our proxy wrote it, and anyone may write the others."""
    if settings.HTTPS_ORIGIN:
        last = environ.get("HTTP_X_FORWARDED_FOR", "").rpartition(",")[2].strip()
        if with_port := _WITH_PORT.fullmatch(last):
            last = with_port[1] or with_port[2]
        with suppress(ValueError):
            return str(ipaddress.ip_address(last.partition("%")[0]))
    return str(environ.get("REMOTE_ADDR", ""))


def is_staff(environ: Environ) -> bool:
    """For queues and size limits, not for permissions.

    `auth.get_user` would not do: it can replace the session, and the browser would not be told.
    """
    session = SessionStore(_request(environ).COOKIES.get(settings.SESSION_COOKIE_NAME))
    with suppress(Error):
        if user_id := session.get(SESSION_KEY):
            return User.objects.filter(pk=user_id, is_staff=True, is_active=True).exists()
    return False


def has_wallet(environ: Environ) -> bool:
    guest = guests.from_cookie(_request(environ))
    with suppress(Error):
        return not guest.is_new and Wallet.objects.filter(pk=guest.id).exists()
    return False


def _request(environ: Environ) -> HttpRequest:
    request = HttpRequest()
    request.META, request.COOKIES = environ, parse_cookie(environ.get("HTTP_COOKIE", ""))
    return request
