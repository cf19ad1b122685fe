"""A game's list of revisions, and reverting to one."""

from itertools import zip_longest

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone

from games.models import Game
from games.office.base import message_once, office_page
from games.office.editor import revisions
from games.office.editor.base import warn_about_texts
from games.office.editor.revisions import FIELDS, MATHS_PERMISSION, PAGE_FIELDS, Revision

REVISIONS_A_PAGE = 20


def history(
    request: HttpRequest, object_id: int, model_admin: admin.ModelAdmin[Game]
) -> HttpResponse:
    if not model_admin.has_view_permission(request):
        raise PermissionDenied
    game = get_object_or_404(Game, pk=object_id)
    every = revisions.of_game(game.pk).select_related("history_user")
    page = Paginator(every, REVISIONS_A_PAGE).get_page(request.GET.get("page"))
    shown = list(page)
    older = [*shown[1:], *every[page.end_index() : page.end_index() + 1]]
    context = {
        "game": game,
        "page": page,
        "entries": [
            (revision, before and revisions.changes(before, revision), _as_typed(revision))
            for revision, before in zip_longest(shown, older)
        ],
        "may_revert": model_admin.has_change_permission(request),
    }
    return office_page(model_admin, request, "game/revisions", f"Revisions of {game}", context)


def _as_typed(revision: Revision) -> list[tuple[str, str]]:
    """What its author sent, where a merge saved something else."""
    is_merge = bool(revision.history_change_reason and revision.typed)
    typed = revision.typed if is_merge else {}
    return [(revisions.label(n), revisions.display_value(n, value)) for n, value in typed.items()]


def revert(
    request: HttpRequest, object_id: int, revision_id: int, model_admin: admin.ModelAdmin[Game]
) -> HttpResponse:
    if not model_admin.has_change_permission(request):
        raise PermissionDenied
    latest_id = revisions.latest_id(object_id)
    game = get_object_or_404(Game, pk=object_id)
    revision = get_object_or_404(revisions.of_game(game.pk), history_id=revision_id)
    allowed = FIELDS if request.user.has_perm(MATHS_PERMISSION) else PAGE_FIELDS
    differences = revisions.changes(game, revision)
    changes = [change for change in differences if change.name in allowed]

    if request.method == "POST":
        if changes and request.POST.get("revision") != str(latest_id):
            messages.error(request, "Someone else has just saved this game. Check again.")
        elif Game.objects.filter(slug=revision.slug).exclude(pk=game.pk).exists():
            messages.error(request, f"Another game now has the slug “{revision.slug}”.")
        elif other := game.redirected_to(revision.slug):
            messages.error(request, f"The slug “{revision.slug}” now leads to {other.label}.")
        else:
            if game.design_document != revision.design_document:
                game.design_modified = timezone.localdate()
            for change in changes:
                setattr(game, change.name, getattr(revision, change.name))
            reason = f"Reverted to revision {revision_id}"
            try:
                if changes:  # a double click's second request finds none left
                    with revisions.locked(game.pk, latest_id):
                        revisions.save(game, request.user, reason)
                        model_admin.log_change(request, game, f"{reason}.")
            except revisions.Outdated:
                return revert(request, object_id, revision_id, model_admin)  # start again
            message_once(request, messages.SUCCESS, f"{game} was reverted.")
            warn_about_texts(request, game, Game.TEXTS)
            return redirect("admin:games_game_change", game.pk)

    context = {
        "game": game,
        "revision": revision,
        "changes": changes,
        "kept": [change.label for change in differences if change.name not in allowed],
        "latest_id": latest_id,
    }
    return office_page(model_admin, request, "game/revert", f"Revert {game}", context)
