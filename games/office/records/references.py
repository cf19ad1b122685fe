"""Finds the round or the guest in whatever a player has quoted."""

import re
import uuid

from accounts.models import Wallet
from games.history import share_links

MOST_GUESTS = 20  # whose ids may begin with the same characters

_REFERENCE = re.compile(
    r"""
    (?: ^\W*(?=\d(?:\d|\W\d{3})*\W*$)  # 80, alone
      | (?:[\#\uff03№]|\bn\.?\s?[º°]|\bnr\.?|\bno\.|\bid\b)[:\s]*  # as each language shows it
      | /rounds?/  # its page, here or in public
    )
    (\d(?:[\w-]|[.,'’]\d|[^\S\t\n]\d{3}\b)*)  # with all that may be more of the number
    """,
    re.IGNORECASE | re.VERBOSE,
)
_WHOLE = re.compile(r"\d{1,18}|\d{1,3}(\W)\d{3}(?:\1\d{3}){0,4}")
_SHARE_TOKEN = re.compile(r"\b[0-9]+-[0-9a-f]{24}\b")
_GUEST_ID = re.compile(r"\b[0-9a-f]{8}(?:-?[0-9a-f]){0,24}\b", re.IGNORECASE)


def round_ids(text: str) -> list[int]:
    """Those that are beyond doubt. "Round 5" may mean the guest's fifth round, and not the id 5.

    >>> round_ids("Round 5 id 80"), round_ids("Nr. 1.016"), round_ids("Round 5"), round_ids("#1,5")
    ([80], [1016], [], [])
    """
    if token := _SHARE_TOKEN.search(text):
        shared = share_links.find(token[0])
        return [shared.pk] if shared else []
    return [
        int(re.sub(r"\D", "", match[1]))
        for match in _REFERENCE.finditer(text)
        if _WHOLE.fullmatch(match[1])
        # In "#80 100 credits", the space may or may not group digits.
        and not (" " in match[1] and re.search(r"\w", text[match.end() :]))
    ]


def is_unclear(text: str) -> bool:
    """Whether a search is neither a round nor a guest, as against one that does not exist."""
    return not (_SHARE_TOKEN.search(text) or _GUEST_ID.search(text) or round_ids(text))


def guest_ids(text: str) -> list[uuid.UUID]:
    """The guests whose id is in the text, whole or by its first eight characters or more."""
    if not (match := _GUEST_ID.search(text)):
        return []
    start = match[0].replace("-", "")
    span = [uuid.UUID(start.ljust(32, filler)) for filler in "0f"]
    return list(Wallet.objects.filter(pk__range=span).values_list("pk", flat=True)[:MOST_GUESTS])
