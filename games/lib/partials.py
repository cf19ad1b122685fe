from collections.abc import Hashable

from django.dispatch import receiver
from django.template.loader import render_to_string
from django.utils.autoreload import file_changed
from django.utils.safestring import SafeString

from accounts import locales


@locales.cached(maxsize=8192)
def render_cached(template: str, **context: Hashable) -> SafeString:
    """`render_to_string`, for a small template that is often given the same values."""
    return SafeString(render_to_string(template, context).strip())


@receiver(file_changed)
def _clear(**kwargs: object) -> None:
    """`runserver` does not restart when a template is edited."""
    render_cached.cache_clear()  # type: ignore[attr-defined]
