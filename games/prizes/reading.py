"""Reads the plain form of a prize table. `solving.py` judges its figures."""

import re
from fractions import Fraction
from typing import NamedTuple

from games.rules import pasted
from games.rules.errors import BadBoard

EXAMPLE = "0x 11, 1.5x 4, 2x 3, 3x 1, ?x 1"
_PRIZE = re.compile(r"(?:\?|([0-9]{0,12}\.[0-9]{1,9}|[0-9]{1,12}))[xX×] +(?:\?|([0-9]{1,12}))")


class Written(NamedTuple):
    multiplier: Fraction | None  # None for ?
    weight: int | None


def line(text: str) -> tuple[str, list[Written]]:
    risk, _, rest = text.partition(":")
    if not rest:
        raise BadBoard(f"Write a risk and its prizes, as in {pasted.UNNAMED}: {EXAMPLE}.")
    return risk.strip(), prizes(rest)


def prizes(text: str) -> list[Written]:
    return [_prize(item.strip()) for item in text.split(",")]


def _prize(item: str) -> Written:
    if not (match := _PRIZE.fullmatch(item)):
        raise BadBoard(
            f"“{item[:30]}” is not a multiplier and a whole weight, such as 1.5x 4000. "
            "A comma parts two prizes, so it cannot mark decimals or thousands."
        )
    pasted.check_multiplier(match[1] or "")
    return Written(Fraction(match[1]) if match[1] else None, int(match[2]) if match[2] else None)
