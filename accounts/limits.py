"""Hourly limits for each address. The counts are rows, so they hold across workers and nodes."""

import ipaddress
import time

from django.conf import settings
from django.db.models import F, QuerySet
from django.http import HttpResponse
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.models import Usage

HOUR = 3600
# The keys of `settings.HOURLY_LIMITS` that a player can meet, listed for the catalogs.
_OF_PLAYERS = (gettext_noop("new wallets"), gettext_noop("device links"), gettext_noop("notes"))


class TooMany(Exception):
    def __init__(self, action: str, retry_after: int) -> None:
        minutes = -(-retry_after // 60)
        reason = _("Too many %(action)s from your address. Try again in %(minutes)s min.")
        super().__init__(reason % {"action": _(action), "minutes": minutes})
        self.retry_after = retry_after

    def mark(self, response: HttpResponse) -> HttpResponse:
        """Give the response the status 429, and a Retry-After."""
        response.status_code, response["Retry-After"] = 429, self.retry_after
        return response


def spend(action: str, address: str) -> None:
    """Count one use of a key of `settings.HOURLY_LIMITS`, or raise `TooMany`."""
    hour, elapsed = divmod(int(time.time()), HOUR)
    # Counting needs no address, and with the hour in the hash, two hours' rows cannot be matched.
    digest = salted_hmac("hourly limit", f"{hour} {subscriber(address)}", algorithm="sha256")
    usage, created = Usage.objects.get_or_create(
        hour=hour, action=action, address=digest.hexdigest()[:32]
    )
    if created:
        expired().delete()
    # One statement tests and counts, so racing requests cannot both take the last use.
    within = Usage.objects.filter(pk=usage.pk, count__lt=settings.HOURLY_LIMITS[action])
    if not within.update(count=F("count") + 1):
        raise TooMany(action, HOUR - elapsed)


def expired() -> QuerySet[Usage]:
    return Usage.objects.filter(hour__lt=int(time.time()) // HOUR - 1)


def subscriber(address: str) -> str:
    """An IPv6 subscriber holds a whole /64, and could otherwise use a new address each time."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
