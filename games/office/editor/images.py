"""The library of uploaded images, and the two views that the Markdown editor's script calls."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.views.decorators.http import require_POST

from games.models import Game, Image
from games.models.image import STUDIO
from games.office.base import EditorsAdmin, office_page
from games.office.editor import art, uploads


class UseFilter(admin.SimpleListFilter):
    title = "use"
    parameter_name = "use"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("none", "Unused")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Image]) -> QuerySet[Image]:
        return queryset.filter(uses=None) if self.value() == "none" else queryset


class ImageAdmin(EditorsAdmin[Image]):
    list_display = ("thumbnail", "name", "size", "markdown_shown", "used_by", "created_at")
    list_display_links = ("name",)
    list_filter = (UseFilter,)
    list_per_page = 30
    ordering = ("-id",)
    search_fields = ("name",)
    readonly_fields = ("picture", "size", "markdown_shown", "used_by", "created_at")
    fields = ("name", *readonly_fields)

    @admin.display(description="Image")
    def thumbnail(self, image: Image) -> str:
        url = reverse("image-card", args=[image.key])
        return format_html('<img class="thumbnail" src="{}" alt="" loading="lazy">', url)

    @admin.display(description="Image")
    def picture(self, image: Image) -> str:
        return format_html('<img class="picture" src="{}" alt="">', image.get_absolute_url())

    @admin.display(description="Size")
    def size(self, image: Image) -> str:
        return f"{image.width} × {image.height}"

    @admin.display(description="To put it in a text")
    def markdown_shown(self, image: Image) -> str:
        return format_html('<code class="copyable">{}</code>', image.markdown)

    @admin.display(description="Used by")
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
        return lookup == UseFilter.parameter_name

    def has_delete_permission(self, request: HttpRequest, obj: Image | None = None) -> bool:
        return super().has_delete_permission(request) and not (obj and obj.uses.exists())

    def get_urls(self) -> list[URLPattern]:
        staff_only = self.admin_site.admin_view
        return [
            path("upload/", staff_only(self.upload), name="games_image_upload"),
            path("paste/", staff_only(require_POST(self.paste)), name="games_image_paste"),
            *super().get_urls(),
        ]

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        reason = ""
        if request.method == "POST":
            image, reason = self._store_upload(request)
            if image:
                messages.success(request, f"“{image}” was added.")
                return redirect("admin:games_image_change", image.pk)
        elif not self.has_add_permission(request):
            raise PermissionDenied
        return office_page(self, request, "add_image", "Add an image", {"reason": reason})

    def upload(self, request: HttpRequest) -> HttpResponse:
        """Store one image, and answer with its address as JSON."""
        if request.method != "POST":
            return self.add_view(request)
        image, reason = self._store_upload(request)
        if not image:
            return HttpResponse(reason, "text/plain; charset=utf-8", 422)
        url = image.get_absolute_url()
        return JsonResponse({"key": image.key, "url": url, "markdown": image.markdown})

    def paste(self, request: HttpRequest) -> HttpResponse:
        """Convert the clipboard's `html` and `text`. An empty answer means "keep the text"."""
        from games.office.editor import clipboard  # only a process that needs it pays its memory

        if not self.has_add_permission(request):
            raise PermissionDenied
        html, text = request.POST.get("html", ""), request.POST.get("text", "")
        try:
            return JsonResponse({"markdown": clipboard.to_markdown(html, text)})
        except ValueError as error:
            return HttpResponse(str(error), "text/plain; charset=utf-8", 422)

    def _store_upload(self, request: HttpRequest) -> tuple[Image | None, str]:
        if not self.has_add_permission(request):
            raise PermissionDenied
        try:
            file = request.FILES.get("file")
            slot = art.slots().get(request.POST.get("art", ""))
            side = slot.sprite.side if slot else 0
            return (uploads.store_file(file, side), "") if file else (None, "Choose a file first.")
        except ValueError as error:
            return None, str(error)
