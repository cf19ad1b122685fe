"""A model form that saves only what was edited in it.

It knows the values that it was opened on, so each field is a three-way merge of those (the base),
what was posted (mine) and what is stored now (theirs). Where both sides changed the same thing,
the form is invalid until the user chooses.
"""

import hashlib
import json
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from django import forms
from django.contrib.sessions.backends.base import SessionBase
from django.db.models import Model, QuerySet
from django.utils.safestring import SafeString

from games.office.merging import diff, text

MOST_CONFLICTS = 50  # in one text; more than that are decided together
UNKNOWN = object()  # a base that equals no value


@dataclass(frozen=True)
class Conflict:
    name: str  # of its radio buttons
    label: str
    mine: str
    theirs: str
    token: str  # in each button's value, so that a choice lapses if their version changes
    sides: tuple[str, ...]  # "mine", "theirs" and, for two additions, "both"
    chosen: str  # empty until the user has chosen

    def versions(self) -> list[tuple[str, SafeString]]:
        """Each side, with the words that differ marked."""
        pieces = list(diff.words(self.theirs, self.mine))
        return [("mine", diff.as_html(pieces, "del")), ("theirs", diff.as_html(pieces, "ins"))]


class MergingForm(forms.ModelForm[Any]):
    session: SessionBase  # the admin's `get_form` sets it

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.conflicts: list[Conflict] = []
        self.typed: dict[str, Any] = {}  # the cleaned values, before the merge
        for field in self.fields.values():
            # On Back, a browser would put old values beside a new base, and they would look edited.
            field.widget.attrs["autocomplete"] = "off"

    @cached_property
    def stored_values(self) -> dict[str, Any]:
        """Of the model's fields that this form can change, as they were before validation."""
        names = (name for name in self._meta.fields or () if name in self.fields)
        return {name: self.initial.get(name) for name in names if not self.fields[name].disabled}

    @cached_property
    def opened(self) -> str:
        """The values that the page was opened on, and an id for it. A hidden input carries them."""
        values = _all_comparable(self.stored_values) | {"form_id": secrets.token_hex(16)}
        return str(self.data.get("opened") or json.dumps(values, ensure_ascii=False))

    def get_base(self) -> dict[str, Any]:
        """A field that is missing here is in conflict whenever the two sides differ."""
        try:
            opened = dict(json.loads(self.opened))
        except (ValueError, TypeError):
            return {}
        last: dict[str, Any] = self.session.get("last_save", {})
        return last if last and last["form_id"] == opened.get("form_id") else opened

    def remember_save(self) -> None:
        """So that saving this page again, as after Stop, corrects this save."""
        form_id = self.get_base().get("form_id")
        self.session["last_save"] = _all_comparable(self.typed) | {"form_id": form_id}

    def keeps_both_additions(self) -> bool:
        """Whether lines that both sides added at one spot can be kept without asking."""
        return False

    def display_value(self, name: str, value: Any) -> str:
        if isinstance(value, bool):
            return "Yes" if value else "No"
        return "" if value is None else str(self.fields[name].prepare_value(value))

    @property
    def changed_data(self) -> list[str]:
        """What saving would change, after the merge."""
        return [
            name
            for name, stored in self.stored_values.items()
            if _comparable(self.cleaned_data.get(name, stored)) != _comparable(stored)
        ]

    def clean(self) -> dict[str, Any]:
        super().clean()
        data = self.cleaned_data
        self.typed = {name: data[name] for name in self.stored_values if name in data}
        if self.instance.pk:
            base = self.get_base()
            for name in self.typed:
                try:
                    data[name] = self._merge(name, base.get(name, UNKNOWN))
                except forms.ValidationError as error:
                    self.add_error(name, error)
        return data

    def _merge(self, name: str, base: Any) -> Any:
        field, mine, theirs = self.fields[name], self.cleaned_data[name], self.stored_values[name]
        if _comparable(mine) in (base, _comparable(theirs)):
            return theirs
        if _comparable(theirs) == base:
            return mine
        if isinstance(field, forms.ModelMultipleChoiceField) and isinstance(base, list):
            removed = [pk for pk in base if pk not in _comparable(mine)]
            added = [row for row in mine if row.pk not in base]
            return {row for row in theirs if row.pk not in removed} | set(added)

        earlier = len(self.conflicts)
        merged: Any
        if isinstance(field.widget, forms.Textarea) and isinstance(base, str):
            merged = self._merge_text(name, base, mine, theirs)
        elif isinstance(mine, dict) and isinstance(base, dict):
            merged = self._merge_entries(name, base, mine, theirs)
        else:
            versions = self.display_value(name, mine), self.display_value(name, theirs)
            merged = theirs if self._ask(name, 1, *versions) == "theirs" else mine
        if not all(conflict.chosen for conflict in self.conflicts[earlier:]):
            raise forms.ValidationError("Someone else changed this too. Choose, above.")
        field.validate(merged)  # two texts that each fit may not fit together
        return merged

    def _merge_text(self, name: str, base: str, mine: str, theirs: str) -> str:
        passages = text.passages(base, mine, theirs, self.keeps_both_additions())
        if sum(passage.clashes for passage in passages) > MOST_CONFLICTS:
            passages = [text.Passage(*map(_joined, zip(*passages, strict=True)))]
        lines, number = [], 0
        for passage in passages:
            chosen = ""
            if passage.clashes:
                number += 1
                versions = "\n".join(passage.mine), "\n".join(passage.theirs)
                chosen = self._ask(name, number, *versions, may_keep_both=not passage.base)
            lines += passage.theirs if chosen in ("theirs", "both") else []
            lines += passage.mine if chosen != "theirs" else []
        return "\n".join(lines)

    def _merge_entries(self, name: str, *sides: dict[str, Any]) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        for number, key in enumerate(sorted(set().union(*sides)), start=1):
            base, mine, theirs = ({key: side[key]} if key in side else {} for side in sides)
            if mine in (base, theirs):
                merged |= theirs
            elif theirs == base:
                merged |= mine
            else:
                versions = self.display_value(name, mine), self.display_value(name, theirs)
                merged |= theirs if self._ask(name, number, *versions) == "theirs" else mine
        return merged

    def _ask(
        self, field: str, number: int, mine: str, theirs: str, may_keep_both: bool = False
    ) -> str:
        """Record a conflict, and return the user's choice if they have made it."""
        name = f"keep_{field}" if number == 1 else f"keep_{field}_{number}"
        token = hashlib.sha256(theirs.encode()).hexdigest()[:12]
        sides = ("mine", "theirs", "both") if may_keep_both else ("mine", "theirs")
        chosen = next((side for side in sides if self.data.get(name) == f"{side}:{token}"), "")
        label = str(self[field].label)
        self.conflicts.append(Conflict(name, label, mine, theirs, token, sides, chosen))
        return chosen


def _comparable(value: Any) -> Any:
    """A value as JSON can carry it. Times are to the second, as the admin shows them."""
    if isinstance(value, datetime):
        return int(value.timestamp())
    if isinstance(value, QuerySet | list | set):
        return sorted(row.pk for row in value)
    return value.pk if isinstance(value, Model) else value


def _all_comparable(values: dict[str, Any]) -> dict[str, Any]:
    return {name: _comparable(value) for name, value in values.items()}


def _joined(parts: Iterable[list[str]]) -> list[str]:
    return [line for part in parts for line in part]
