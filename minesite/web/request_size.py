"""How large a request may be. It is judged from the headers, so that no body need be read."""

import re

from django.conf import settings

from minesite.web import clients, error_views
from minesite.web.clients import Environ

# Well over an image's own limit, so that a file past that still gets its form back.
UPLOAD_BYTES = 32 * 2**20
_TAKES_UPLOADS = re.compile(r"/admin/games/(game|image|studio)/")


def is_ordinary(environ: Environ) -> bool:
    is_small = _length(environ) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    return is_small and "HTTP_TRANSFER_ENCODING" not in environ


def refusal(environ: Environ) -> error_views.ErrorView | None:
    """For a body that is not ordinary, this may ask the database who sent it."""
    if is_ordinary(environ):
        return None
    if "HTTP_TRANSFER_ENCODING" in environ:
        return error_views.length_required
    is_upload = environ.get("CONTENT_TYPE", "").startswith("multipart/form-data")
    if not (is_upload and _TAKES_UPLOADS.match(environ["PATH_INFO"]) and clients.is_staff(environ)):
        return error_views.too_large
    return error_views.upload_too_large if _length(environ) > UPLOAD_BYTES else None


def _length(environ: Environ) -> int:
    length = str(environ.get("CONTENT_LENGTH") or "0")
    return int(length) if length.isdecimal() else 0
