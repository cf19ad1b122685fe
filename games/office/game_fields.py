"""The game form's own kinds of field: texts with a preview, and figures in a designer's units."""

import re
from fractions import Fraction
from typing import Any

from django import forms
from django.conf import settings
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from accounts import money
from games.lib import figures, markdown
from games.lib.forms import Amount
from games.rules import typed

# Far enough below 2**63 millionths that a balance cannot overflow.
LARGEST_AMOUNT = 100_000_000 * money.DOLLAR
TOO_LONG = "too_long"


class Lines(forms.CharField):
    """Browsers send CRLF, which would make every save look like an edit."""

    def to_python(self, value: Any) -> str:
        return str(value or "").replace("\r\n", "\n").lstrip("\n").rstrip()

    def has_changed(self, initial: Any, data: Any) -> bool:
        return not self.disabled and self.to_python(initial) != self.to_python(data)

    def validate(self, value: str) -> None:
        if len(value) > (limit := settings.MAX_DOCUMENT_LENGTH):
            reason = f"This text has {len(value):,} characters, and the limit is {limit:,}."
            raise forms.ValidationError(reason, TOO_LONG)


class Document(Lines):
    def validate(self, value: str) -> None:
        super().validate(value)
        try:
            markdown.check(value)
        except ValueError as error:
            raise forms.ValidationError(str(error)) from error


class MarkdownEditor(forms.Textarea):
    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        live = {
            "hx-post": reverse("admin:games_game_preview", query={"field": name}),
            "hx-params": name,
            "hx-trigger": "input changed delay:400ms",
            "hx-sync": "this:replace",
            "hx-target": f"#{name}-preview",
            "data-failures": f"{name}-preview",
        }
        return format_html(
            '<div class="editor">{}<div id="{}-preview" class="preview" role="region" '
            'aria-label="Preview of {}" tabindex="0">{}</div></div>',
            super().render(name, value, {**(attrs or {}), **live}, renderer),
            name,
            name.replace("_", " "),
            preview(value or ""),
        )


def preview(text: str) -> str:
    if len(text) > settings.MAX_DOCUMENT_LENGTH:
        return "This text is over the length limit."
    return markdown.to_html(text)


class Scaled(forms.Field):
    """A decimal number that is stored as an integer."""

    def __init__(self, places: int, low: int, high: int, **kwargs: Any) -> None:
        self.places, self.low, self.high = places, low, high
        super().__init__(**kwargs)

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, int):
            return value
        places = 2 if value % 10 ** (self.places - 2) == 0 else self.places
        return figures.fixed(Fraction(value, 10**self.places), places)

    def to_python(self, value: Any) -> int:
        text = self.prepare_value(value) or ""
        figure = None if re.search(r",[0-9]{3}", text) else typed.decimal(text, "%x×")
        scaled = figure.value * 10**self.places if figure else Fraction(-1)
        if scaled.denominator != 1 or not self.low <= scaled <= self.high:
            low, high = self.prepare_value(self.low), self.prepare_value(self.high)
            raise forms.ValidationError(
                f"Enter {low} to {high}, with up to {self.places} decimals after a point."
            )
        return int(scaled)


class Limit(Amount):
    def validate(self, value: int) -> None:
        super().validate(value)
        if value > LARGEST_AMOUNT:
            raise forms.ValidationError(f"The most is {money.cash(LARGEST_AMOUNT)}.")
