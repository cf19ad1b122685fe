import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.gzip import GZipMiddleware
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect

from accounts.limits import TooMany
from games.lib.htmx import HtmxRequest
from games.models import DamagedRecord, DemoLink, Game
from minesite.web import clients, error_views, health, request_size

ERROR_VIEW = "minesite.error_view"  # in the environ of a request that `serve` has refused
_OFFICE = "/admin/"
_COMPRESSED = ("image/webp", "image/jpeg", "font/woff2")

Handler = Callable[[HtmxRequest], HttpResponse]
logger = logging.getLogger(__name__)


def public_site(get_response: Handler) -> Handler:
    """Behind a proxy, every address is built on the origin, and every cookie is secure."""

    def middleware(request: HtmxRequest) -> HttpResponse:
        request.META["REMOTE_ADDR"] = clients.address(request.META)
        with suppress(DisallowedHost):  # left as it is, for CommonMiddleware to refuse
            # A form on another of the site's names must still match the host.
            if request.META.get("HTTP_ORIGIN") == f"https://{request.get_host()}":
                request.META["HTTP_ORIGIN"] = settings.HTTPS_ORIGIN
            request.META["HTTP_HOST"] = settings.HTTPS_ORIGIN.removeprefix("https://")
        response = get_response(request)
        for cookie in response.cookies.values():
            cookie["secure"] = True
        return response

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
        is_refused = response.status_code in (302, 403) and request.path.startswith(_OFFICE)
        if is_refused and request.htmx and not request.user.is_staff:
            page = request.htmx.current_url_abs_path or request.path
            return HttpResponseClientRedirect(reverse("admin:login", query={"next": page}))
        return response

    return middleware


class ErrorResponseMiddleware:
    """Clear answers when a request cannot be taken, or the database cannot serve it."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HtmxRequest) -> HttpResponse:
        if error_view := request.META.get(ERROR_VIEW) or request_size.refusal(request.META):
            return error_view(request)
        # PostgreSQL cannot look up text with a NUL. Public pages read their queries through forms,
        # which refuse it, but the admin hands its own straight to the database.
        if "\0" in request.path:
            return error_views.not_found(request, Http404())
        if request.path.startswith(_OFFICE) and "%00" in request.META.get("QUERY_STRING", ""):
            return error_views.nul_in_query(request)
        return self.get_response(request)

    def process_exception(self, request: HtmxRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, DamagedRecord):
            return error_views.damaged(request)
        if isinstance(error, TooMany):
            return error_views.too_many(request, error)
        if isinstance(error, OverflowError) and request.path.startswith(_OFFICE):
            return error_views.bad_request(request, error)  # the admin passes any id or date on
        if _is_deleted_row(error):
            logger.warning("A row was deleted while %r was using it: %s", request.path, error)
            return error_views.not_found(request, error)
        if not isinstance(error, OperationalError | InterfaceError):
            return None
        health.forget_last_success()
        cause = error_views.database_fault(error)
        logger.error("Database unavailable for %r: %s", request.path, cause)
        if error_views.is_disk_fault(error):
            return error_views.cannot_save(request)
        return error_views.unavailable(request)


def _is_deleted_row(error: Exception) -> bool:
    """A move locks no game or link, to stay quick. The foreign keys refuse it if one has gone."""
    return (
        isinstance(error, Game.DoesNotExist | DemoLink.DoesNotExist)
        or getattr(error.__cause__, "sqlite_errorname", "") == "SQLITE_CONSTRAINT_FOREIGNKEY"
        or getattr(error.__cause__, "sqlstate", "") == "23503"
    )
