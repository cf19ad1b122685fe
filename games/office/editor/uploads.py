"""Images that come with a form. They are stored first, so that a refused form keeps them."""

import base64
import binascii
import hashlib
import re
from collections.abc import Iterable
from functools import partial

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, QueryDict

from games.models import Image

MOST_EMBEDDED = 40  # in one save
# An image as Google Docs exports it: a data address. The editor's script has the same pattern.
_EMBEDDED = re.compile(r"(\]\(<?|\]: *<?)data:image/[a-z+]+;base64,([A-Za-z0-9+/=]+)")


def store(name: str, data: bytes, side: int = 0) -> Image:
    """Art for the table has a `side`. Raises ValueError with a reason to show the user."""
    from games.lib import pictures  # here, so that only uploads cost Pillow's memory

    picture = pictures.prepare(data, side)
    name = "".join(filter(str.isprintable, name))[-100:] or "image"
    key = hashlib.sha256(picture.data).hexdigest()[:32]
    return Image.objects.get_or_create({"name": name, **picture._asdict()}, key=key)[0]


def store_file(file: UploadedFile, side: int = 0) -> Image:
    return store(file.name or "", file.read(), side)


def store_picture(request: HttpRequest, data: QueryDict, name: str, side: int = 0) -> None:
    """Apply a picture field's file, or its "Remove it", to its key in `data`."""
    if data.get(f"{name}_clear"):
        data[name] = ""
    if file := request.FILES.get(f"{name}_file"):
        data[name] = store_file(file, side).key


def store_posted(
    request: HttpRequest, picture: str, texts: Iterable[str]
) -> tuple[QueryDict, dict[str, str]]:
    """The posted form with each image replaced by its key or address, and any errors by field."""
    data, errors = request.POST.copy(), dict[str, str]()
    try:
        store_picture(request, data, picture)
    except ValueError as error:
        errors[picture] = str(error)
    for name in (name for name in texts if name in data):
        replace = partial(_store_embedded, errors, name)
        data[name] = _EMBEDDED.sub(replace, data.get(name, ""), MOST_EMBEDDED)
    return data, errors


def _store_embedded(errors: dict[str, str], field: str, found: re.Match[str]) -> str:
    try:
        return found[1] + store("pasted image", base64.b64decode(found[2])).get_absolute_url()
    except binascii.Error:
        errors[field] = "An image in this text is damaged or cut short."
    except ValueError as error:
        errors[field] = f"An image in this text was refused. {error}"
    return found[0]
