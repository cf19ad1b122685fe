"""The game form's tabs. Each named fieldset starts one."""

from typing import Any, NamedTuple

from django import forms
from django.contrib.admin.helpers import AdminForm
from django.contrib.admin.utils import flatten
from django.utils.text import slugify


class Tab(NamedTuple):
    name: str
    fieldsets: list[Any]  # the admin's `Fieldset` helpers

    @property
    def slug(self) -> str:
        return slugify(self.name)

    @property
    def errors(self) -> int:
        return sum(
            name in fieldset.form.errors
            for fieldset in self.fieldsets
            for name in flatten(fieldset.fields)
        )


def of_form(model_admin: Any, form: forms.ModelForm[Any]) -> list[Tab]:
    tabs = []
    layout = AdminForm(form, model_admin.fieldsets, {}, model_admin.readonly_fields, model_admin)
    for (name, _), fieldset in zip(model_admin.fieldsets, layout, strict=True):
        if name:
            tabs.append(Tab(name, []))
        tabs[-1].fieldsets.append(fieldset)
    return tabs


def to_open(tabs: list[Tab], asked: str | None) -> Tab:
    """The one asked for, unless only others have errors."""
    return max(tabs, key=lambda tab: (tab.errors > 0, tab.slug == asked))
