"""A guest is a random id in a signed cookie. Their wallet is first stored by their first move."""

import re
import uuid
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from accounts.models import STARTING_BALANCE, SeedSalt, Tombstone, Wallet

COOKIE = "guest"
# Keeps guest cookies whose signature fails, in case the site is only running on the wrong key.
SET_ASIDE = "guest_set_aside"
MOST_SET_ASIDE = 3
_SIGNED_ID = re.compile(r"[0-9a-f]{32}:[0-9A-Za-z]{1,10}:[0-9A-Za-z_-]{43}")
COOKIE_AGE = timedelta(days=400)  # the longest that browsers keep one


@dataclass(frozen=True, slots=True)
class Guest:
    id: uuid.UUID
    address: str = ""
    is_new: bool = False
    set_aside: tuple[str, ...] = ()
    is_successor: bool = False  # the request's cookie names an erased guest

    def unsaved_wallet(self) -> Wallet:
        # The hash of round 1's seed is shown before the wallet is stored, so the seed is derived.
        source = self.id.hex + SeedSalt.current()
        seed = salted_hmac("first server seed", source, algorithm="sha256").hexdigest()
        return Wallet(id=self.id, balance=STARTING_BALANCE, server_seed=seed)

    def successor(self) -> "Guest":
        """The new guest that this one's browser becomes after an erasure."""
        return replace(self, id=uuid.uuid4(), is_new=True, is_successor=True)


def address_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def identify(request: HttpRequest) -> Guest:
    """The guest that the cookie names, or a new one if there is none or they have been erased."""
    guest = from_cookie(request)
    return guest.successor() if not guest.is_new and Tombstone.exists_for(guest.id) else guest


def from_cookie(request: HttpRequest) -> Guest:
    """Makes no query, so the guest may have been erased. The host refuses such a one's moves."""
    if known := request.get_signed_cookie(COOKIE, default=None):
        return Guest(uuid.UUID(known), address_of(request))
    # Search the whole header: it has the cookies that were set aside, and another app on this
    # domain may have a cookie named "guest" too. The newest comes first.
    sent = list(dict.fromkeys(_SIGNED_ID.findall(request.META.get("HTTP_COOKIE", ""))))
    sent.sort(key=lambda cookie: cookie != request.COOKIES.get(COOKIE))
    ids = {cookie: _unsign(cookie) for cookie in sent[: MOST_SET_ASIDE + 2]}
    found = next(filter(None, ids.values()), None)
    set_aside = tuple(cookie for cookie in ids if not ids[cookie])[:MOST_SET_ASIDE]
    return Guest(found or uuid.uuid4(), address_of(request), not found, set_aside)


def _unsign(cookie: str) -> uuid.UUID | None:
    request = HttpRequest()
    request.COOKIES[COOKIE] = cookie
    known = request.get_signed_cookie(COOKIE, default=None)
    return uuid.UUID(known) if known else None


def remember(guest: Guest, response: HttpResponse, *, lasting: bool = True) -> None:
    """Set the cookie afresh, which also renews its age and signs it with the newest key.

    Unless it is `lasting`, it goes when the browser closes.
    """
    terms: dict[str, Any] = {"httponly": True, "samesite": "Lax"}
    response.set_signed_cookie(
        COOKIE, guest.id.hex, max_age=COOKIE_AGE if lasting else None, **terms
    )
    if guest.set_aside:
        response.set_cookie(SET_ASIDE, "|".join(guest.set_aside), max_age=COOKIE_AGE, **terms)
