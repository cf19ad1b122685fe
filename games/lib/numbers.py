"""Reads numbers as people write them: 1.5, 1,5, 2,277.00, 2.277,00 or 2 277.

`int` and `Decimal` alone take none of the separators, yet do take ٣, 1_0, 1e9 and NaN.
"""

import re
from decimal import Decimal
from fractions import Fraction

from games.lib.phrases import phrase

_SPACE_IN_THOUSANDS = re.compile(r"(?<=[0-9])[\s'’](?=[0-9]{3}(?![0-9]))")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([.,][0-9]{2,3})*[.,][0-9]{3}")
_PLAIN = re.compile(r"(?=.*[0-9])[0-9]{0,60}\.[0-9]{0,24}")
_AMBIGUOUS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
# An East Asian keyboard types ASCII at full width. NFKC would also read 5² as 52.
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}


class BadAmount(ValueError):
    pass


def is_ambiguous(text: str) -> bool:
    """Whether its one mark could be for thousands or for decimals, as in 2,277."""
    return bool(_AMBIGUOUS.fullmatch(text))


def decimal_mark(text: str) -> str:
    """The decimal mark that this number proves its writer uses, if it proves one."""
    marks: list[str] = re.findall(r"[.,]", text)
    if not marks or is_ambiguous(text):
        return ""
    if marks.count(marks[-1]) == 1:
        return marks[-1]
    return "," if marks[-1] == "." else "."


def read(text: str, mark: str = "") -> Decimal | None:
    """An unsigned number, with as many places as were written.

    The decimal mark is `mark`, or else the one that the text proves, or else a point.

    >>> read("2.277,50"), read("1,5"), read("2,277"), read("2,277", mark=","), read("1e9")
    (Decimal('2277.50'), Decimal('1.5'), Decimal('2277'), Decimal('2.277'), None)
    """
    text = _SPACE_IN_THOUSANDS.sub("", text.strip())
    units, _, decimals = text.partition(mark or decimal_mark(text) or ".")
    if _GROUPED.fullmatch(units):
        units = re.sub(r"[.,]", "", units)
    plain = f"{units}.{decimals}"
    return Decimal(plain) if _PLAIN.fullmatch(plain) else None


def scaled(number: Decimal | None, places: int) -> int | None:
    """As a count of hundredths, millionths and so on; None if it is finer than that."""
    if number is None:
        return None
    exact: Fraction = Fraction(number) * 10**places  # Decimal would round past 28 digits
    return exact.numerator if exact.denominator == 1 else None


def whole(text: str, low: int, high: int) -> int | None:
    """
    >>> whole(" 1,000 ", 1, 5000), whole("1.0", 1, 5000), whole("0", 1, 5000)
    (1000, None, None)
    """
    text = text.translate(_NARROW)
    number = None if "." in text else read(text, mark=".")
    return int(number) if number is not None and low <= number <= high else None


def amount(typed: str, mark: str = ".") -> int:
    """Whole cents, in millionths of a dollar. `mark` is the decimal mark of the writer's language.

    >>> amount(" $1.50 "), amount("1,50"), amount(".5")
    (1500000, 1500000, 500000)
    """
    text = typed.translate(_NARROW).strip().removeprefix("$").strip()
    if not text:
        raise BadAmount(phrase("Enter an amount, such as 1.50."))
    if len(text) > 24:
        raise BadAmount(phrase("That amount has too many digits."))
    if text.startswith(("-", "−")):
        raise BadAmount(phrase("An amount cannot be negative."))
    if is_ambiguous(text):
        written = {"text": text, "whole": re.sub(r"[.,]", "", text)}
        if mark != ".":
            raise BadAmount(
                phrase("%(text)s is ambiguous: write %(whole)s, or two decimals.", **written)
            )
        if "," in text:
            raise BadAmount(
                phrase("%(text)s is ambiguous: write %(whole)s, or use a point.", **written)
            )
    if (dollars := read(text)) is None:
        raise BadAmount(phrase("Write the amount in digits, such as 1.50."))
    if (cents := scaled(dollars, 2)) is None:
        raise BadAmount(phrase("An amount cannot be finer than a cent."))
    return cents * 10_000
