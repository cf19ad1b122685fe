"""Storing uploaded images, and the library that lists them."""

import hashlib
from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html

from games.models import Game, Image
from games.models.image import STUDIO
from games.office.base import EditorsAdmin, column, office_page
from games.office.editor.fields import ART, Picture

COPYABLE = '<code class="copyable">{}</code>'
MARKDOWN = column("markdown", "To put it in a text", lambda text: format_html(COPYABLE, text))


def store(name: str, data: bytes, side: int = 0) -> Image:
    """Art for the table has a `side`. Raises ValueError with a reason to show the user."""
    from games.lib import pictures  # here, so that only uploads cost Pillow's memory

    picture = pictures.prepare(data, side)
    name = "".join(filter(str.isprintable, name))[-100:] or "image"
    key = hashlib.sha256(picture.data).hexdigest()[:32]
    return Image.objects.get_or_create({"name": name, **picture._asdict()}, key=key)[0]


def store_posted(
    request: HttpRequest, fields: Mapping[str, forms.Field]
) -> tuple[QueryDict, dict[str, str]]:
    """The posted form with each image replaced by its key, and any errors by field.

    Images are stored before the form is validated, so that a refused form keeps them.
    """
    data, errors = request.POST.copy(), dict[str, str]()
    for name, field in fields.items():
        if not isinstance(field, Picture):
            continue
        if data.get(f"{name}_clear"):
            data[name] = ""
        if file := request.FILES.get(f"{name}_file"):
            try:
                data[name] = store(file.name or "", file.read(), field.side).key
            except ValueError as error:
                errors[name] = str(error)
    return data, errors


class ImageAdmin(EditorsAdmin[Image]):
    list_display = ("thumbnail", "name", "size", MARKDOWN, "used_by", "created_at")
    list_display_links = ("name",)
    list_filter = (("uses", admin.EmptyFieldListFilter),)
    list_per_page = 30
    ordering = ("-id",)
    search_fields = ("name",)
    readonly_fields = ("thumbnail", "size", MARKDOWN, "used_by", "created_at")
    fields = ("name", *readonly_fields)

    @admin.display(description="Image")
    def thumbnail(self, image: Image) -> str:
        url = reverse("image-card", args=[image.key])
        return format_html('<img class="thumbnail" src="{}" alt="" loading="lazy">', url)

    def size(self, image: Image) -> str:
        return f"{image.width} × {image.height}"

    def used_by(self, image: Image) -> str:
        uses = {use.game_id: use.is_current for use in image.uses.all()}
        titles = dict(Game.objects.filter(pk__in=uses).values_list("pk", "title"))
        titles[STUDIO] = "the studio"
        names = (
            f"{titles.get(pk, 'a deleted game')}{'' if is_current else ' (an old revision)'}"
            for pk, is_current in uses.items()
        )
        return ", ".join(names) or "Nothing"

    def get_queryset(self, request: HttpRequest) -> Any:
        return super().get_queryset(request).defer("data", "card").prefetch_related("uses")

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup == "uses__isempty"

    def has_delete_permission(self, request: HttpRequest, obj: Image | None = None) -> bool:
        return super().has_delete_permission(request) and not (obj and obj.uses.exists())

    def add_view(self, request: Any, *args: Any, **kwargs: Any) -> HttpResponse:
        """The editor's script sends htmx's header to get JSON, and may name a field of `art`."""
        if not self.has_add_permission(request):
            raise PermissionDenied
        reason = "Choose a file first." if request.method == "POST" else ""
        if file := request.FILES.get("file"):
            field = ART.get(request.POST.get("art", ""))
            try:
                image = store(file.name or "", file.read(), field.side if field else 0)
            except ValueError as error:
                reason = str(error)
            else:
                if request.htmx:
                    url = image.get_absolute_url()
                    return JsonResponse({"key": image.key, "url": url, "markdown": image.markdown})
                messages.success(request, f"“{image}” was added.")
                return redirect("admin:games_image_change", image.pk)
        if reason and request.htmx:
            return HttpResponse(reason, "text/plain; charset=utf-8", 422)
        return office_page(self, request, "add_image", "Add an image", {"reason": reason})
