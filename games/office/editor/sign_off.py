"""Signing a game's maths off."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from games.models import Game, SignOff
from games.office.base import message_once, office_page
from games.office.editor import revisions
from games.office.editor.revisions import MATHS_PERMISSION

SIGNED_FIELDS = ("engine", "rtp", "min_bet", "max_bet", "max_win", "grids")


def sign_off(request: HttpRequest, object_id: int, model_admin: Any) -> HttpResponse:
    user: Any = request.user
    if not user.has_perm(MATHS_PERMISSION):
        raise PermissionDenied
    game = get_object_or_404(Game, pk=object_id)
    if not game.engine_app:
        raise Http404
    signature = {"name": user.get_full_name() or user.username, "fingerprint": game.fingerprint}

    if request.POST.get("fingerprint") == game.fingerprint:
        with transaction.atomic():  # locked, so that a double click signs once
            get_object_or_404(Game.objects.select_for_update(no_key=True).only("pk"), pk=game.pk)
            if game.sign_offs.get_or_create(**signature)[1]:
                model_admin.log_change(request, game, "Signed the maths off.")
        message_once(request, messages.SUCCESS, f"The maths of {game} is signed off.")
        return redirect(request.path)

    context = {
        "game": game,
        "public_name": SignOff(**signature).public_name,
        "terms": [
            (revisions.label(name), revisions.display_value(name, getattr(game, name)))
            for name in SIGNED_FIELDS
        ],
        "multipliers": _multipliers(game),
        "is_stale": request.method == "POST",
        "has_signed": game.sign_offs.filter(**signature).exists(),
    }
    return office_page(model_admin, request, "game/sign_off", f"Sign off {game}", context)


def _multipliers(game: Game) -> dict[str, list[int]]:
    """By set-up, where Play settles a round. The set-ups as typed leave the solved figure out."""
    return {
        board.name: sorted({ending.multiplier for ending in board.endings(0, game.rtp or 0)})
        for board in game.offer.boards.values()
        if not board.has_picks
    }
