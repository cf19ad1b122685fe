from typing import Any

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from games.models import Studio
from minesite import __version__


def site(request: HttpRequest) -> dict[str, Any]:
    """The studio is read only by a template that shows it, which a move's partials never do."""
    return {"studio": SimpleLazyObject(Studio.current), "site_version": __version__}
