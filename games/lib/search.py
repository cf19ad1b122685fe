"""Searching that ignores case and accents.

It is done in Python because SQLite knows the case of ASCII letters only, and PostgreSQL needs an
extension to ignore accents. So it suits small tables, such as games or staff.
"""

import unicodedata
from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet

MOST_WORDS = 8
# Unicode does not split these letters into a plain one and an accent. Quotes are dropped.
_PLAIN = str.maketrans("øłđðħı’", "olddhi'", '"') | str.maketrans({"æ": "ae", "œ": "oe"})


def fold(text: str) -> str:
    """
    >>> fold("Башня São João, Łódź, Straße")
    'башня sao joao, lodz, strasse'
    """
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def matching_ids(rows: QuerySet[Any], fields: Iterable[str], query: str) -> list[Any]:
    """Of the rows that have each word of the query in one of these fields, in their order."""
    if not (words := fold(query).split()[:MOST_WORDS]):
        return list(rows.values_list("pk", flat=True))
    found = []
    for pk, *texts in rows.values_list("pk", *fields):
        folded = fold(" ".join(filter(None, texts)))
        if all(word in folded for word in words):
            found.append(pk)
    return found
