"""The studio's identity, which only the owner changes."""

from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.models import Studio
from games.office.editor import uploads
from games.office.editor.fields import Document, Picture


class StudioForm(uploads.TakesUploads, forms.ModelForm[Studio]):
    logo = Picture(required=False, help_text="Square suits it best. It is also the site's icon.")
    about = Document(
        rows=20, label="About page", help_text="The menu links to it once it has text."
    )

    class Meta:
        model = Studio
        fields = ("name", "logo", "headline", "contact", "about")
        help_texts = {"headline": "Over the catalog. Words between *asterisks* stand out."}


class StudioAdmin(admin.ModelAdmin[Studio]):
    form = StudioForm
    change_form_template = "admin/office/editing.html"

    def has_change_permission(self, request: HttpRequest, obj: Studio | None = None) -> bool:
        return request.user.is_superuser

    has_view_permission = has_change_permission

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Studio | None = None) -> bool:
        return False

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Studio:
        return Studio.objects.first() or Studio(pk=1)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return self.change_view(request, "1")

    def changeform_view(self, request: HttpRequest, *args: Any, **kw: Any) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        if request.method == "POST":
            uploads.take_in(request, "logo", ["about"])
        return super().changeform_view(request, *args, **kw)

    def get_form(self, request: HttpRequest, *args: Any, **kw: Any) -> Any:
        form: Any = super().get_form(request, *args, **kw)  # a new class each time
        form.refused_uploads = vars(request).get("refused_uploads", {})
        return form

    def view_on_site(self, studio: Studio) -> str:
        return studio.get_absolute_url()

    def response_post_save_change(self, request: HttpRequest, obj: Studio) -> Any:
        return redirect("admin:index")
