"""The language and currency that the current request is shown in.

Outside a request, and on pages that are only in English, they are English and dollars.
This module needs no Django, since Mines' lab formats amounts.
"""

from collections.abc import Callable
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar

import babel
from babel import numbers

P = ParamSpec("P")
R = TypeVar("R")

_NO_BREAK = "\N{NO-BREAK SPACE}"


class Locale(NamedTuple):
    language: str = "en"
    currency: str = "USD"  # only how credits are shown: nothing is converted


class Notation(NamedTuple):
    """How a locale writes numbers."""

    decimal_mark: str
    marks: dict[int, str]  # from the English ones, for `str.translate`
    before: str  # an amount
    after: str


DEFAULT = Locale()
CURRENT = ContextVar("locale", default=DEFAULT)  # set by games/catalog/languages.py
current = CURRENT.get


def cached(maxsize: int) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """`lru_cache`, for a function whose result has words or amounts in it."""

    def decorate(function: Callable[P, R]) -> Callable[P, R]:
        @lru_cache(maxsize, typed=True)
        def in_locale(locale: Locale, /, *args: Any, **kwargs: Any) -> R:
            return function(*args, **kwargs)

        @wraps(function)
        def call(*args: Any, **kwargs: Any) -> R:
            return in_locale(current(), *args, **kwargs)

        call.cache_clear = in_locale.cache_clear  # type: ignore[attr-defined]
        return call

    return decorate


def notation() -> Notation:
    return _notation(current())


def number(english: str) -> str:
    """A figure such as 1,234.50× or 97.00%, with the current language's marks."""
    return english.translate(_notation(current()).marks)


@cache
def _notation(locale: Locale) -> Notation:
    """Babel is asked once, since formatting each amount with it would slow every move."""
    known = babel.Locale.parse(locale.language, sep="-")
    decimal_mark, group_mark = numbers.get_decimal_symbol(known), numbers.get_group_symbol(known)
    percent = known.percent_formats[None].suffix[0] or "%"
    symbol = numbers.get_currency_symbol(locale.currency, known)
    pattern = known.currency_formats["standard"]
    before, after = (part[0].replace("¤", symbol) for part in (pattern.prefix, pattern.suffix))
    marks = str.maketrans({".": decimal_mark, ",": group_mark, "%": percent})
    return Notation(decimal_mark, marks, before + _NO_BREAK * before[-1:].isalpha(), after)
