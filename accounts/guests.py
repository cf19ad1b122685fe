"""A guest is a random id in a signed cookie. Their wallet is first stored by their first move."""

import uuid
from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from accounts.models import STARTING_BALANCE, Wallet

COOKIE = "guest"
COOKIE_AGE = timedelta(days=400)  # the longest that browsers keep one


@dataclass(frozen=True, slots=True)
class Guest:
    id: uuid.UUID
    address: str = ""
    is_new: bool = False

    def unsaved_wallet(self) -> Wallet:
        # Round 1's commitment is on show before any row exists, so its seed has to be derived.
        seed = salted_hmac("first server seed", self.id.hex, algorithm="sha256").hexdigest()
        return Wallet(id=self.id, balance=STARTING_BALANCE, server_seed=seed)


def address_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def identify(request: HttpRequest) -> Guest:
    known = request.get_signed_cookie(COOKIE, default=None)
    guest_id = uuid.UUID(known) if known else uuid.uuid4()
    return Guest(guest_id, address_of(request), is_new=not known)


def remember(guest: Guest, response: HttpResponse) -> None:
    """Set the cookie afresh, which also renews its age and signs it with the newest key."""
    response.set_signed_cookie(
        COOKIE,
        guest.id.hex,
        max_age=COOKIE_AGE,
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )
