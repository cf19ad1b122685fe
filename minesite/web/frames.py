"""The addresses that other sites may frame, and cookies that work there.

A browser sends no `SameSite=Lax` cookie in another site's frame, and may block third-party ones.
So here each cookie also has a `Partitioned` copy, which it keeps apart for each framing site.
"""

import re
from collections.abc import Callable
from http.cookies import Morsel

from csp.utils import build_policy
from django.conf import settings
from django.http import HttpRequest, HttpResponse

PREFIX = "framed_"
_FRAMEABLE = re.compile(r"/games/[^/]+/embed/|/demo/")

Handler = Callable[[HttpRequest], HttpResponse]


class _Partitioned(Morsel[str]):
    """Neither Django 5.2 nor Python before 3.14 can write the attribute."""

    def OutputString(self, attrs: object = None) -> str:
        return f"{super().OutputString()}; Partitioned"


def framing(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        is_frameable = settings.EMBED_ORIGINS and _FRAMEABLE.match(request.path)
        # A draft's images need the demo link's cookie too.
        if is_frameable or request.path.startswith("/images/"):
            for name, value in list(request.COOKIES.items()):
                if name.startswith(PREFIX) and name != PREFIX + settings.SESSION_COOKIE_NAME:
                    request.COOKIES.setdefault(name.removeprefix(PREFIX), value)
        response = get_response(request)
        if not is_frameable:
            return response
        for name, cookie in list(response.cookies.items()):
            response.cookies[PREFIX + name] = _partitioned_copy(cookie)
        policy = build_policy(replace={"frame-ancestors": settings.EMBED_ORIGINS})
        response["Content-Security-Policy"] = policy
        response.xframe_options_exempt = True
        return response

    return middleware


def _partitioned_copy(cookie: Morsel[str]) -> Morsel[str]:
    copy = _Partitioned()
    copy.set(PREFIX + cookie.key, cookie.value, cookie.coded_value)
    copy.update(cookie)
    copy["samesite"], copy["secure"] = "None", True
    return copy
