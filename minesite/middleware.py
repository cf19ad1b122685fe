import ipaddress
import logging
from collections.abc import Callable

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect

from games.commands import one_line
from games.htmx import is_htmx
from games.models import DamagedRecord
from minesite import problems

Handler = Callable[[HttpRequest], HttpResponse]
logger = logging.getLogger(__name__)


def forwarded_address(get_response: Handler) -> Handler:
    """Trust the last X-Forwarded-For entry: our proxy wrote it, and anyone may write the others."""

    def middleware(request: HttpRequest) -> HttpResponse:
        last = request.META.get("HTTP_X_FORWARDED_FOR", "").rpartition(",")[2].strip()
        try:
            request.META["REMOTE_ADDR"] = str(ipaddress.ip_address(last.partition("%")[0]))
        except ValueError:
            logger.debug("No usable X-Forwarded-For; using the proxy's own address.")
        return get_response(request)

    return middleware


def whole_page_sign_in(get_response: Handler) -> Handler:
    """htmx would follow the admin's redirect, and put the sign-in page inside a fragment."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        is_turned_away = response.status_code in (302, 403) and request.path.startswith("/admin/")
        if is_turned_away and is_htmx(request) and not request.user.is_staff:
            page = request.htmx.current_url_abs_path or request.path  # type: ignore[attr-defined]
            return HttpResponseClientRedirect(reverse("admin:login", query={"next": page}))
        return response

    return middleware


class Refusals:
    """Clear answers when a request is too large, or the database cannot serve it."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH") or "0"
        if length.isdecimal() and int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return problems.too_large(request)
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, DamagedRecord):
            return problems.damaged(request)
        if not isinstance(error, OperationalError | InterfaceError):
            return None
        cause = " ".join([one_line(error), *getattr(error, "__notes__", [])])
        logger.error("Database unavailable for %r: %s", request.path, cause)
        return problems.unavailable(request)
