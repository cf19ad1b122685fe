"""Strict forms and fields. Django's own take `٣`, `1_0`, or the last of two values for a field."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from accounts import locales, money
from games.lib import numbers, wording
from games.lib.wording import worded

LARGEST_ID = 2**63 - 1
_SWAPPED_MARKS = str.maketrans(".,", ",.")


class StrictForm(forms.Form):
    def clean(self) -> dict[str, Any]:
        if isinstance(self.data, QueryDict):
            for name, field in self.fields.items():
                repeated = len(self.data.getlist(name)) > 1
                if repeated and not getattr(field.widget, "allow_multiple_selected", False):
                    label = worded(self[name].label)
                    self.add_error(name, _("%(label)s was sent more than once.") % {"label": label})
        return self.cleaned_data

    @property
    def reasons(self) -> dict[str, str]:
        """The first error of each wrong field."""
        return {name: str(errors[0]) for name, errors in self.errors.items()}

    @property
    def reason(self) -> str:
        return next(iter(self.reasons.values()))


def _not_whole(label: StrOrPromise, low: int, high: int) -> str:
    values = {"label": worded(label), "low": wording.grouped(low), "high": wording.grouped(high)}
    if high == LARGEST_ID:
        return _("%(label)s must be a whole number, %(low)s or more.") % values
    return _("%(label)s must be a whole number, from %(low)s to %(high)s.") % values


_not_whole_lazy = lazy(_not_whole, str)


class WholeNumber(forms.Field):
    """Takes "1,000", and a trailing `unit` such as "%"."""

    def __init__(
        self, label: StrOrPromise, low: int, high: int, unit: str = "", **kwargs: Any
    ) -> None:
        self.low, self.high, self.unit = low, high, unit
        reason = _not_whole_lazy(label, low, high)
        super().__init__(
            label=label, error_messages={"required": reason, "invalid": reason}, **kwargs
        )

    def to_python(self, value: Any) -> int | None:
        text = "" if value is None else str(value).strip()
        if not text:
            return None
        if locales.notation().decimal_mark == ",":
            text = text.translate(_SWAPPED_MARKS)
        number = numbers.whole(text.removesuffix(self.unit), self.low, self.high)
        if number is None:
            raise ValidationError(self.error_messages["invalid"])
        return number


class Amount(forms.Field):
    """Typed in credits, cleaned to millionths, and above zero."""

    default_error_messages = {"required": gettext_lazy("Enter an amount, such as 1.50.")}

    def prepare_value(self, value: Any) -> Any:
        return money.typed(value) if isinstance(value, int) else value

    def to_python(self, value: Any) -> int | None:
        value = self.prepare_value(value)
        if value is None or not value.strip():
            return None
        try:
            amount = wording.read_amount(value)
        except numbers.BadAmount as error:
            raise ValidationError(worded(error)) from error
        if not amount:
            label = self.label or _("The amount")
            raise ValidationError(_("%(label)s must be more than zero.") % {"label": label})
        return amount


class YesNo(forms.Field):
    def to_python(self, value: Any) -> bool:
        text = (value or "").strip().lower()
        if text not in ("yes", "on", "true", "1", "no", "off", "false", "0", ""):
            raise ValidationError(_("%(label)s is either yes or no.") % {"label": self.label})
        return text in ("yes", "on", "true", "1")


class OneOf(forms.ChoiceField):
    def validate(self, value: str) -> None:
        if (value or self.required) and not self.valid_value(value):
            names = ", ".join(str(name) for name, _ in self.widget.choices if name)
            values = {"label": self.label, "options": names}
            raise ValidationError(_("%(label)s must be one of: %(options)s.") % values)


class Parsed(forms.Field):
    """Cleaned by `parse`, whose ValueError becomes the field's error."""

    def __init__(self, parse: Callable[[str], Any], **kwargs: Any) -> None:
        self.parse = parse
        super().__init__(**kwargs)

    def to_python(self, value: Any) -> Any:
        try:
            return self.parse(value) if value and value.strip() else None
        except ValueError as error:
            raise ValidationError(worded(error)) from error
