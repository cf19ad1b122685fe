"""Managing staff. Nothing here can leave the site without someone who may do that."""

from collections.abc import Iterable
from typing import Any

from django.contrib import admin, messages
from django.contrib.auth import admin as auth_admin
from django.contrib.auth import forms
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts.models import User

_MANAGER = {"is_superuser": True, "is_staff": True, "is_active": True}


class LastSuperuser(ValidationError):
    pass


def _check_another_remains(leaving: Iterable[User]) -> None:
    # Locked, so that two superusers cannot each remove the other.
    with transaction.atomic():
        managers = User.objects.select_for_update(no_key=True).filter(**_MANAGER).order_by("pk")
        able = {user for user in managers if user.has_usable_password()}
    if able and able <= set(leaving):
        raise LastSuperuser(
            "That would leave no superuser who can sign in, so nobody could manage users. "
            "Make someone else a superuser first."
        )


class UserForm(forms.UserChangeForm):  # type: ignore[type-arg]
    def clean(self) -> dict[str, Any] | None:
        if not all(self.cleaned_data.get(name) for name in _MANAGER):
            _check_another_remains([self.instance])
        return super().clean()


class PasswordForm(forms.AdminPasswordChangeForm):  # type: ignore[type-arg]
    def clean_usable_password(self) -> str:
        usable: str = self.cleaned_data["usable_password"]
        if usable == "false":
            _check_another_remains([self.user])
        return usable


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin[User]):
    form = UserForm
    change_password_form = PasswordForm

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Both ways of deleting ask this first."""
        _check_another_remains(objs)
        return super().get_deleted_objects(objs, request)

    def delete_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return _explained(super().delete_view, request, *args, **kwargs)

    def response_action(self, request: HttpRequest, queryset: Any) -> HttpResponse:
        return _explained(super().response_action, request, queryset)


def _explained(view: Any, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
    try:
        with transaction.atomic():
            return view(request, *args, **kwargs)  # type: ignore[no-any-return]
    except LastSuperuser as refusal:
        messages.error(request, refusal.message)
        return redirect("admin:accounts_user_changelist")
