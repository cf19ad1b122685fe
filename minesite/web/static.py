"""Static files, served from where they are installed, under a hash of them all.

Scripts and styles name each other by relative path, so one prefix for the whole tree covers those
too. A browser may cache such a file forever, and an upgrade never mixes old scripts with new pages.
"""

import hashlib
import re
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponseBase
from whitenoise.middleware import WhiteNoiseMiddleware

_VERSIONED = re.compile(r"/static/([0-9a-f]{12})/(.+)")
_FOREVER = "max-age=31536000, public, immutable"


@cache
def version() -> str:
    digest = hashlib.sha256()
    for finder in finders.get_finders():
        for name, storage in sorted(finder.list([]), key=lambda found: found[0]):
            digest.update(name.encode())
            digest.update(Path(storage.path(name)).read_bytes())
    return digest.hexdigest()[:12]


class VersionedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        may_be_edited = settings.WHITENOISE_AUTOREFRESH
        return super().url(name if may_be_edited else f"{version()}/{name}")


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    def __call__(self, request: HttpRequest) -> Any:
        if not request.path_info.startswith(self.static_prefix):
            return self.get_response(request)
        # Gzip makes the ETag weak, and WhiteNoise compares it exactly.
        if tag := request.META.get("HTTP_IF_NONE_MATCH"):
            request.META["HTTP_IF_NONE_MATCH"] = tag.removeprefix("W/")
        if versioned := _VERSIONED.fullmatch(request.path_info):
            request.path_info = self.static_prefix + versioned[2]
        response: HttpResponseBase = super().__call__(request)
        if versioned and response.status_code < 400:
            # A page that was opened before an upgrade still gets its files, but uncached.
            response["Cache-Control"] = _FOREVER if versioned[1] == version() else "no-store"
        return response

    def immutable_file_test(self, path: str, url: str) -> bool:
        return False
