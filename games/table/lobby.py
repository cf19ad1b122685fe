"""The table's way back to an operator's lobby, which the address names in `lobby_url`.

A cookie keeps it until the browser closes, since a move without scripts drops the query.
"""

import re
from fnmatch import fnmatchcase
from urllib.parse import quote, unquote

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.encoding import iri_to_uri

COOKIE = "lobby"
LONGEST = 1000
_SITE = re.compile(r"(https?://(\*\.)?[a-z0-9.-]+(:[0-9]+)?)([/?#]|$)")


def url(request: HttpRequest) -> str:
    """Empty unless it is on a site that may frame us."""
    asked = request.GET.get("lobby_url", unquote(request.COOKIES.get(COOKIE, "")))
    # Escaped first, so that a browser cannot read another host in it than we do.
    address = iri_to_uri(asked.strip())
    return address if len(address) <= LONGEST and _may_frame_us(address) else ""


def remember(request: HttpRequest, response: HttpResponse) -> None:
    if "lobby_url" in request.GET and (url(request) or COOKIE in request.COOKIES):
        response.set_cookie(COOKIE, quote(url(request), safe=""), httponly=True, samesite="Lax")


def _may_frame_us(address: str) -> bool:
    origin = _origin(address)
    return any(fnmatchcase(origin, _origin(allowed)) for allowed in settings.EMBED_ORIGINS)


def _origin(address: str) -> str:
    """Empty for another scheme, or a name before the host.

    >>> _origin("HTTPS://Example.com:443/lobby"), _origin("https://example.com@other.test")
    ('https://example.com', '')
    """
    match = _SITE.match(address.lower())
    return match[1].removesuffix(":443" if match[1].startswith("https") else ":80") if match else ""
