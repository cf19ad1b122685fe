"""The back office's rule for saving: write what was edited, and never over an unseen change.

A form carries a digest of each value that its page was opened on. Django's `show_hidden_initial`
would carry the values themselves, and so send every long text twice.
"""

import hashlib
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from itertools import takewhile
from typing import Any

from django import forms
from django.contrib.admin.models import LogEntry
from django.contrib.admin.options import get_content_type_for_model
from django.db.models import QuerySet
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

# difflib's time grows much faster than its input, so a longer change is marked as a whole.
MOST_LINES = 2_500
MOST_WORDS = 500
MOST_PIECES = 5_000


@dataclass(frozen=True)
class Change:
    label: str
    old: str
    new: str

    def as_html(self) -> SafeString:
        """The lines that differ, with a line of context, and their differing words marked."""
        olds, news = (f"{text}\n".splitlines(keepends=True) for text in (self.old, self.new))
        start = _unshown(olds, news)
        end = _unshown(olds[start:][::-1], news[start:][::-1])
        olds, news = (_few(lines[start : len(lines) - end], MOST_LINES) for lines in (olds, news))
        pieces: list[tuple[str, str]] = []
        for group in SequenceMatcher(None, olds, news).get_grouped_opcodes(1):
            pieces += [("span", "⋯\n")] if pieces else []
            for _, old_start, old_end, new_start, new_end in group:
                before, after = olds[old_start:old_end], news[new_start:new_end]
                if len(before) != len(after):  # else they pair off, as the rows of a table do
                    before, after = ["".join(before)], ["".join(after)]
                for old, new in zip(before, after, strict=True):
                    pieces += _marked(old, new, MOST_WORDS if len(pieces) < MOST_PIECES else 1)
        return format_html_join("", "<{0}>{1}</{0}>", (piece for piece in pieces if piece[1]))


def _unshown(olds: list[str], news: list[str]) -> int:
    """How many lines both begin with, less one for context."""
    return max(sum(takewhile(bool, map(str.__eq__, olds, news))) - 1, 0)


def _marked(old: str, new: str, most_words: int) -> Iterator[tuple[str, str]]:
    olds, news = (_few(re.findall(r"\S+ ?|\s+", text), most_words) for text in (old, new))
    for kind, start, end, new_start, new_end in SequenceMatcher(None, olds, news).get_opcodes():
        yield "span" if kind == "equal" else "del", "".join(olds[start:end])
        yield "ins", "" if kind == "equal" else "".join(news[new_start:new_end])


def _few(items: list[str], most: int) -> list[str]:
    return items if len(items) <= most else ["".join(items)]


class StoredUnlessEdited(forms.BoundField):
    """A field that was left alone is validated, and shown again, as it is stored now."""

    @property
    def data(self) -> Any:
        if self.name in self.form.changed_data:
            return super().data
        widget = self.field.widget
        is_split = isinstance(widget, forms.MultiWidget)
        return widget.decompress(self.initial) if is_split else self.initial


class ConflictForm(forms.ModelForm[Any]):
    bound_field_class = StoredUnlessEdited

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # What others saved while the page was open, and who. Conflicts were edited here too.
        self.conflicts: list[tuple[Change, str]] = []
        self.updates: list[tuple[Change, str]] = []
        for field in self.fields.values():
            # On Back, a browser would put old values beside new digests, so they would look edited.
            field.widget.attrs["autocomplete"] = "off"

    @cached_property
    def stored_digests(self) -> dict[str, str]:
        return {name: _digest(field, self[name].initial) for name, field in self.fields.items()}

    def opened(self) -> str:
        """For the hidden input. A form that comes back has shown all that is stored now."""
        return json.dumps(self.stored_digests)

    @cached_property
    def opened_digests(self) -> dict[str, str]:
        if not (self.instance.pk and "opened" in self.data):
            return self.stored_digests
        with suppress(ValueError, TypeError):
            return dict(json.loads(self.data["opened"]))
        return {}

    @cached_property
    def changed_data(self) -> list[str]:
        """The fields that were edited, to something other than what is stored."""
        edited = []
        for name, field in self.fields.items():
            omitted = field.widget.value_omitted_from_data(self.data, self.files, name)
            if not self.is_bound or omitted or (field.disabled and name not in self.data):
                continue
            posted = _digest(field, field.widget.value_from_datadict(self.data, self.files, name))
            if posted not in (self.opened_digests.get(name), self.stored_digests[name]):
                edited.append(name)
        return edited

    def is_stale(self, name: str) -> bool:
        return self.opened_digests.get(name) != self.stored_digests[name]

    def clean(self) -> dict[str, Any]:
        super().clean()
        for name, field in self.fields.items():
            is_edited = name in self.changed_data
            if field.disabled and is_edited:
                self.add_error(name, f"You may not change this. “{self.data[name]}” was not saved.")
            elif not field.disabled and self.is_stale(name):
                theirs, mine = self.display(name, self[name].initial), str(self[name].data)
                if name in self.cleaned_data:
                    mine = self.display(name, self.cleaned_data[name])
                change = Change(str(self[name].label), theirs, mine)
                author = self.changed_by(name) or "Someone"
                (self.conflicts if is_edited else self.updates).append((change, author))
                if is_edited:
                    self.add_error(name, f"{author} changed this too. Their version is above.")
        return self.cleaned_data

    def display(self, name: str, value: Any) -> str:
        if isinstance(value, bool):
            return "Yes" if value else "No"
        if isinstance(value, list | QuerySet):
            return "\n".join(sorted(map(str, value)))
        return "" if value is None else str(self.fields[name].prepare_value(value))

    def change_message(self) -> str:
        """For the admin's log, which is then the history of what has no revisions."""
        replaced = ", ".join(
            f"{self[name].label} (was “{self.display(name, self[name].initial)}”)"
            for name in self.changed_data
        )
        return f"Changed {replaced or 'nothing'}."

    def changed_by(self, name: str) -> str | None:
        entries = LogEntry.objects.filter(
            content_type=get_content_type_for_model(self.instance),
            object_id=self.instance.pk,
            change_message__contains=f" {self[name].label} (was “",
        )
        return entries.order_by("-id").values_list("user__username", flat=True).first()


def _digest(field: forms.Field, value: Any) -> str:
    """The same for a stored value as for what its input posts, however that is spelt."""
    if isinstance(field, forms.MultiValueField):
        parts = value if isinstance(value, list) else field.widget.decompress(value)
        return "".join(map(_digest, field.fields, parts))
    if isinstance(field, forms.ModelMultipleChoiceField):
        value = sorted(map(str, field.prepare_value(value or [])))
    else:
        with suppress(forms.ValidationError):
            value = field.to_python(value)
    text = json.dumps(getattr(value, "pk", value), sort_keys=True, default=str)
    return hashlib.sha256(text.encode()).hexdigest()[:16]
