import html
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


def filled(template: str, **values: object) -> SafeString:
    """A partial that only prints its values, or asks if they are empty, is rendered once too.

    What is kept has blanks, so a token or a balance neither costs a render nor fills the cache.
    """
    texts = {name: _escaped(value) for name, value in values.items() if value}
    return SafeString(_with_blanks(template, tuple(texts)).format_map(texts))


def _escaped(value: object) -> str:
    return value if isinstance(value, SafeString) else html.escape(str(value))


@lru_cache(maxsize=256)
def _with_blanks(template: str, names: tuple[str, ...]) -> str:
    return compact(render_to_string(template, {name: f"{{{name}}}" for name in names}))


def compact(markup: str) -> SafeString:
    """Without the indents that are there for whoever reads the template."""
    return SafeString(_INDENTS.sub("\n", markup).strip())


@receiver(file_changed)
def _forget(**kwargs: object) -> None:
    """`runserver` does not restart for an edited template."""
    reused.cache_clear()
    _with_blanks.cache_clear()
