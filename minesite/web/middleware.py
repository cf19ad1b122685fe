import ipaddress
import logging
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.conf import settings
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
_COMPRESSED = ("image/webp", "image/jpeg", "font/woff2")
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


class SelectiveGZipMiddleware(GZipMiddleware):
    """Django's, except for ranges, which count uncompressed bytes, and compressed formats."""

    def process_response(self, request: HttpRequest, response: Any) -> Any:
        if response.status_code in (206, 304) or response.get("Content-Type") in _COMPRESSED:
            return response
        return super().process_response(request, response)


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
