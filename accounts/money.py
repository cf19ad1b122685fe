"""Amounts are integers in millionths of a dollar. This module reads and writes them."""

import re

CENT = 10_000
DOLLAR = 1_000_000

_GROUPED = re.compile(r"[1-9][0-9]{0,2}((,[0-9]{3})+\.[0-9]*|(,[0-9]{3}){2,})")
_AMBIGUOUS = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}")
_PLAIN = re.compile(r"(?=.*[0-9])([0-9]*)(?:[.,]([0-9]*))?")
_LONGEST = 24


class BadAmount(ValueError):
    pass


def parse(typed: str) -> int:
    """Whole cents, as people type them.

    >>> parse(" $1.50 "), parse("1,50"), parse(".5")
    (1500000, 1500000, 500000)
    """
    text = typed.strip().removeprefix("$").strip()
    if not text:
        raise BadAmount("Enter an amount, such as 1.50.")
    if len(text) > _LONGEST:
        raise BadAmount("That amount has too many digits.")
    if text.startswith(("-", "−")):
        raise BadAmount("An amount cannot be negative.")
    if _AMBIGUOUS.fullmatch(text):
        raise BadAmount(f"{text} is ambiguous: write {text.replace(',', '')}, or use a point.")
    match = _PLAIN.fullmatch(text.replace(",", "") if _GROUPED.fullmatch(text) else text)
    if not match:
        raise BadAmount("Write the amount in digits, such as 1.50.")
    cents = (match[2] or "").rstrip("0")
    if len(cents) > 2:
        raise BadAmount("An amount cannot be finer than a cent.")
    return int(match[1] or 0) * DOLLAR + int(cents.ljust(2, "0")) * CENT


def decimal(micros: int) -> str:
    """The exact amount, for records and form fields.

    >>> decimal(1_091_300), decimal(-1_000_000)
    ('1.0913', '-1.00')
    """
    dollars, rest = divmod(abs(micros), DOLLAR)
    digits = f"{rest:06}".rstrip("0").ljust(2, "0")
    return f"{'-' * (micros < 0)}{dollars}.{digits}"


def exact(micros: int) -> str:
    """
    >>> exact(1_000_109_130)
    '$1,000.10913'
    """
    dollars, digits = decimal(abs(micros)).split(".")
    return f"{'−' * (micros < 0)}${int(dollars):,}.{digits}"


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
        return f"${payout // DOLLAR:,}.{payout % DOLLAR // 100:04}"
    return cash(payout)
