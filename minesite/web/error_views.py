"""Every answer that says a request failed: a page in the site's style, or a sentence for htmx."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.db import Error
from django.http import Http404, HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _

from accounts.limits import TooMany
from games.catalog import visits
from games.lib import wording
from games.lib.commands import one_line
from games.lib.htmx import HtmxRequest
from games.models import Studio
from games.table import lobby

ErrorView = Callable[[HtmxRequest], HttpResponse]
_TABLES = ("games/<slug:slug>/play/", "games/<slug:slug>/embed/")


def _error(request: HtmxRequest, status: int, title: str, advice: str) -> HttpResponse:
    if request.htmx:
        text = f"{title}. {advice}"
        response = HttpResponse(text, "text/plain; charset=utf-8", status)
    else:
        # No request context: it could reach for the database, which may be the problem.
        context: dict[str, Any] = {
            "status": status,
            "title": title,
            "advice": advice,
            "back": status != 404 and _table_url(request),
            "lobby_url": lobby.url(request),
            "may_be_framed": "/embed/" in request.path,
            "studio": Studio.last_read or Studio(),
        }
        response = HttpResponse(render_to_string("problem.html", context), status=status)
    response["Content-Length"] = len(response.content)
    add_never_cache_headers(response)
    return response


def _table_url(request: HtmxRequest) -> str:
    """The table, for a move that was posted without scripts."""
    move = re.fullmatch(r"(/games/[^/]+/(?:play|embed)/).+", request.path)
    return move[1] if move and request.method == "POST" else ""


def bad_request(request: HtmxRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):  # the text of a form that also has files
        return too_large(request)
    if isinstance(exception, DisallowedHost):
        advice = "If this is your site, add this host name to ALLOWED_HOSTS."
        return _error(request, 400, "Unknown host", advice)
    return _error(request, 400, _("That request was malformed"), _("Go back and try again."))


def nul_in_query(request: HtmxRequest) -> HttpResponse:
    advice = "It has a NUL character (%00). Remove that, and try again."
    return _error(request, 400, "That address is malformed", advice)


def forbidden(request: HtmxRequest, exception: Exception) -> HttpResponse:
    return _error(request, 403, _("Not allowed"), _("Your account does not have that permission."))


def stale_form(request: HtmxRequest, reason: str = "") -> HttpResponse:
    if reason.startswith(("Origin checking failed", "Referer checking failed")) and (
        "does not match" in reason
    ):
        return _wrong_origin(request)
    if not request.COOKIES:
        advice = _("Nothing was changed. Allow cookies for this site, then reload the page.")
        return _error(request, 403, _("Cookies are needed"), advice)
    advice = _("Nothing was changed. Please try again.")
    return _error(request, 403, _("That page had expired"), advice)


def _wrong_origin(request: HtmxRequest) -> HttpResponse:
    sender = request.headers.get("Origin") or "/".join(request.headers["Referer"].split("/")[:3])
    own = f"{request.scheme}://{request.get_host()}"
    if sender.startswith("https:"):
        remedy = "set MINESITE_HTTPS_ORIGIN to the first"
    else:
        remedy = "have the proxy pass Host with its port, or use MINESITE_HTTPS_ORIGIN"
    advice = f"The form came from {sender[:80]}, not {own}. If both are your site, {remedy}."
    return _error(request, 403, "The addresses differ", advice)


def not_found(request: HtmxRequest, exception: Exception) -> HttpResponse:
    match = request.resolver_match
    with suppress(Error, Http404):
        Studio.current()  # sets `Studio.last_read`, so that the page has the studio's name
        if match and (slug := match.kwargs.get("slug")):
            game = visits.admit(request, visits.game_at(slug))
            if ending := visits.ended_link(request, game):
                return _error(request, 404, ending, _("Ask whoever sent it for a new one."))
    # The same for a draft as for a game that never was, so that nobody can tell them apart.
    if match and match.route.startswith(_TABLES):
        advice = _("It has been withdrawn, or has not been published.")
        return _error(request, 404, _("This game is not available"), advice)
    advice = _("There is no such page, or it belongs to another browser.")
    return _error(request, 404, _("Nothing under this tile"), advice)


def damaged(request: HtmxRequest) -> HttpResponse:
    advice = _("It cannot be shown or played on. Give the studio its id, which is in your History.")
    return _error(request, 409, _("This round’s record is damaged"), advice)


def too_large(request: HtmxRequest) -> HttpResponse:
    limit = wording.grouped(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
    advice = _("The limit is %(limit)s bytes.") % {"limit": limit}
    return _error(request, 413, _("That request is too large"), advice)


def upload_too_large(request: HtmxRequest) -> HttpResponse:
    advice = "An image can be up to 10 MB. Go back, and choose a smaller one."
    return _error(request, 413, "That upload is too large", advice)


def length_required(request: HtmxRequest) -> HttpResponse:
    advice = _("Send it with a Content-Length header, not in chunks.")
    return _error(request, 411, _("That request has no length"), advice)


def too_slow(request: HtmxRequest) -> HttpResponse:
    advice = _("It did not all come within %(seconds)s seconds. Please try again.")
    advice %= {"seconds": settings.CLIENT_TIMEOUT}
    return _error(request, 408, _("That request took too long"), advice)


def locked_out(request: HtmxRequest, *args: Any, **kwargs: Any) -> HttpResponse:
    minutes = settings.AXES_COOLOFF_TIME.seconds // 60
    advice = f"The lock lifts {minutes} minutes after it began."
    return _error(request, 429, "Too many failed sign-ins", advice)


def too_many(request: HtmxRequest, error: TooMany) -> HttpResponse:
    return error.mark(_error(request, 429, _("Nothing was changed"), str(error)))


def server_error(request: HtmxRequest) -> HttpResponse:
    return _error(
        request, 500, _("Something went wrong"), _("Your credits are safe. Please try again.")
    )


def unavailable(request: HtmxRequest) -> HttpResponse:
    advice = _("Please try again in a moment.")
    if request.method == "POST" and request.path.startswith("/admin/") and not request.htmx:
        advice = (
            "Your browser still has what you typed. In a moment, reload this page to resend it."
        )
    response = _error(request, 503, _("The site is busy"), advice)
    response["Retry-After"] = "2"
    return response


def cannot_save(request: HtmxRequest) -> HttpResponse:
    advice = _("Its disk is full or failing. Your credits are safe. Please try again later.")
    response = _error(request, 503, _("The site cannot save"), advice)
    response["Retry-After"] = "60"
    return response


def is_disk_fault(error: Exception) -> bool:
    sqlite = getattr(error.__cause__, "sqlite_errorname", "")
    postgresql = getattr(error.__cause__, "sqlstate", "")
    return sqlite.startswith(("SQLITE_FULL", "SQLITE_IOERR")) or postgresql in ("53100", "58030")


def database_fault(error: Exception) -> str:
    """For the log."""
    notes = [one_line(error), *getattr(error, "__notes__", [])]
    if is_disk_fault(error):
        notes.append(
            f"The disk that holds {settings.DATABASES['default']['NAME']} is full or failing."
        )
    return " ".join(notes)
