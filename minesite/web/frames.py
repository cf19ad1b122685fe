"""The addresses that other sites may frame, and cookies that work there.

A browser sends no `SameSite=Lax` cookie in another site's frame, and may block third-party ones.
So here each cookie also has a `Partitioned` twin, which it keeps apart for each framing site.
"""

import re
from collections.abc import Callable
from http.cookies import Morsel

from csp.utils import build_policy
from django.conf import settings
from django.http import HttpRequest, HttpResponse

TWIN = "framed_"
_FRAMEABLE = re.compile(r"/games/[^/]+/embed/|/demo/")

Handler = Callable[[HttpRequest], HttpResponse]


class _Partitioned(Morsel[str]):
    """Neither Django 5.2 nor Python before 3.14 can write the attribute."""

    def OutputString(self, attrs: object = None) -> str:
        return f"{super().OutputString()}; Partitioned"


def framing(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not (settings.EMBED_ORIGINS and _FRAMEABLE.match(request.path)):
            return get_response(request)
        for name, value in list(request.COOKIES.items()):
            if name.startswith(TWIN) and name != TWIN + settings.SESSION_COOKIE_NAME:
                request.COOKIES.setdefault(name.removeprefix(TWIN), value)
        response = get_response(request)
        for name, cookie in list(response.cookies.items()):
            response.cookies[TWIN + name] = _twin(cookie)
        policy = build_policy(replace={"frame-ancestors": settings.EMBED_ORIGINS})
        response["Content-Security-Policy"] = policy
        response.xframe_options_exempt = True
        return response

    return middleware


def _twin(cookie: Morsel[str]) -> Morsel[str]:
    twin = _Partitioned()
    twin.set(TWIN + cookie.key, cookie.value, cookie.coded_value)
    twin.update(cookie)
    twin["samesite"], twin["secure"] = "None", True
    return twin
