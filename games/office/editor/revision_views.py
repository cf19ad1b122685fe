"""A game's list of revisions, and reverting to one."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path
from django.utils import timezone

from games.models import Game
from games.office.base import office_page
from games.office.editor import revisions
from games.office.editor.revisions import FIELDS, MATHS_PERMISSION, PAGE_FIELDS

REVISIONS_A_PAGE = 20


class RevisionPages(admin.ModelAdmin[Game]):
    def get_urls(self) -> list[URLPattern]:
        revert = self.admin_site.admin_view(self.revert)
        return [
            path("<int:game_id>/history/<int:revision_id>/", revert, name="games_game_revert"),
            *super().get_urls(),
        ]

    def message_user(self, request: HttpRequest, message: Any, *args: Any, **kw: Any) -> None:
        """Once, though both halves of a double click say it."""
        waiting: Any = messages.get_messages(request)
        if all(str(message) != each.message for each in waiting):
            super().message_user(request, message, *args, **kw)
        waiting.used = False

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> Any:
        if not self.has_view_permission(request):
            raise PermissionDenied
        game = self.get_object(request, unquote(object_id))
        if not game:
            raise Http404
        history = game.history.select_related("history_user").order_by("-history_id")
        page = Paginator(history, REVISIONS_A_PAGE).get_page(request.GET.get("page"))
        entries = []
        for revision in page:
            before = history.filter(history_id__lt=revision.history_id).first()
            changes = revisions.changes(before.instance, revision.instance) if before else None
            entries.append((revision, changes))
        context = {"game": game, "page": page, "entries": entries}
        context["may_revert"] = self.has_change_permission(request)
        return office_page(self, request, "game/revisions", f"Revisions of {game}", context)

    @transaction.atomic
    def revert(self, request: HttpRequest, game_id: int, revision_id: int) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        if request.method == "POST":
            revisions.take_turn()
        game = get_object_or_404(Game, pk=game_id)
        revision = get_object_or_404(game.history, history_id=revision_id)
        allowed = FIELDS if request.user.has_perm(MATHS_PERMISSION) else PAGE_FIELDS
        differences = revisions.changes(game, revision.instance)
        changes = [change for change in differences if change.name in allowed]
        seen = str(revisions.latest(game).history_id)

        if request.method == "POST":
            if changes and request.POST.get("revision") != seen:
                messages.error(request, "Someone else has just saved this game. Check again.")
            elif Game.objects.filter(slug=revision.slug).exclude(pk=game.pk).exists():
                messages.error(request, f"Another game now has the slug “{revision.slug}”.")
            else:
                if changes:  # none are left for the second half of a double click
                    self._go_back(request, game, revision, changes)
                self.message_user(request, f"{game} was reverted.", messages.SUCCESS)
                return redirect("admin:games_game_change", game.pk)

        kept = [change.label for change in differences if change.name not in allowed]
        context = {
            "game": game,
            "revision": revision,
            "changes": changes,
            "kept": kept,
            "seen": seen,
        }
        return office_page(self, request, "game/revert", f"Revert {game}", context)

    def _go_back(
        self, request: HttpRequest, game: Game, revision: Any, changes: list[revisions.Change]
    ) -> None:
        if game.design_document != revision.design_document:
            game.design_modified = timezone.localdate()
        for change in changes:
            setattr(game, change.name, getattr(revision, change.name))
        reason = f"Reverted to revision {revision.history_id}"
        revisions.save(game, request.user, reason)
        self.log_change(request, game, f"{reason}.")
