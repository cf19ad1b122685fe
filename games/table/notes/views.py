"""Takes a note from the table's panel, or from a page of its own. It changes no round."""

from typing import Any

from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import guests, limits
from accounts.guests import Guest
from games import host
from games.catalog import visits
from games.lib.htmx import HtmxRequest
from games.lib.wording import worded
from games.models import Game, Note, Round
from games.table.notes.forms import NoteForm


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def note(request: HtmxRequest, slug: str) -> HttpResponse:
    guest = guests.identify(request)
    game = visits.admit(request, Game.objects.for_table(slug) or visits.game_at(slug))
    if not game.may_leave_note:
        return _closed(request, game, guest)

    if request.method == "POST":
        response = _send(request, game, guest)
    else:
        form = NoteForm(game, guest.id, about=request.GET.get("about"))
        response = _show(request, form, guest)
    guests.remember(guest, response, lasting=host.look(guest).is_stored)
    return response


def _send(request: HtmxRequest, game: Game, guest: Guest) -> HttpResponse:
    form = NoteForm(game, guest.id, request.POST)
    if guest.is_successor:  # this comes first, since the round that it is about has gone too
        form.errors.clear()
        form.add_error(None, worded(host.Erased()))
        return _show(request, form, guest, 409)
    if not form.is_valid():
        return _show(request, form, guest, 422)
    try:
        _store(game, guest, **form.cleaned_data)
    except (limits.TooMany, host.Refused) as error:
        form.add_error(None, worded(error))
        response = _show(request, form, guest, 409)
        return error.mark(response) if isinstance(error, limits.TooMany) else response
    blank = NoteForm(game, guest.id, name=form.cleaned_data["name"])
    return _show(request, blank, guest, is_sent=True)


def _store(game: Game, guest: Guest, about: Round | None, **written: Any) -> None:
    link = game.recorded_link
    revision = game.revision_at(about.started_at if about else None)
    fields = {"game": game, "link": link, "wallet_id": guest.id, "round": about, **written}
    with transaction.atomic():
        host.lock_wallet(guest)
        if not Note.objects.repeated_by(fields):
            limits.spend("notes", guest.address)
            Note.objects.create(**fields, revision=revision, question=link.question if link else "")


def _show(
    request: HtmxRequest, form: NoteForm, guest: Guest, status: int = 200, is_sent: bool = False
) -> HttpResponse:
    game = form.game
    context = {"note": form, "game": game, "is_sent": is_sent}
    if request.htmx:
        return render(request, "notes/form.html", context, status=status)
    # With `after`, the table does not ask whether to resume the round.
    round = host.look(guest).open_round
    context["back"] = game.table_url + (f"?after={round.number}" if round else "")
    return render(request, "notes/page.html", context, status=status)


def _closed(request: HtmxRequest, game: Game, guest: Guest) -> HttpResponse:
    """It names nothing of the game, which may be a draft that this browser can no longer see."""
    if visits.holds_a_link(request, game):
        reason = gettext("Your demo link has ended, so it takes no more notes.")
    elif game.is_visible or ((last := host.look(guest).round) and last.game_id == game.pk):
        reason = gettext("This game is not taking notes.")
    else:
        raise Http404
    if request.htmx:
        return HttpResponse(reason, "text/plain; charset=utf-8", 403)
    context = {"reason": reason, "text": request.POST.get("text")}
    return render(request, "notes/closed.html", context, status=403)
