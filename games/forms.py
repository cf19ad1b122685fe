"""Strict form parts. Django's own would take `٣`, `1_0` or the last of two values for a field."""

import re
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict

from accounts import money
from games import fairness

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
    """Thousands may be grouped, and its `unit` may follow it."""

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
        text = text.removesuffix(self.unit).strip()
        if re.fullmatch(r"[1-9][0-9]{0,2}([,\s][0-9]{3})+", text):
            text = re.sub(r"[,\s]", "", text)
        if re.fullmatch(r"[0-9]{1,19}", text) and self.low <= int(text) <= self.high:
            return int(text)
        raise ValidationError(self.error_messages["invalid"])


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
            amount = money.parse(value)
        except money.BadAmount as error:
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


class ClientSeed(forms.Field):
    """Never trimmed: a seed is hashed exactly as it was given."""

    def to_python(self, value: Any) -> str:
        try:
            if value:
                fairness.check_client_seed(value)
        except fairness.BadSeed as error:
            raise ValidationError(str(error)) from error
        return value or ""
