"""Signing a game's maths off."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path

from games.models import Game
from games.office.base import office_page
from games.office.editor import revisions
from games.office.editor.revisions import MATHS_PERMISSION

SIGNED_FIELDS = ("engine", "rtp", "min_bet", "max_bet", "max_win", "grids")


class SignOffPages(admin.ModelAdmin[Game]):
    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.sign_off)
        return [
            path("<int:game_id>/sign-off/", view, name="games_game_sign_off"),
            *super().get_urls(),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return super().get_queryset(request).prefetch_related("sign_offs")

    @admin.display(description="Maths")
    def signed_off(self, game: Game) -> str:
        if not (standing := game.standing):
            return "Not signed off" if game.engine else ""
        return "Signed off" if standing.holds else "Changed since sign-off"

    @transaction.atomic
    def sign_off(self, request: HttpRequest, game_id: int) -> HttpResponse:
        user: Any = request.user
        if not user.has_perm(MATHS_PERMISSION):
            raise PermissionDenied
        if request.method == "POST":
            revisions.take_turn()
        game, name = (
            get_object_or_404(Game, pk=game_id),
            user.get_full_name() or user.get_username(),
        )
        if not game.engine_app:
            raise Http404

        if request.POST.get("fingerprint") == game.fingerprint:
            # Once, though both halves of a double click ask.
            _, is_new = game.sign_offs.get_or_create(name=name, fingerprint=game.fingerprint)
            if is_new:
                self.log_change(request, game, "Signed the maths off.")
            self.message_user(request, f"The maths of {game} is signed off.", messages.SUCCESS)
            return redirect(request.path)

        context = {
            "game": game,
            "name": name,
            "terms": [(revisions.label(f), revisions.written(game, f)) for f in SIGNED_FIELDS],
            "changes": _changes_since_signed(game),
            "is_stale": request.method == "POST",
            "has_signed": game.sign_offs.filter(name=name, fingerprint=game.fingerprint).exists(),
        }
        response = office_page(self, request, "game/sign_off", f"Sign off {game}", context)
        response.status_code = 409 if context["is_stale"] else 200
        return response


def _changes_since_signed(game: Game) -> list[revisions.Change]:
    if not (standing := game.standing) or standing.holds:
        return []
    before = game.history.filter(history_date__lte=standing.sign_off.signed_at)
    signed = before.order_by("-history_id").first()
    return revisions.changes(signed.instance, game, SIGNED_FIELDS) if signed else []
