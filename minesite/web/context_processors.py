from typing import Any

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from games.models import Studio


def studio(request: HttpRequest) -> dict[str, Any]:
    """Read only by a template that shows it, which a move's partials never do."""
    return {"studio": SimpleLazyObject(Studio.current)}
