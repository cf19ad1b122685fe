"""What the game's and the studio's editors share: long texts, a picture, and drafts.

Django's own change view validates inside its transaction, which on SQLite would stop all play
while Markdown is rendered. These views do the slow work first, and lock only to write.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.admin.helpers import AdminErrorList, AdminForm
from django.contrib.auth.mixins import UserPassesTestMixin
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.decorators import method_decorator
from django.views import View
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from games.office.base import message_once
from games.office.editor import fields, uploads
from games.office.editor.revisions import Outdated
from games.office.merging.forms import MergingForm

MOST_ATTEMPTS = 10  # one is lost only when someone else's save succeeds


class EditorForm(MergingForm):
    draft = forms.CharField(widget=forms.HiddenInput, required=False, max_length=32)  # draft.js


@method_decorator(csrf_exempt, name="dispatch")  # `post` checks the token itself
class EditorView(UserPassesTestMixin, View):
    model_admin: Any = None
    picture_field: str
    text_fields: Sequence[str]

    def get_form(self, data: QueryDict | None = None) -> Any:
        """Built on what is stored now."""
        raise NotImplementedError

    def save(self, form: Any) -> HttpResponse:
        """Raises `Outdated` if what the form was built on has changed."""
        raise NotImplementedError

    def get_context(self, form: Any) -> dict[str, Any]:
        raise NotImplementedError

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        return self.render(self.get_form())

    def post(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        response = csrf_protect(self.submit)(request)
        if response.status_code == 403:
            # The token is stale, as after signing in again in another tab. Nothing was saved.
            return self.render(self.get_form(request.POST), has_expired=True)
        return response

    def submit(self, request: HttpRequest) -> HttpResponse:
        data, upload_errors = self.store_uploads()
        for _ in range(MOST_ATTEMPTS):
            form = self.get_form(data)
            for name, error in upload_errors.items():
                form.errors.pop(name, None)  # such as a length that only the image explains
                form.add_error(name, error)
            with suppress(Outdated):
                return self.save(form) if form.is_valid() else self.form_invalid(form)
        form = self.get_form(data)
        form.add_error(None, "Not saved, because others kept saving first. Please save again.")
        return self.render(form)

    def store_uploads(self) -> tuple[QueryDict, dict[str, str]]:
        return uploads.store_posted(self.request, self.picture_field, self.text_fields)

    def form_invalid(self, form: Any) -> HttpResponse:
        return self.render(form)

    def render(self, form: Any, has_expired: bool = False) -> HttpResponse:
        """The admin's change form, with our additions from `get_context`."""
        model_admin, request = self.model_admin, self.request
        context = model_admin.admin_site.each_context(request) | self.get_context(form)
        stored = context["original"]
        admin_form = AdminForm(
            form,
            model_admin.fieldsets,
            {} if stored else model_admin.prepopulated_fields,
            model_admin.readonly_fields,
            model_admin,
        )
        context |= {
            "form": form,
            "adminform": admin_form,
            "inline_admin_formsets": [],
            "errors": AdminErrorList(form, []),
            "media": model_admin.media + admin_form.media,
            "is_popup": False,
            "has_expired": has_expired,
        }
        response: HttpResponse = model_admin.render_change_form(
            request, context, not stored, bool(stored), context.get("form_url", ""), stored
        )
        if any(form.has_error(name, fields.TOO_LONG) for name in form.errors):
            response.status_code = 413
        return response


def warn_about_texts(request: HttpRequest, saved: Any, names: Sequence[str]) -> None:
    """Say what will not show as it was meant. This also fills the public page's cache."""
    for name in names:
        for note in fields.notes(getattr(saved, name), name):
            message_once(request, messages.WARNING, note)
