"""Chooses a request's language and currency, and remembers them in cookies.

Each comes from the first of these that names a known one: the address, the page that htmx is
asking from, the player's last choice, their demo link, and the browser.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache, lru_cache

from babel import numbers
from babel.core import get_global
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.translation.trans_real import parse_accept_lang_header

from accounts import locales
from accounts.guests import COOKIE_AGE
from accounts.locales import Locale

LINK_PREFIX = "demo_"  # of the cookies that hold a demo link's choices, and not the player's
# The back office, the maths pages, and what only programs read.
_IN_ENGLISH = re.compile(
    r"/(admin/|verify/|images/|healthz|games\.json|sitemap\.xml|robots\.txt|favicon\.ico)"
    r"|/games/[^/]+/(odds/|report/|sessions/|maths|play/simulate/)"
)

_currencies = cache(numbers.list_currencies)

Handler = Callable[[HttpRequest], HttpResponse]
Named = tuple[str | None, ...]


def middleware(get_response: Handler) -> Handler:
    def in_locale(request: HttpRequest) -> HttpResponse:
        if _IN_ENGLISH.match(request.path):
            return get_response(request)
        asked = known(request.GET)
        with override(_locale(request, asked)):
            response = get_response(request)
            response["Content-Language"] = locales.current().language
        patch_vary_headers(response, ("Accept-Language", "Cookie", "X-Locale"))
        for name, value in (asked | getattr(request, "locale_cookies", {})).items():
            response.set_cookie(name, value, max_age=COOKIE_AGE, httponly=True, samesite="Lax")
        return response

    return in_locale


@contextmanager
def override(locale: Locale) -> Iterator[None]:
    before = locales.current()
    _activate(locale)
    try:
        yield
    finally:
        _activate(before)


def _activate(locale: Locale) -> None:
    if locale.language != locales.current().language:
        translation.activate(locale.language)
    locales.CURRENT.set(locale)


def choose(request: HttpRequest, choices: Mapping[str, object]) -> None:
    """The player's own choice, for the rest of this request and for later ones."""
    if chosen := known(choices):
        request.locale_cookies = chosen  # type: ignore[attr-defined]
        _activate(_locale(request, chosen))


def follow_link(request: HttpRequest, language: str, currency: str) -> None:
    """A demo link's choices, which give way to the player's own."""
    cookies = {f"{LINK_PREFIX}lang": language, f"{LINK_PREFIX}currency": currency}
    changed = {name: new for name, new in cookies.items() if request.COOKIES.get(name, "") != new}
    request.COOKIES.update(changed)
    request.locale_cookies = changed  # type: ignore[attr-defined]
    _activate(_locale(request, known(request.GET)))


def carried(url: str) -> str:
    """For a link that opens where this browser's cookies are not: from a frame, or on a phone."""
    language, currency = locale = locales.current()
    if locale == locales.DEFAULT:
        return url
    return f"{url}{'&' if '?' in url else '?'}lang={language}&currency={currency}"


def known(choices: Mapping[str, object]) -> dict[str, str]:
    """Those of `lang` and `currency` that name one.

    >>> known({"lang": "pt_BR", "currency": "brl"}), known({"lang": "xx", "currency": "EURO"})
    ({'lang': 'pt-br', 'currency': 'BRL'}, {})
    """
    if not choices:
        return {}
    found = {
        "lang": _language(str(choices.get("lang", ""))),
        "currency": _currency(str(choices.get("currency", ""))),
    }
    return {name: value for name, value in found.items() if value}


@cache
def currencies_in_use() -> list[str]:
    """To choose from. An address may also name one that no country uses now."""
    countries = get_global("territory_currencies")
    return sorted({code for each in countries for code in numbers.get_territory_currencies(each)})


def _locale(request: HttpRequest, asked: Mapping[str, str]) -> Locale:
    # From `hx-headers`, so that a choice made in another tab cannot mix two languages on a page.
    page_language, _, page_currency = request.META.get("HTTP_X_LOCALE", "").partition(" ")

    def named(name: str, page: str) -> Named:
        cookies = request.COOKIES
        return asked.get(name), page, cookies.get(name), cookies.get(LINK_PREFIX + name)

    return _first_known(
        named("lang", page_language),
        named("currency", page_currency),
        request.META.get("HTTP_ACCEPT_LANGUAGE", ""),
    )


@lru_cache(maxsize=64)  # few, since a visitor chooses how long each key is
def _first_known(languages: Named, currencies: Named, accepted: str) -> Locale:
    browsers = (code for code, quality in parse_accept_lang_header(accepted) if quality)
    found = (_language(code) for code in (*languages, *browsers) if code)
    currency = next(filter(None, (_currency(code) for code in currencies if code)), "USD")
    return Locale(next(filter(None, found), "en"), currency)


def _language(code: str) -> str:
    with suppress(LookupError):
        return translation.get_supported_language_variant(
            code[:20].strip().lower().replace("_", "-")
        )
    return ""


def _currency(code: str) -> str:
    code = code.strip().upper()
    return code if code in _currencies() else ""
