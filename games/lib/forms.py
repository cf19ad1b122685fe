"""Strict forms and fields. Django's own take `٣`, `1_0`, or the last of two values for a field."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict

from accounts import money
from games.lib import numbers

LARGEST_ID = 2**63 - 1


class StrictForm(forms.Form):
    def clean(self) -> dict[str, Any]:
        if isinstance(self.data, QueryDict):
            for name, field in self.fields.items():
                repeated = len(self.data.getlist(name)) > 1
                if repeated and not getattr(field.widget, "allow_multiple_selected", False):
                    self.add_error(name, f"{self[name].label} was sent more than once.")
        return self.cleaned_data

    @property
    def reasons(self) -> dict[str, str]:
        """The first error of each wrong field."""
        return {name: str(errors[0]) for name, errors in self.errors.items()}

    @property
    def reason(self) -> str:
        return next(iter(self.reasons.values()))


class WholeNumber(forms.Field):
    """Takes "1,000", and a trailing `unit` such as "%"."""

    def __init__(self, label: str, low: int, high: int, unit: str = "", **kwargs: Any) -> None:
        self.low, self.high, self.unit = low, high, unit
        span = f"{low:,} or more" if high == LARGEST_ID else f"from {low:,} to {high:,}"
        reason = f"{label} must be a whole number, {span}."
        super().__init__(
            label=label, error_messages={"required": reason, "invalid": reason}, **kwargs
        )

    def to_python(self, value: Any) -> int | None:
        text = "" if value is None else str(value).strip()
        if not text:
            return None
        number = numbers.whole(text.removesuffix(self.unit), self.low, self.high)
        if number is None:
            raise ValidationError(self.error_messages["invalid"])
        return number


class Amount(forms.Field):
    """Typed in dollars, cleaned to millionths, and above zero."""

    default_error_messages = {"required": "Enter an amount, such as 1.50."}

    def prepare_value(self, value: Any) -> Any:
        return money.decimal(value) if isinstance(value, int) else value

    def to_python(self, value: Any) -> int | None:
        value = self.prepare_value(value)
        if value is None or not value.strip():
            return None
        try:
            amount = numbers.amount(value)
        except numbers.BadAmount as error:
            raise ValidationError(str(error)) from error
        if not amount:
            raise ValidationError(f"{self.label or 'The amount'} must be more than zero.")
        return amount


class YesNo(forms.Field):
    def to_python(self, value: Any) -> bool:
        text = (value or "").strip().lower()
        if text not in ("yes", "on", "true", "1", "no", "off", "false", "0", ""):
            raise ValidationError(f"{self.label} is either yes or no.")
        return text in ("yes", "on", "true", "1")


class OneOf(forms.ChoiceField):
    def validate(self, value: str) -> None:
        if (value or self.required) and not self.valid_value(value):
            names = ", ".join(str(name) for name, _ in self.widget.choices if name)
            raise ValidationError(f"{self.label} must be one of: {names}.")


class Parsed(forms.Field):
    """Cleaned by `parse`, whose ValueError becomes the field's error."""

    def __init__(self, parse: Callable[[str], Any], **kwargs: Any) -> None:
        self.parse = parse
        super().__init__(**kwargs)

    def to_python(self, value: Any) -> Any:
        try:
            return self.parse(value) if value and value.strip() else None
        except ValueError as error:
            raise ValidationError(str(error)) from error
