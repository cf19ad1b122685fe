"""The game form's tabs. Each named fieldset is one."""

from typing import Any, NamedTuple

from django import forms
from django.contrib.admin.utils import flatten
from django.utils.text import slugify


class Tab(NamedTuple):
    name: str
    errors: int

    @property
    def slug(self) -> str:
        return slugify(self.name)


def of_form(fieldsets: Any, form: forms.BaseForm) -> list[Tab]:
    return [
        Tab(name, sum(field in form.errors for field in flatten(options["fields"])))
        for name, options in fieldsets
        if name
    ]


def to_open(tabs: list[Tab], asked: str | None) -> Tab:
    """The one asked for, unless only others have errors."""
    return max(tabs, key=lambda tab: (tab.errors > 0, tab.slug == asked))
