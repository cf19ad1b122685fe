"""Managing staff. Nothing here can leave the site without a superuser."""

from contextlib import suppress
from typing import Any

from axes import admin as axes_admin
from django.contrib import admin, messages
from django.contrib.auth import admin as auth_admin
from django.contrib.auth import forms
from django.contrib.auth.models import Group
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts.models import User
from games.models import Game
from games.office.base import OfficeAdmin
from games.office.editor.conflicts import ConflictForm
from games.office.staff import ROLES, RolesForm, has_role

SUPERUSER = {"is_superuser": True, "is_staff": True, "is_active": True}
NAME = ("first_name", "last_name")
REVISIONS_A_STEP = 20


def _check_a_superuser_remains(leaving: User) -> None:
    able = {user for user in User.objects.filter(**SUPERUSER) if user.has_usable_password()}
    if able == {leaving}:
        raise ValidationError(
            "That would leave no superuser who can sign in, so nobody could manage users. "
            "Make someone else a superuser first."
        )


def _lock_superusers() -> None:
    """Until the transaction ends, so that two of them cannot each remove the other."""
    list(User.objects.select_for_update(no_key=True).filter(**SUPERUSER).order_by("pk"))


class AddUserForm(RolesForm, forms.UserCreationForm[User]):
    pass


class UserForm(RolesForm, ConflictForm, forms.UserChangeForm[User]):
    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if not all(data.get(name) for name in SUPERUSER):
            _check_a_superuser_remains(self.instance)
        return data


class PasswordForm(forms.AdminPasswordChangeForm):  # type: ignore[type-arg]
    def clean_usable_password(self) -> str:
        usable: str = self.cleaned_data["usable_password"]
        if usable == "false":
            _check_a_superuser_remains(self.user)
        return usable

    def save(self, commit: bool = True) -> User:
        user: User = super().save(commit=False)
        user.save(update_fields=["password"])  # the rest may have changed during the hashing
        return user


def _answer(role: str) -> Any:
    """In place of its box, for someone who may only view users."""
    label = RolesForm.base_fields[role].label
    return admin.display(lambda _, user: has_role(user, role), boolean=True, description=label)


class UserAdmin(OfficeAdmin[User], auth_admin.UserAdmin[User]):
    form = UserForm
    add_form = AddUserForm
    add_fieldsets = ((None, {"fields": ("username", *NAME, "password1", "password2", *ROLES)}),)
    fieldsets = (
        (None, {"fields": ("username", *NAME, "email", "password", *ROLES, *SUPERUSER)}),
        ("Groups and permissions", {"fields": ("groups", "user_permissions")}),
        ("Dates", {"fields": ("last_login", "date_joined")}),
    )
    change_password_form = PasswordForm
    change_game, change_game_maths, view_round = map(_answer, ROLES)

    def lock(self, request: HttpRequest, object_id: str, no_key: bool = False) -> None:
        _lock_superusers()  # always first, so that two saves cannot deadlock
        super().lock(request, object_id, no_key)

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """Django's would hash the password inside its transaction, so it only shows the form."""
        may_add = self.has_add_permission(request) and self.has_change_permission(request)
        form: Any = self.get_form(request)(request.POST)
        if request.method == "POST" and may_add and form.is_valid():
            user = form.save(commit=False)
            with suppress(IntegrityError):  # the name was just taken, as the form will say
                with transaction.atomic():
                    user.save()
                    form.save_roles()
                    self.log_addition(request, user, [{"added": {}}])
                return self.response_add(request, user)
        return super().add_view(request, *args, **kwargs)

    def save_related(self, request: HttpRequest, form: Any, *args: Any, **kwargs: Any) -> None:
        super().save_related(request, form, *args, **kwargs)
        form.save_roles()

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> Any:
        """Django's would delete in one long transaction, so it only asks for confirmation."""
        user = self.get_object(request, object_id)
        if user and self.has_delete_permission(request, user):
            try:
                _check_a_superuser_remains(user)
                if request.POST:
                    return self._delete(request, user)
            except ValidationError as error:
                messages.error(request, error.message)
                return redirect("admin:accounts_user_changelist")
        return super().delete_view(request, object_id, extra_context)

    def _delete(self, request: HttpRequest, user: User) -> HttpResponse:
        # SQLite rewrites a whole revision to clear its user, so that is done in short steps.
        theirs = Game.history.filter(history_user=user).order_by()
        while step := list(theirs.values_list("pk", flat=True)[:REVISIONS_A_STEP]):
            with transaction.atomic():
                Game.history.filter(pk__in=step).update(history_user=None)
        with transaction.atomic():
            _lock_superusers()
            _check_a_superuser_remains(user)
            self.log_deletions(request, users := User.objects.filter(pk=user.pk))
            users.delete()
        return self.response_delete(request, str(user), user.pk)


class GroupAdmin(OfficeAdmin[Group], auth_admin.GroupAdmin):
    pass


class AccessAttemptAdmin(OfficeAdmin[Any], axes_admin.AccessAttemptAdmin):
    actions = ["delete_selected", "cleanup_expired_attempts"]
    date_hierarchy = None  # type: ignore[assignment]  # Django's fails on the year 9999


class AccessLogAdmin(OfficeAdmin[Any], axes_admin.AccessLogAdmin):
    actions = ("delete_selected",)
    date_hierarchy = None  # type: ignore[assignment]
