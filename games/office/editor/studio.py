"""The studio's identity. Its model has no permissions, so only a superuser changes it."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.admin.widgets import AdminEmailInputWidget, AdminTextInputWidget
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.views.decorators.csrf import csrf_exempt

from games.models import Studio
from games.office.base import OfficeAdmin, message_once
from games.office.editor import revisions, views
from games.office.editor.fields import Document, Lines, Picture, WebAddress
from games.office.editor.forms import EditorForm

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
        data = super().clean()
        if data.get("minimum_age") and data.get("help_url") == "":
            self.add_error("help_url", "An age notice needs an address to link to.")
        return data


@csrf_exempt  # `posted` checks the token
def change(request: HttpRequest, model_admin: Any, object_id: str = "") -> HttpResponse:
    if not model_admin.has_change_permission(request):
        raise PermissionDenied
    sent = views.posted(request, StudioForm)
    saved_drafts = request.session.get("saved_drafts", [])
    while True:  # again only if someone else has saved since the studio was read
        studio = model_admin.get_object(request, object_id)
        form = StudioForm(instance=studio, **sent)
        if not form.is_valid():
            key = f"draft:{request.user.pk}:studio:"
            context = {"title": "Change studio", "draft_key": key, "saved_drafts": saved_drafts}
            return views.render_form(request, model_admin, form, context)
        with transaction.atomic():
            stored, _ = Studio.objects.select_for_update().get_or_create(pk=1)
            if all(getattr(stored, name) == form.initial[name] for name in FIELDS):
                studio.save()
                model_admin.log_change(request, studio, form.change_message())
                break
    saved_drafts = [revisions.draft_id(request), *saved_drafts]
    request.session["saved_drafts"] = saved_drafts[:SAVED_DRAFTS_LISTED]
    message_once(request, messages.SUCCESS, f"The studio “{studio}” was changed successfully.")
    views.warn_about_texts(request, studio, ("about", "privacy"))
    return redirect(request.path if "_continue" in request.POST else "admin:index")


class StudioAdmin(OfficeAdmin[Studio]):
    fieldsets = ((None, {"fields": FIELDS}),)
    change_form_template = "admin/office/editing.html"

    def get_urls(self) -> list[URLPattern]:
        view, kwargs = self.admin_site.admin_view(change), {"model_admin": self}
        return [
            path("", view, kwargs, "games_studio_changelist"),
            path("<path:object_id>/change/", view, kwargs, "games_studio_change"),
            *super().get_urls(),
        ]

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Studio:
        return Studio.objects.first() or Studio(pk=1)

    def has_delete_permission(self, request: HttpRequest, obj: Studio | None = None) -> bool:
        return False

    has_add_permission = has_delete_permission

    def view_on_site(self, studio: Studio) -> str:
        return studio.get_absolute_url()
