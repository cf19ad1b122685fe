"""Names a frame's wallet to the privacy pages, which open in a tab that lacks the frame's cookies.

Nothing is erased inside a frame, where the site around it could steer a click. That site cannot
read the link, and the link can only erase: it opens no wallet.
"""

import uuid
from datetime import timedelta

from django.core import signing
from django.urls import reverse

from accounts.guests import Guest
from games.catalog import languages

AGE = timedelta(hours=1)


def privacy_url(guest_id: uuid.UUID) -> str:
    return languages.carried(reverse("privacy", query={"frame": _signer().sign(guest_id.hex)}))


def guest_of(token: str) -> Guest:
    """Raises `BadSignature` if the token is damaged or too old."""
    return Guest(uuid.UUID(_signer().unsign(token, max_age=AGE)))


def _signer() -> signing.TimestampSigner:
    return signing.TimestampSigner(salt="privacy link", sep=".")
