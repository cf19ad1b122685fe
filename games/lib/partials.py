import re
from collections.abc import Hashable
from functools import lru_cache

from django.dispatch import receiver
from django.template.loader import render_to_string
from django.utils.autoreload import file_changed
from django.utils.safestring import SafeString

_INDENTS = re.compile(r"\n\s+")


@lru_cache(maxsize=4096)
def reused(template: str, **values: Hashable) -> SafeString:
    """A small partial that has few forms, rendered once for each. It sees only `values`."""
    return compact(render_to_string(template, values))


def compact(html: str) -> SafeString:
    """Without the indents that are there for whoever reads the template."""
    return SafeString(_INDENTS.sub("\n", html).strip())


@receiver(file_changed)
def _forget(**kwargs: object) -> None:
    """`runserver` does not restart for an edited template."""
    reused.cache_clear()
