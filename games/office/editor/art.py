"""The game form's art: one field that holds a picture for each slot."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django import forms
from django.http import HttpRequest, QueryDict
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games import engines
from games.catalog import art
from games.engines import Engine, Sprite
from games.models import Image
from games.office.editor import uploads
from games.office.editor.fields import valid_key


class Slot(NamedTuple):
    key: str
    sprite: Sprite
    engine: Engine | None = None  # none for the backdrop, which every game has

    @property
    def input_name(self) -> str:
        return f"art-{self.key}"

    @property
    def label(self) -> str:
        return f"{self.sprite.label} ({self.engine.verbose_name})" if self.engine else "Backdrop"


def slots() -> dict[str, Slot]:
    """Every engine's, since the form's choice of engine can change before it is saved."""
    found = [Slot(art.BACKDROP.name, art.BACKDROP)]
    for engine in engines.installed():
        found += [Slot(art.slot(engine, sprite), sprite, engine) for sprite in engine.sprites]
    return {slot.key: slot for slot in found}


def store_posted(request: HttpRequest, data: QueryDict) -> str:
    """Put the key of each file that came with the form in `data`. Returns any refusals."""
    refusals = []
    for slot in slots().values():
        try:
            uploads.store_picture(request, data, slot.input_name, slot.sprite.side)
        except ValueError as error:
            refusals.append(f"{slot.label}: {error}")
    return " ".join(refusals)


class ArtInput(forms.Widget):
    needs_multipart_form = True
    use_fieldset = True
    engine = ""  # the label of the engine whose pictures show at first

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        context = {
            "slots": [(key, slot, valid_key(value.get(key))) for key, slot in slots().items()],
            "engine": self.engine,
            "attrs": attrs,
        }
        return render_to_string("admin/office/game/art.html", context)

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> dict[str, str]:
        posted = (slot for slot in slots().values() if slot.input_name in data)
        return {slot.key: data[slot.input_name] for slot in posted}

    def value_omitted_from_data(self, data: Mapping[str, Any], files: Any, name: str) -> bool:
        return False

    def id_for_label(self, id_: str) -> str:
        return ""


class ArtField(forms.Field):
    """Images' keys by slot. A slot that is not posted keeps its picture."""

    widget = ArtInput
    stored: Mapping[str, str] = {}

    def prepare_value(self, value: Any) -> Any:
        return value if isinstance(value, dict) else {}  # the add form's address can give a string

    def bound_data(self, data: Any, initial: Any) -> Any:
        return initial if self.disabled else initial | data

    def to_python(self, value: Any) -> dict[str, str]:
        return {slot: key for slot, key in {**self.stored, **value}.items() if key}

    def validate(self, value: dict[str, str]) -> None:
        for slot in slots().values():
            if (key := value.get(slot.key)) and key != self.stored.get(slot.key):
                _check(slot, key)


def _check(slot: Slot, key: str) -> None:
    size = Image.objects.filter(key=valid_key(key)).values_list("width", "height").first()
    if not size:
        raise forms.ValidationError(f"{slot.label}: That image has been deleted.")
    if max(size) > slot.sprite.side:  # a program has named an image that was uploaded elsewhere
        raise forms.ValidationError(f"{slot.label}: That image is too large. Upload its file here.")
