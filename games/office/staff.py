"""The staff groups and roles, the first superuser, and the sign-in form."""

import secrets
from typing import Any

from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.forms import UsernameField
from django.contrib.auth.models import Group, Permission
from django.db import transaction
from django.db.models import Q, QuerySet
from django.forms import BooleanField, ModelForm, TextInput

from accounts.models import User

FIRST_USERNAME = "admin"
_NOTES = ("view_note", "add_note", "change_note")
GROUPS = {
    "Editors": ("view_game", "add_game", "change_game", "view_demo_round", *_NOTES),
    "Reviewers": ("view_round", "view_wallet", "view_ledgerentry", *_NOTES),
}
# The permission that each box shows, and the group that usually gives it.
ROLES = {"change_game": "Editors", "change_game_maths": "", "view_round": "Reviewers"}


def has_role(user: User, role: str) -> bool:
    """Unlike `has_perm`, this ignores whether they are active or a superuser."""
    return Permission.objects.filter(Q(user=user) | Q(group__user=user), codename=role).exists()


class RolesForm(ModelForm[User]):
    """A box that is left alone changes nothing, and one that is changed leaves the others true."""

    change_game = BooleanField(label="Can edit pages", required=False)
    change_game_maths = BooleanField(label="Can change maths", required=False)
    view_round = BooleanField(label="Can review rounds", required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk:
            self.initial.update({role: has_role(self.instance, role) for role in ROLES})
        else:
            self.instance.is_staff = True

    def clean(self) -> dict[str, Any]:
        super().clean()
        data, edited = self.cleaned_data, ROLES.keys() & self.changed_data
        if edited - {"view_round"} and data["change_game_maths"] and not data["change_game"]:
            self.add_error(None, "Maths is changed on a game's form, so it needs “Can edit pages”.")
        for role in edited:
            givers = Group.objects.filter(pk__in=data.get("groups", []), permissions__codename=role)
            if not data[role] and (other := givers.exclude(pk__in=_usual_group(role)).first()):
                self.add_error(role, f"The group “{other}” gives this. See Groups, below.")
        return data

    def save_roles(self) -> None:
        user = self.instance
        for role in ROLES.keys() & self.changed_data:
            group = _usual_group(role)
            direct = Permission.objects.filter(codename__in=GROUPS.get(ROLES[role], [role]))
            if self.cleaned_data[role]:
                user.groups.add(*group)
                user.user_permissions.add(*([] if group else direct))
            else:
                user.groups.remove(*group)
                shared = _NOTES if any(self.cleaned_data[each] for each in ROLES) else ()
                user.user_permissions.remove(*direct.exclude(codename__in=shared))


def _usual_group(role: str) -> QuerySet[Group]:
    """Empty if it has been renamed, or no longer gives this role and no other."""
    named = Group.objects.filter(name=ROLES[role], permissions__codename=role)
    return named.exclude(permissions__codename__in=ROLES.keys() - {role})


class SignInForm(AdminAuthenticationForm):
    # Django does not enforce the length, and a longer name would not fit the log of failures.
    username = UsernameField(max_length=150, widget=TextInput(attrs={"autofocus": True}))


@transaction.atomic
def install_groups() -> None:
    """A group that exists keeps whatever permissions it has been given."""
    ours = Permission.objects.filter(content_type__app_label__in=("games", "accounts"))
    for name, codenames in GROUPS.items():
        group, created = Group.objects.get_or_create(name=name)
        if created:
            group.permissions.set(ours.filter(codename__in=codenames))


def create_first_admin() -> str | None:
    """The new superuser's password, or None if the site already has staff."""
    if User.objects.filter(Q(is_staff=True) | Q(username=FIRST_USERNAME)).exists():
        return None
    password = secrets.token_hex(12)
    User.objects.create_superuser(FIRST_USERNAME, password=password)
    return password
