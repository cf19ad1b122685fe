"""The editors' form fields: Markdown with a preview, images, percentages and limits."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from django import forms
from django.conf import settings
from django.core.validators import MaxValueValidator, URLValidator
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from accounts import money
from games import engines
from games.catalog import art
from games.lib import figures, markdown
from games.lib.forms import Amount
from games.lib.markdown import placeholders
from games.models import Image
from games.rules import typed

# Far enough below 2**63 millionths that a balance cannot overflow.
LARGEST = 100_000_000 * money.DOLLAR
TOO_LONG = "too_long"
MOST_NOTES = 3


class Lines(forms.CharField):
    """Multi-line text. CRLF from browsers becomes LF, or every save would look like an edit."""

    def to_python(self, value: Any) -> str:
        return str(value or "").replace("\r\n", "\n").lstrip("\n").rstrip()

    def validate(self, value: str) -> None:
        if len(value) > (limit := settings.MAX_DOCUMENT_LENGTH):
            reason = f"This text has {len(value):,} characters, and the limit is {limit:,}."
            raise forms.ValidationError(reason, TOO_LONG)


class Document(Lines):
    """Markdown. With the `name` that its page uses, validating it fills that page's cache."""

    def __init__(self, rows: int, name: str = markdown.DESIGN, **kwargs: Any) -> None:
        self.name = name
        super().__init__(widget=MarkdownEditor({"rows": rows}), required=False, **kwargs)

    def validate(self, value: str) -> None:
        super().validate(value)
        if refusal := markdown.render(value, self.name).refusal:
            raise forms.ValidationError(refusal)


class MarkdownEditor(forms.Textarea):
    # A game's form sets these, so that the preview fills in the terms as they are typed.
    game_id = 0
    term_fields: Sequence[str] = ()
    figures: placeholders.Values = {}

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        query = {"field": name} | ({"game": str(self.game_id)} if self.term_fields else {})
        changes = [f"change from:#id_{term} delay:50ms" for term in self.term_fields]
        changes += ["click from:#drafts delay:50ms"] if changes else []  # a draft has terms too
        htmx = {
            "hx-post": reverse("admin:games_game_preview", query=query),
            "hx-params": ",".join([name, *self.term_fields]),
            "hx-trigger": ", ".join(["input changed delay:400ms", "refresh", *changes]),
            "hx-sync": "this:replace",
            "hx-target": f"#{name}-preview",
            "data-failures": f"{name}-preview",
        }
        textarea = super().render(name, value, {**(attrs or {}), **htmx}, renderer)
        context = {"name": name, "textarea": textarea, "label": name.replace("_", " ")}
        context["preview"] = preview(value or "", name, self.figures)
        return render_to_string("admin/office/editor.html", context)


def preview(text: str, field: str, values: placeholders.Values) -> str:
    """The text as the public page shows it, under any notes for the editor."""
    if len(text := Lines().to_python(text)) > settings.MAX_DOCUMENT_LENGTH:
        return "This text is over the length limit."
    rendered = markdown.render(text, text_name(field), store=False)
    html, note = rendered.filled(values), " ".join(notes(rendered))
    return format_html('<p class="editor-note">{}</p>{}', note, html) if note else html


def notes(rendered: markdown.Rendered) -> list[str]:
    keys = set(re.findall(r'<img src="/images/([0-9a-f]{32})', rendered.html))
    keys -= set(Image.objects.filter(key__in=keys).values_list("key", flat=True))
    missing = [f"There is no image at /images/{key}.webp. Upload it again." for key in sorted(keys)]
    found = [*rendered.notes, *missing]
    more = len(found) - MOST_NOTES
    return found if more < 2 else [*found[:MOST_NOTES], f"There are {more} more notes like these."]


def text_name(field: str) -> str:
    return markdown.RULES if field.startswith("how_it_plays") else markdown.DESIGN


def _is_key(value: str | None) -> bool:
    return bool(re.fullmatch(r"[0-9a-f]{32}", value or ""))


class PictureInput(forms.TextInput):
    needs_multipart_form = True

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        context = {"name": name, "key": value if _is_key(value) else ""}
        return render_to_string("admin/office/picture.html", context)

    def id_for_label(self, id_: str) -> str:
        return f"{id_}-file".removeprefix("id_")


class Picture(forms.CharField):
    """An image's key. `images.store_posted` puts it in place of a chosen file."""

    widget = PictureInput
    side = 0

    def validate(self, value: str) -> None:
        if value and not (_is_key(value) and Image.objects.filter(key=value).exists()):
            raise forms.ValidationError("That image has been deleted. Choose it again.")


class Art(Picture):
    """The picture of a thing on one engine's board, or of the backdrop, which every game has."""

    def __init__(self, sprite: engines.Sprite, engine: engines.Engine | None = None) -> None:
        label = f"{sprite.label} ({engine.verbose_name})" if engine else sprite.label
        super().__init__(label=label, help_text=sprite.help, required=False)
        self.slot = art.slot(engine, sprite) if engine else sprite.name  # its key in `Game.art`
        self.sprite, self.engine, self.side = sprite, engine, sprite.side


# Every engine's, since the form's choice of engine can change.
_SPRITES = [Art(sprite, engine) for engine in engines.installed() for sprite in engine.sprites]
ART = {f"art-{field.slot}": field for field in (Art(art.BACKDROP), *_SPRITES)}


class WebAddress(forms.URLField):
    """Optional, and only http or https."""

    default_validators = [URLValidator(["http", "https"])]

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=500, required=False, assume_scheme="https", **kwargs)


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

    def to_python(self, value: Any) -> int | None:
        if not (text := (self.prepare_value(value) or "").strip()):
            return None
        figure = None if re.search(r",[0-9]{3}", text) else typed.decimal(text, "%x×")
        scaled = figure.value * 10**self.places if figure else Fraction(-1)
        if scaled.denominator != 1 or not self.low <= scaled <= self.high:
            low, high = self.prepare_value(self.low), self.prepare_value(self.high)
            raise forms.ValidationError(
                f"Enter {low} to {high}, with up to {self.places} decimals after a point."
            )
        return int(scaled)


class Limit(Amount):
    default_validators = [MaxValueValidator(LARGEST, f"The most is {money.cash(LARGEST)}.")]
