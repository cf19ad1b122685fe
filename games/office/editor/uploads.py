"""Images that come with a form. They are stored first, so that a refused form keeps them."""

import base64
import binascii
import hashlib
import re
from collections.abc import Iterable
from functools import partial
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest

from games.lib import markdown
from games.models import Image
from games.office.editor.fields import Lines

MOST_EMBEDDED = 40  # in one save
# As Google Docs exports them, where a Markdown address goes. static/js/editor.js has it too.
_EMBEDDED = re.compile(r"(\]\(<?|\]: *<?)data:image/[a-z+]+;base64,([A-Za-z0-9+/=]+)")


def store(name: str, data: bytes) -> Image:
    """Raises ValueError with a reason fit to show."""
    from games.lib import pictures  # only a process that takes an upload pays Pillow's memory

    picture = pictures.prepare(data)
    name = "".join(filter(str.isprintable, name))[-100:] or "image"
    key = hashlib.sha256(picture.data).hexdigest()[:32]
    return Image.objects.get_or_create({"name": name, **picture._asdict()}, key=key)[0]


def store_file(file: UploadedFile) -> Image:
    return store(file.name or "", file.read())


def take_in(request: HttpRequest, picture: str, texts: Iterable[str]) -> None:
    """Put each image's address in its place in what was posted, and note each refusal.

    This and rendering can take seconds, so call it before the transaction that saves.
    """
    request.POST = posted = request.POST.copy()  # type: ignore[assignment]
    refusals: dict[str, str] = vars(request).setdefault("refused_uploads", {})
    if posted.get(f"{picture}_clear"):
        posted[picture] = ""
    try:
        if file := request.FILES.get(f"{picture}_file"):
            posted[picture] = store_file(file).key
    except ValueError as error:
        refusals[picture] = str(error)
    for name in (name for name in texts if name in posted):
        replace = partial(_stored_instead, refusals, name)
        posted[name] = _EMBEDDED.sub(replace, posted.get(name, ""), MOST_EMBEDDED)
        if Lines.fits(text := Lines().to_python(posted[name])):
            markdown.render(text, markdown.DESIGN)


def _stored_instead(refusals: dict[str, str], field: str, found: re.Match[str]) -> str:
    try:
        return found[1] + store("pasted image", base64.b64decode(found[2])).get_absolute_url()
    except binascii.Error:
        refusals[field] = "An image in this text is damaged or cut short."
    except ValueError as error:
        refusals[field] = f"An image in this text was refused. {error}"
    return found[0]


class TakesUploads:
    """For a form whose request has been through `take_in`."""

    refused_uploads: dict[str, str] = {}

    def full_clean(self: Any) -> None:
        super().full_clean()  # type: ignore[misc]
        for name, reason in self.refused_uploads.items() if self.is_bound else ():
            self.errors.pop(name, None)
            self.add_error(name, reason)
