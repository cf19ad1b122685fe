"""The one place that decides which rounds a member of staff may read."""

from typing import Any

from django.db.models import QuerySet

from games.models import Round


def reads_all(user: Any) -> bool:
    return bool(user.is_staff and user.has_perm("games.view_round"))


def reads_demos(user: Any) -> bool:
    """The rounds played through demo links, without their guests' balances."""
    return reads_all(user) or bool(user.is_staff and user.has_perm("games.view_demo_round"))


def rounds_for(user: Any) -> QuerySet[Round]:
    if reads_all(user):
        return Round.objects.all()
    return Round.objects.filter(link__isnull=False) if reads_demos(user) else Round.objects.none()
