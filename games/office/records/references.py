"""Finds the round or the guest in whatever a player has quoted."""

import re
import uuid

from accounts.models import Wallet
from games.history import share_links

MOST_GUESTS = 20  # whose ids may begin with the same characters

_ROUND_ID = re.compile(
    r"""
    ^\W*([0-9]{1,18})\W*$                # 80, #80 or 80.
    | (?:\#|\bid\b[:\s]*)([0-9]{1,18})\b(?!-)  # Round #80, or Round 5 id 80
    | /rounds?/([0-9]{1,18})\b           # its page, here or in public
    """,
    re.IGNORECASE | re.VERBOSE,
)
_SHARE_TOKEN = re.compile(r"\b[0-9]+-[0-9a-f]{24}\b")
_GUEST_ID = re.compile(r"\b[0-9a-f]{8}(?:-?[0-9a-f]){0,24}\b", re.IGNORECASE)


def round_id(text: str) -> int | None:
    """ "Round 5" alone gives none: it may mean the guest's fifth round, and not the id 5.

    >>> round_id("Round 5 id 80"), round_id("80."), round_id("Round 5")
    (80, 80, None)
    """
    if token := _SHARE_TOKEN.search(text):
        shared = share_links.find(token[0])
        return shared.pk if shared else None
    match = _ROUND_ID.search(text)
    return int(match[match.lastindex or 0]) if match else None


def guest_ids(text: str) -> list[uuid.UUID]:
    """The guests whose id is in the text, whole or by its first eight characters or more."""
    if not (match := _GUEST_ID.search(text)):
        return []
    start = match[0].replace("-", "")
    span = [uuid.UUID(start.ljust(32, filler)) for filler in "0f"]
    return list(Wallet.objects.filter(pk__range=span).values_list("pk", flat=True)[:MOST_GUESTS])
