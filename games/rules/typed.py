"""Parses an RTP, a multiplier and a game's other fields, as people type them."""

import re
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple, Self

from games.lib import numbers
from games.lib.phrases import phrase
from games.rules.errors import BadTerms, RuleError
from games.rules.rounds import check_rtp

USUAL_PLACES = 2  # tables drop trailing zeros, so 1.4 is judged as 1.40


class BadFigure(RuleError):
    pass


class Figure(NamedTuple):
    """A decimal number, with as many places as were written."""

    digits: int
    places: int

    @classmethod
    def of(cls, number: Decimal) -> Self:
        units, _, decimals = f"{number:f}".partition(".")
        return cls(int(units + decimals), len(decimals))

    @property
    def value(self) -> Fraction:
        return Fraction(self.digits, 10**self.places)


def decimal(text: str, unit: str) -> Figure | None:
    """
    >>> decimal("×1,40", "x×")
    Figure(digits=140, places=2)
    """
    number = numbers.read(text.strip().strip(unit).replace(",", "."), mark=".")
    return None if number is None else Figure.of(number)


def rtp(text: str) -> int:
    """
    >>> rtp("97"), rtp("98.5%")
    (9700, 9850)
    """
    figure = decimal(text, "%")
    if not figure or (figure.value * 100).denominator != 1:
        raise BadTerms("Write an RTP as a percentage with up to two decimals, such as 97.")
    if 0 < figure.value < 1:
        raise BadTerms("An RTP is a percentage: write 97, not 0.97.")
    check_rtp(hundredths := int(figure.value * 100))
    return hundredths


def multiplier(text: str) -> Figure:
    text = text.strip().strip("xX×").strip()
    if "," in text and numbers.is_ambiguous(text):
        raise BadFigure(
            "That comma could mark thousands or decimals. Leave it out, or use a point."
        )
    if not (number := numbers.read(text)):
        raise BadFigure("Write a multiplier as a number above zero, such as 1.48.")
    figure = Figure.of(number)
    dropped = max(0, USUAL_PLACES - figure.places)
    return Figure(figure.digits * 10**dropped, figure.places + dropped)


def draws(text: str) -> list[int]:
    """
    >>> draws("6, 5 1")
    [6, 5, 1]
    """
    if not re.fullmatch(r"[0-9]{1,10}([,\s]+[0-9]{1,10}){0,399}", text.strip()):
        raise BadFigure("Write the draws as whole numbers with commas between, such as 6, 5, 1.")
    return [int(draw) for draw in re.findall(r"[0-9]+", text)]


def payout(text: str) -> int:
    """In millionths: a payout, unlike a bet, may be finer than a cent, or nothing."""
    text = text.strip().removeprefix("$").strip()
    millionths = numbers.scaled(numbers.read(text), 6)
    if millionths is None or ("," in text and numbers.is_ambiguous(text)):
        raise BadFigure("Write the payout as the round’s page has it, such as 1.0913.")
    return millionths


def whole(label: str, low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if (number := numbers.whole(text, low, high)) is None:
            raise BadFigure(
                phrase(
                    "%(label)s must be a whole number, from %(low)s to %(high)s.",
                    label=label,
                    low=low,
                    high=high,
                )
            )
        return number

    return read


def word(label: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if not re.fullmatch(r"[^\W\d_][\w-]{0,15}", name := text.strip().lower()):
            raise BadFigure(
                phrase("%(label)s is one word of up to 16 letters, such as medium.", label=label)
            )
        return name

    return read
