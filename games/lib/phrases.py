"""Words that code with no Django can name, and the table can translate. See `wording.worded`."""

from collections.abc import Mapping


class Phrase(str):
    """English, for records and commands, that keeps the message and values it was made from."""

    message: str
    plural = ""
    context = ""
    values: Mapping[str, object] = {}


class Numeral(str):
    """A figure such as 1.5×, to be shown with the player's own decimal mark."""


class Credits(int):
    """A phrase's value that is an amount, in millionths."""


def phrase(message: str, /, **values: object) -> Phrase:
    """Its values are text, whole numbers, `Credits` or other phrases.

    >>> phrase("Up to %(most)s, at %(bet)s each.", most=1000, bet=Credits(1_500_000))
    'Up to 1,000, at $1.50 each.'
    """
    english = {name: _in_english(value) for name, value in values.items()}
    made = Phrase(message % english if values else message)
    made.message, made.values = message, values
    return made


def nphrase(singular: str, plural: str, count: int, /, **values: object) -> Phrase:
    """
    >>> nphrase("%(count)s row", "%(count)s rows", 8)
    '8 rows'
    """
    made = phrase(singular if count == 1 else plural, count=count, **values)
    made.message, made.plural = singular, plural
    return made


def pphrase(context: str, message: str) -> Phrase:
    """A word whose translation depends on what it describes, as with `pgettext`."""
    made = phrase(message)
    made.context = context
    return made


def _in_english(value: object) -> object:
    if isinstance(value, Credits):
        dollars, cents = divmod(value // 10_000, 100)
        return f"${dollars:,}.{cents:02}"
    return f"{value:,}" if isinstance(value, int) else value
