"""Phrases, counts and chances in the player's language."""

from fractions import Fraction

from django.utils.translation import gettext, ngettext, pgettext

from accounts import locales, money
from games.lib import figures, numbers
from games.lib.phrases import Credits, Numeral, Phrase, nphrase, pphrase

# Listed so that the catalogs have them. Any other word that staff write is shown as written.
USUAL_OPTIONS = (
    pphrase("difficulty", "easy"),
    pphrase("difficulty", "medium"),
    pphrase("difficulty", "hard"),
    pphrase("difficulty", "expert"),
    pphrase("difficulty", "master"),
    pphrase("risk", "low"),
    pphrase("risk", "medium"),
    pphrase("risk", "high"),
)


def worded(said: object) -> str:
    """A phrase, a numeral, or an error that was raised with a phrase. Other text stays as it is."""
    if isinstance(said, Exception) and said.args and isinstance(said.args[0], Phrase):
        said = said.args[0]
    if isinstance(said, Numeral):
        return locales.number(said)
    if not isinstance(said, Phrase):
        return str(said)
    if said.context:
        return pgettext(said.context, said.message)
    if said.plural:
        count = said.values["count"]
        assert isinstance(count, int)
        message = ngettext(said.message, said.plural, count)
    else:
        message = gettext(said.message)
    values = {name: _value(value) for name, value in said.values.items()}
    return message % values if values else message


def _value(value: object) -> str:
    if isinstance(value, Credits):
        return money.cash(value)
    return grouped(value) if isinstance(value, int) else worded(value)


def option(value: object, choice: str) -> str:
    """A value of the set-up's field named `choice`."""
    return pgettext(choice, str(value))


def grouped(number: int) -> str:
    return locales.number(f"{number:,}")


def counted(count: int, noun: str) -> str:
    """A count that stands alone. Within a sentence, use `ngettext` on the whole of it."""
    match noun:
        case "pick":
            return worded(nphrase("%(count)s pick", "%(count)s picks", count))
        case "floor":
            return worded(nphrase("%(count)s floor", "%(count)s floors", count))
        case "round":
            return worded(nphrase("%(count)s round", "%(count)s rounds", count))
    return figures.counted(count, noun)


def chance(value: Fraction, places: int = 2) -> str:
    """A percentage, unless that would read as zero."""
    if 0 < value < Fraction(1, 1000):
        return gettext("1 in %(number)s") % {"number": grouped(int(figures.fixed(1 / value, 0)))}
    return locales.number(figures.percent(value, places))


def read_amount(typed: str) -> int:
    """As the player's language types it, with or without the currency. Raises `BadAmount`."""
    notation, text = locales.notation(), typed.strip()
    for unit in ((notation.before + notation.after).strip(), locales.current().currency):
        text = text.removeprefix(unit).removesuffix(unit)
    return numbers.amount(text, notation.decimal_mark)
