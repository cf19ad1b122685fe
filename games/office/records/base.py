"""Read-only admins for the large tables, whose lists never count their rows."""

import uuid
from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.utils import unquote
from django.contrib.admin.views.main import PAGE_VAR, ChangeList
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html

from games.office.base import Row

LAST_PAGE = 10_000


def guest_link(guest: uuid.UUID) -> str:
    url = reverse("admin:accounts_wallet_change", args=[guest])
    return format_html('<a href="{}" title="{}">{}</a>', url, guest, guest.hex[:8])


class UncountedList(ChangeList):
    """Reads one row past the page to learn if there is another. Counting would scan the table."""

    def get_ordering(self, request: HttpRequest, queryset: Any) -> list[Any]:
        # Ignores ?o=, since any other order would have no index.
        return list(self.model_admin.get_ordering(request))

    @property
    def filter_errors(self) -> list[str]:
        """Why filters cannot be applied. Raising would have Django clear them all."""
        return [error for spec in self.filter_specs if (error := getattr(spec, "error", ""))]

    def rows_up_to(self, count: int) -> Any:
        """A queryset with the same first `count` rows. A subclass may know a quicker one."""
        return self.queryset

    def get_results(self, request: HttpRequest) -> None:
        if not request.resolver_match.url_name.endswith("changelist"):  # type: ignore[union-attr]
            return  # an export or a check shows no page, and finding one can write summaries
        self.request = request
        self.page_num = min(max(self.page_num, 1), LAST_PAGE)
        first = (self.page_num - 1) * self.list_per_page
        end = first + self.list_per_page + 1
        rows = list(self.rows_up_to(end)[first:end])
        self.result_list = rows[: self.list_per_page]
        self.result_count = self.full_result_count = len(self.result_list)
        self.show_full_result_count = self.show_admin_actions = False
        self.can_show_all = self.multi_page = False
        self.newer = self.page_num > 1 and self.get_query_string({PAGE_VAR: self.page_num - 1})
        more = len(rows) > self.list_per_page
        self.older = more and self.get_query_string({PAGE_VAR: self.page_num + 1})


class RecordAdmin(admin.ModelAdmin[Row]):
    """Unless a subclass allows it, not even a superuser can add, change or delete these rows."""

    actions = None
    sortable_by = ()
    list_per_page = 50
    show_facets = admin.ShowFacets.NEVER
    change_list_template = "admin/office/list.html"

    def has_change_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return False

    has_add_permission = has_delete_permission = has_change_permission

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django would allow any column, and ?server_seed__startswith= would spell out a live seed.
        specs: Any = self.list_filter
        return any(lookup in (getattr(f, "parameters", None) or [f.parameter_name]) for f in specs)

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return UncountedList

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        title = str(self.opts.verbose_name_plural).capitalize()
        return super().changelist_view(request, {"title": title})

    def export_list(
        self, request: HttpRequest, download: Callable[[Any, bool], HttpResponseBase]
    ) -> HttpResponseBase:
        """`download` gets the rows that the list's filters leave, and whether to add a BOM."""
        self.require_view(request)
        request.GET = query = request.GET.copy()  # type: ignore[assignment]
        has_bom = query.pop("bom", None) is not None  # the list would take it for a filter
        try:
            rows: Any = self.get_changelist_instance(request)
        except IncorrectLookupParameters:
            rows = None
        if not rows or rows.filter_errors:
            return redirect(reverse(f"admin:games_{self.opts.model_name}_changelist", query=query))
        return download(rows.queryset, has_bom)

    def require_view(self, request: HttpRequest) -> None:
        if request.method not in ("GET", "HEAD") or not self.has_view_permission(request):
            raise PermissionDenied

    def get_viewable_or_404(self, request: HttpRequest, object_id: str) -> Row:
        self.require_view(request)
        if row := self.get_object(request, unquote(object_id)):
            return row
        raise Http404
