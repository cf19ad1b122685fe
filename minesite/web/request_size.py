"""How large a request may be. It is judged from the headers, so that no body need be read."""

import re
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.db import Error
from django.http import HttpRequest, parse_cookie

from minesite.web import error_views

# Well over an image's own limit, so that a file past that still gets its form back.
UPLOAD_BYTES = 32 * 2**20
_TAKES_UPLOADS = re.compile(r"/admin/games/(game|image|studio)/")


def is_ordinary(environ: dict[str, Any]) -> bool:
    is_small = _length(environ) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    return is_small and "HTTP_TRANSFER_ENCODING" not in environ


def refusal(environ: dict[str, Any]) -> error_views.Problem | None:
    """For a body that is not ordinary, this may ask the database who sent it."""
    if is_ordinary(environ):
        return None
    if "HTTP_TRANSFER_ENCODING" in environ:
        return error_views.length_required
    is_upload = environ.get("CONTENT_TYPE", "").startswith("multipart/form-data")
    if not (is_upload and _TAKES_UPLOADS.match(environ["PATH_INFO"]) and _is_staff(environ)):
        return error_views.too_large
    return error_views.upload_too_large if _length(environ) > UPLOAD_BYTES else None


def _length(environ: dict[str, Any]) -> int:
    length = str(environ.get("CONTENT_LENGTH") or "0")
    return int(length) if length.isdecimal() else 0


def _is_staff(environ: dict[str, Any]) -> bool:
    request, cookies = HttpRequest(), parse_cookie(environ.get("HTTP_COOKIE", ""))
    request.session = SessionStore(cookies.get(settings.SESSION_COOKIE_NAME))
    with suppress(Error):
        return auth.get_user(request).is_staff
    return False
