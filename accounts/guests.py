"""A guest is a random id in a signed cookie. Their wallet is first stored by their first move."""

import re
import uuid
from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from accounts.models import STARTING_BALANCE, Wallet

COOKIE = "guest"
# Cookies of ours that no present key opens. The fault may be the site's, and be mended tomorrow.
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

    def unsaved_wallet(self) -> Wallet:
        # Round 1's commitment is on show before any row exists, so its seed has to be derived.
        seed = salted_hmac("first server seed", self.id.hex, algorithm="sha256").hexdigest()
        return Wallet(id=self.id, balance=STARTING_BALANCE, server_seed=seed)


def address_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def identify(request: HttpRequest) -> Guest:
    keys = (settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS)
    own = request.COOKIES.get(COOKIE, "")
    if _SIGNED_ID.fullmatch(own) and (known := _id_in(own, keys)):
        return Guest(known, address_of(request))
    # The whole header, since another app on the domain may have a cookie of the same name.
    sent = dict.fromkeys(_SIGNED_ID.findall(request.META.get("HTTP_COOKIE", "")))
    ids = {cookie: _id_in(cookie, keys) for cookie in list(sent)[: MOST_SET_ASIDE + 2]}
    found = next(filter(None, ids.values()), None)
    # Newest first: the guest cookie's own, then those set aside before.
    unopened = [cookie for cookie in ids if not ids[cookie]]
    unopened.sort(key=lambda cookie: cookie != own)
    set_aside = tuple(unopened[:MOST_SET_ASIDE])
    return Guest(found or uuid.uuid4(), address_of(request), not found, set_aside)


@lru_cache(maxsize=4096)
def _id_in(cookie: str, keys: tuple[str | bytes, ...]) -> uuid.UUID | None:
    """Every move brings the same cookie. What it opens is kept only for the `keys` in force."""
    bearer = HttpRequest()
    bearer.COOKIES[COOKIE] = cookie
    known = bearer.get_signed_cookie(COOKIE, default=None)
    return uuid.UUID(known) if known else None


def remember(guest: Guest, response: HttpResponse) -> None:
    """Set the cookie afresh, which also renews its age and signs it with the newest key."""
    terms: dict[str, Any] = {"max_age": COOKIE_AGE, "httponly": True, "samesite": "Lax"}
    terms["secure"] = settings.SESSION_COOKIE_SECURE
    response.set_signed_cookie(COOKIE, guest.id.hex, **terms)
    if guest.set_aside:
        response.set_cookie(SET_ASIDE, "|".join(guest.set_aside), **terms)
