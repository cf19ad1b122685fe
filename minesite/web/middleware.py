import ipaddress
import logging
import re
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from csp.middleware import CSPMiddleware
from csp.utils import build_policy
from django.conf import settings
from django.contrib.messages.middleware import MessageMiddleware
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.middleware.gzip import GZipMiddleware
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect

from accounts.limits import TooMany
from games.lib.htmx import HtmxRequest
from games.models import DamagedRecord
from minesite.web import error_views, health, request_size

REFUSAL = "minesite.refusal"  # in the environ: the problem that the front found with a request
_OFFICE = "/admin/"
_GZIP = re.compile(r"\bgzip\b")
_QUICK_GZIP = {"level": 1, "wbits": 16 + 13}  # the least effort, and a small window to set up
_PACKED = ("image/webp", "image/jpeg", "font/woff2")
_WITH_PORT = re.compile(r"([0-9.]+):[0-9]+|\[(.+)\](?::[0-9]+)?")

Handler = Callable[[HtmxRequest], HttpResponse]
logger = logging.getLogger(__name__)


def client_address(environ: dict[str, Any]) -> str:
    """Trust the last X-Forwarded-For entry: our proxy wrote it, and anyone may write the others."""
    if settings.HTTPS_ORIGIN:
        last = environ.get("HTTP_X_FORWARDED_FOR", "").rpartition(",")[2].strip()
        if with_port := _WITH_PORT.fullmatch(last):
            last = with_port[1] or with_port[2]
        with suppress(ValueError):
            return str(ipaddress.ip_address(last.partition("%")[0]))
    return str(environ.get("REMOTE_ADDR", ""))


def forwarded_address(get_response: Handler) -> Handler:
    def middleware(request: HtmxRequest) -> HttpResponse:
        request.META["REMOTE_ADDR"] = client_address(request.META)
        return get_response(request)

    return middleware


class Compression(GZipMiddleware):
    def process_response(self, request: HttpRequest, response: Any) -> Any:
        # A range counts bytes of the file as it is.
        if response.status_code in (206, 304) or response.get("Content-Type") in _PACKED:
            return response
        # Such an answer has no CSRF token and echoes nothing, so its length needs no disguise.
        accepted = request.META.get("HTTP_ACCEPT_ENCODING", "")
        if not (getattr(response, "is_plain_move", False) and _GZIP.search(accepted)):
            return super().process_response(request, response)
        response.content = zlib.compress(response.content, **_QUICK_GZIP)
        response["Content-Encoding"], response["Content-Length"] = "gzip", len(response.content)
        return response


class ContentPolicy(CSPMiddleware):
    """Builds the site's usual policy once. django-csp would build it for every move."""

    def __init__(self, get_response: Any) -> None:
        super().__init__(get_response)
        self.usual = build_policy()

    def process_response(self, request: HttpRequest, response: Any) -> Any:
        has_its_own = any(name.startswith("_csp") for name in (*vars(request), *vars(response)))
        if has_its_own or settings.DEBUG:
            return super().process_response(request, response)
        response.setdefault("Content-Security-Policy", self.usual)
        return response


class OfficeMessages(MessageMiddleware):
    """Only the back office has any, and their store is dear to set up for every move."""

    def process_request(self, request: HttpRequest) -> None:
        if request.path.startswith(_OFFICE):
            super().process_request(request)


def whole_page_sign_in(get_response: Handler) -> Handler:
    """htmx would follow the admin's redirect, and put the sign-in page inside a fragment."""

    def middleware(request: HtmxRequest) -> HttpResponse:
        response = get_response(request)
        is_turned_away = response.status_code in (302, 403) and request.path.startswith(_OFFICE)
        if is_turned_away and request.htmx and not request.user.is_staff:
            page = request.htmx.current_url_abs_path or request.path
            return HttpResponseClientRedirect(reverse("admin:login", query={"next": page}))
        return response

    return middleware


class Refusals:
    """Clear answers when a request cannot be taken, or the database cannot serve it."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HtmxRequest) -> HttpResponse:
        if problem := request.META.get(REFUSAL) or request_size.refusal(request.META):
            return problem(request)
        return self.get_response(request)

    def process_exception(self, request: HtmxRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, DamagedRecord):
            return error_views.damaged(request)
        if isinstance(error, TooMany):
            return error.mark(error_views.problem(request, 429, "Nothing was changed", str(error)))
        if not isinstance(error, OperationalError | InterfaceError):
            return None
        health.doubt()
        cause = error_views.database_fault(error)
        logger.error("Database unavailable for %r: %s", request.path, cause)
        if error_views.is_disk_fault(error):
            return error_views.cannot_save(request)
        return error_views.unavailable(request)
