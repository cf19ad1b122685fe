"""The two staff groups, the first superuser, and the sign-in form."""

import secrets

from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.forms import UsernameField
from django.contrib.auth.models import Group, Permission
from django.db import transaction
from django.db.models import Q
from django.forms import TextInput

from accounts.models import User

FIRST_USERNAME = "admin"
_NOTES = ("view_note", "add_note", "change_note")
GROUPS = {
    "Editors": ("view_game", "add_game", "change_game", "view_demo_round", *_NOTES),
    "Reviewers": ("view_round", "view_wallet", "view_ledgerentry", *_NOTES),
}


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
