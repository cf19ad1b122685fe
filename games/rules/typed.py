"""Reads the figures and names of a game as people type them."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from games.lib import figures
from games.rules.errors import BadTerms, RuleError
from games.rules.rounds import check_rtp

USUAL_PLACES = 2  # tables drop trailing zeros, so 1.4 is judged as 1.40


class BadFigure(RuleError):
    pass


class Figure(NamedTuple):
    """A decimal number, with as many places as were written."""

    digits: int
    places: int

    @property
    def value(self) -> Fraction:
        return Fraction(self.digits, 10**self.places)


def decimal(text: str, unit: str) -> Figure | None:
    """
    >>> decimal("×1,40", "x×")
    Figure(digits=140, places=2)
    """
    match = re.fullmatch(
        r"(?=.*[0-9])([0-9]{0,60})(?:[.,]([0-9]{0,20}))?", text.strip().strip(unit).strip()
    )
    return Figure(int(match[1] + (match[2] or "")), len(match[2] or "")) if match else None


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
    if re.fullmatch(r"\D*[1-9][0-9]{0,2},[0-9]{3}\D*", text):
        raise BadFigure(
            "That comma could mark thousands or decimals. Leave it out, or use a point."
        )
    is_grouped = re.fullmatch(r"\D*[0-9]{1,3}(,[0-9]{3})+(\.[0-9]*)?\D*", text)
    figure = decimal(text.replace(",", "") if is_grouped else text, "xX×")
    if not figure or not figure.digits:
        raise BadFigure("Write a multiplier as a number above zero, such as 1.48.")
    dropped = max(0, USUAL_PLACES - figure.places)
    return Figure(figure.digits * 10**dropped, figure.places + dropped)


def draws(text: str) -> list[int]:
    """
    >>> draws("6, 5 1")
    [6, 5, 1]
    """
    if not re.fullmatch(r"[0-9]{1,4}([,\s]+[0-9]{1,4}){0,399}", text.strip()):
        raise BadFigure("Write the draws as whole numbers with commas between, such as 6, 5, 1.")
    return [int(draw) for draw in re.findall(r"[0-9]+", text)]


def payout(text: str) -> int:
    """In millionths: a payout, unlike a bet, may be finer than a cent, or nothing."""
    digits = re.sub(r",(?=[0-9]{3}[,.])", "", text.strip().removeprefix("$"))
    if not re.fullmatch(r"[0-9]{1,40}(\.[0-9]{1,6})?", digits):
        raise BadFigure("Write the payout as the round’s page has it, such as 1.0913.")
    return int(Fraction(digits) * 10**6)


def whole(label: str, low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        number = figures.whole(text)
        if number is None or not low <= number <= high:
            raise BadFigure(f"{label} must be a whole number, from {low:,} to {high:,}.")
        return number

    return read


def word(label: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if not re.fullmatch(r"[^\W\d_][\w-]{0,15}", name := text.strip().lower()):
            raise BadFigure(f"{label} is one word of up to 16 letters, such as medium.")
        return name

    return read
