"""Amounts are integers in millionths of a dollar. This module formats them.

All but `decimal` follow the current language and currency.
"""

from accounts import locales

CENT = 10_000
DOLLAR = 1_000_000


def decimal(micros: int) -> str:
    """The exact amount, for records and for programs.

    >>> decimal(1_091_300), decimal(-1_000_000)
    ('1.0913', '-1.00')
    """
    dollars, rest = divmod(abs(micros), DOLLAR)
    digits = f"{rest:06}".rstrip("0").ljust(2, "0")
    return f"{'-' * (micros < 0)}{dollars}.{digits}"


def typed(micros: int) -> str:
    """As a player would type it into a field."""
    return locales.number(decimal(micros))


def exact(micros: int) -> str:
    """
    >>> exact(1_000_109_130)
    '$1,000.10913'
    """
    dollars, digits = decimal(abs(micros)).split(".")
    return "−" * (micros < 0) + _in_currency(f"{int(dollars):,}.{digits}")


def cash(micros: int) -> str:
    """Cut down to cents, never up, so a screen never shows more than there is."""
    return exact(micros - micros % CENT)


def net(micros: int) -> str:
    return f"{'+' * (micros >= CENT)}{cash(micros)}"


def win(payout: int, bet: int) -> str:
    """As `cash`, but with four decimals where cents would hide the whole gain.

    >>> win(109_130, bet=100_000), win(1_091_300, bet=1_000_000)
    ('$0.1091', '$1.09')
    """
    if bet < payout < bet + CENT:
        return _in_currency(f"{payout // DOLLAR:,}.{payout % DOLLAR // 100:04}")
    return cash(payout)


def _in_currency(english: str) -> str:
    _, marks, before, after = locales.notation()
    return f"{before}{english.translate(marks)}{after}"
