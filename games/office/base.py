"""What the back office's pages share."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.contrib import admin, messages
from django.contrib.admin.utils import unquote
from django.db import transaction
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from games.lib import search
from games.office.editor.conflicts import ConflictForm

Row = TypeVar("Row", bound=Model)


def office_page(
    model_admin: admin.ModelAdmin[Any],
    request: HttpRequest,
    template: str,
    title: str,
    context: dict[str, Any],
) -> HttpResponse:
    """One of our own pages, with the admin's header and breadcrumbs."""
    frame = model_admin.admin_site.each_context(request) | {
        "opts": model_admin.opts,
        "title": title,
    }
    return TemplateResponse(request, f"admin/office/{template}.html", frame | context)


def column(name: str, heading: str, show: Callable[[Any], str] = str, **options: Any) -> Any:
    """For `list_display`: an attribute of the row, which may be None, as `show` writes it."""

    def cell(row: Any) -> str | None:
        return None if (value := getattr(row, name)) is None else show(value)

    cell.__name__ = name  # the admin makes the cell's class from this
    return admin.display(cell, description=heading, **options)


def message_once(request: HttpRequest, level: int, text: str) -> None:
    """Both requests of a double click would otherwise queue the same message."""
    queued: Any = messages.get_messages(request)
    if all(text != message.message for message in queued):
        messages.add_message(request, level, text)
    queued.used = False  # reading them must not clear them


class OfficeAdmin(admin.ModelAdmin[Row]):
    """Its search ignores accents, and its form saves only what was edited."""

    form = ConflictForm

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Row], search_term: str
    ) -> tuple[QuerySet[Row], bool]:
        if search_term:
            found = search.matching_ids(queryset, self.get_search_fields(request), search_term)
            queryset = queryset.filter(pk__in=found)
        return queryset, False

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if request.method != "POST" or not object_id:
            return super().changeform_view(request, object_id, *args, **kwargs)
        with transaction.atomic():
            self.lock(request, object_id, no_key=True)
            return super().changeform_view(request, object_id, *args, **kwargs)

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> Any:
        if request.method != "POST":
            return super().delete_view(request, object_id, extra_context)
        with transaction.atomic():
            self.lock(request, object_id)
            return super().delete_view(request, object_id, extra_context)

    def lock(self, request: HttpRequest, object_id: str, no_key: bool = False) -> None:
        """So that no other save, round or note comes between the checks and the writing."""
        if row := self.get_object(request, unquote(object_id)):
            self.model._base_manager.select_for_update(no_key=no_key).filter(pk=row.pk).exists()

    def save_model(self, request: HttpRequest, obj: Row, form: Any, change: bool) -> None:
        edited = {field.name for field in self.opts.fields} & {*form.changed_data}
        obj.save(update_fields=edited if change else None)

    def construct_change_message(
        self, request: HttpRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        if isinstance(form, ConflictForm) and not add:
            return form.change_message()
        return super().construct_change_message(request, form, formsets, add)


class EditorsAdmin(OfficeAdmin[Row]):
    """For whoever may edit games, so that no group needs a new permission after an upgrade."""

    show_facets = admin.ShowFacets.NEVER

    def has_change_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return may_edit_games(request)

    has_add_permission = has_view_permission = has_delete_permission = has_change_permission


def may_edit_games(request: HttpRequest) -> bool:
    return request.user.has_perm("games.change_game") or request.user.has_perm("games.add_game")
