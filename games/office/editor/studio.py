"""The studio's identity, which only a superuser changes."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.admin.widgets import AdminEmailInputWidget, AdminTextInputWidget
from django.db import transaction
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import URLPattern, path

from games.models import Studio
from games.office.base import OfficeAdmin, message_once
from games.office.editor.base import EditorForm, EditorView, warn_about_texts
from games.office.editor.fields import Document, Lines, Picture, WebAddress
from games.office.editor.revisions import Outdated

FIELDS = (
    *("name", "logo", "headline", "contact", "about", "privacy"),
    *("footer", "minimum_age", "help_url"),
)
SAVED_DRAFTS_LISTED = 20


class StudioForm(EditorForm):
    logo = Picture(required=False, help_text="Square suits it best. It is also the site's icon.")
    about = Document(
        rows=20, label="About page", help_text="The menu links to it once it has text."
    )
    privacy = Document(
        rows=8,
        label="Privacy page",
        help_text="Added to what the page already says of the site's data and cookies. Say who "
        "runs the site, and how long you keep backups and logs.",
    )
    footer = Lines(
        max_length=500,
        required=False,
        widget=forms.Textarea({"rows": 3}),
        help_text="Replaces the footer's words about demo credits. Addresses in it become links.",
    )
    help_url = WebAddress(
        label="Where to get help",
        help_text="The age notice links to this page of help with gambling.",
    )

    class Meta:
        model = Studio
        fields = FIELDS
        widgets = {"name": AdminTextInputWidget, "contact": AdminEmailInputWidget}
        help_texts = {
            "headline": "Over the catalog. Words between *asterisks* stand out.",
            "minimum_age": "Puts an age notice on every page and in frames. Blank for none.",
        }

    def clean(self) -> dict[str, Any]:
        super().clean()
        data = self.cleaned_data
        if data.get("minimum_age") and data.get("help_url") == "":
            self.add_error("help_url", "An age notice needs an address to link to.")
        return data


class StudioEditor(EditorView):
    picture_field = "logo"
    text_fields = ("about", "privacy")

    def test_func(self) -> bool:
        return self.request.user.is_superuser

    def get_form(self, data: QueryDict | None = None) -> StudioForm:
        form = StudioForm(data, instance=self.model_admin.get_object(self.request, "1"))
        form.session = self.request.session
        return form

    def save(self, form: StudioForm) -> HttpResponse:
        request, studio = self.request, form.instance
        change_message = self.model_admin.construct_change_message(request, form, [])
        with transaction.atomic():
            stored, _ = Studio.objects.select_for_update().get_or_create(pk=1)
            if any(getattr(stored, name) != old for name, old in form.stored_values.items()):
                raise Outdated
            studio.save()
            self.model_admin.log_change(request, studio, change_message)
        form.remember_save()
        saved = [form.cleaned_data["draft"], *request.session.get("saved_drafts", [])]
        request.session["saved_drafts"] = saved[:SAVED_DRAFTS_LISTED]
        message_once(request, messages.SUCCESS, f"The studio “{studio}” was changed successfully.")
        warn_about_texts(request, studio, self.text_fields)
        return redirect(request.path if "_continue" in request.POST else "admin:index")

    def get_context(self, form: StudioForm) -> dict[str, Any]:
        return {
            "title": "Change studio",
            "original": Studio.current(),
            "draft_key": f"draft:{self.request.user.pk}:studio:",
            "saved_drafts": self.request.session.get("saved_drafts", []),
        }


class StudioAdmin(OfficeAdmin[Studio]):
    fieldsets = ((None, {"fields": FIELDS}), (None, {"fields": ("draft",), "classes": ("hidden",)}))
    change_form_template = "admin/office/editing.html"

    def get_urls(self) -> list[URLPattern]:
        edit = self.admin_site.admin_view(StudioEditor.as_view(model_admin=self))
        return [
            path("", edit, name="games_studio_changelist"),
            path("<path:object_id>/change/", edit, name="games_studio_change"),
            *super().get_urls(),
        ]

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Studio:
        return Studio.objects.first() or Studio(pk=1)

    def has_change_permission(self, request: HttpRequest, obj: Studio | None = None) -> bool:
        return request.user.is_superuser

    has_view_permission = has_change_permission

    def has_delete_permission(self, request: HttpRequest, obj: Studio | None = None) -> bool:
        return False

    has_add_permission = has_delete_permission

    def view_on_site(self, studio: Studio) -> str:
        return studio.get_absolute_url()
