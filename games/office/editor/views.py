"""Adding and changing a game, and its history.

Django's own change view validates inside its transaction, which on SQLite would stop all play
while Markdown is rendered. These views do the slow work first, and lock only to write.
"""

import copy
import itertools
from collections.abc import Iterable
from typing import Any

from django.contrib import messages
from django.contrib.admin.helpers import AdminErrorList, AdminForm
from django.core.exceptions import NON_FIELD_ERRORS, PermissionDenied
from django.core.paginator import Paginator
from django.forms import model_to_dict
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from games.lib import markdown, numbers
from games.lib.forms import LARGEST_ID
from games.models import Game
from games.office.base import may_edit_games, message_once, office_page
from games.office.editor import fields, images, live_maths, revisions
from games.office.editor.forms import EditorForm, GameForm
from games.office.editor.revisions import DATES, FIELDS, MATHS_FIELDS, MATHS_PERMISSION, PAGE_FIELDS
from games.office.sharing.embedding import snippet

EXPIRED = "Not saved yet: this form had expired, as it does when you sign in again. Save again."
SAVED_DRAFTS_LISTED = 200
REVISIONS_A_PAGE = 20
VARIANT = " (variant)"
LONGEST_STEM = 80 - len(VARIANT)  # a title has 80 characters


@csrf_exempt  # `posted` checks the token
def change(request: HttpRequest, object_id: str, model_admin: Any) -> HttpResponse:
    may_change = model_admin.has_change_permission(request)
    if not (may_change or (request.method != "POST" and model_admin.has_view_permission(request))):
        raise PermissionDenied
    game_id = numbers.whole(object_id, 1, LARGEST_ID) or 0
    sent = posted(request, GameForm)
    while True:  # again only if someone else has saved since the game was read
        latest_id = revisions.latest_id(game_id)
        if not (game := Game.objects.filter(pk=game_id).first()):
            if not latest_id and request.method != "POST":
                messages.warning(request, "There is no such game.")  # as the admin's own forms do
                return redirect("admin:index")
            form = _add_form(request, sent, _game_or_last_revision(game_id))
            return _render_game(request, model_admin, form)  # adding it again is a choice
        form = GameForm(instance=game, user=request.user, **(sent or _applied(request, game)))
        for field in form.fields.values():
            field.disabled |= not may_change
        if not (form.is_valid() and sent) or form.paste or form.to_confirm:
            return _render_game(request, model_admin, form)
        if revisions.save(request, model_admin, game, form.stored, latest_id):
            return _saved(request, game, "changed")


def _applied(request: HttpRequest, game: Game) -> dict[str, Any]:
    """Arguments for the form, as if the maths of the game in `?maths_of=` had been typed in."""
    if "maths_of" not in request.GET:
        return {}
    if not request.user.has_perms(["games.change_game", MATHS_PERMISSION]):
        raise PermissionDenied
    source_id = numbers.whole(request.GET["maths_of"], 1, LARGEST_ID)
    source = get_object_or_404(Game, pk=source_id, engine=game.engine)
    maths = model_to_dict(source, MATHS_FIELDS)
    return {"data": model_to_dict(game) | maths | {"maths_of": source.label}}


@csrf_exempt  # `posted` checks the token
def add(request: HttpRequest, model_admin: Any, object_id: int | None = None) -> HttpResponse:
    """With a game in the address, this adds a variant of it, or adds it again if it was deleted."""
    if not model_admin.has_add_permission(request):
        raise PermissionDenied
    original = None if object_id is None else _game_or_last_revision(object_id)
    sent = posted(request, GameForm)
    while True:  # again only if another game has just taken the slug
        form = _add_form(request, sent, original)
        if list(form.errors) == ["slug"]:  # a double click's first request may have added it
            twin = Game.objects.filter(slug=form.instance.slug).exclude(pk=object_id or 0).first()
            if twin and not revisions.changes(twin, form.instance):
                return _saved(request, twin, "added")
        if not form.is_valid() or form.paste:
            return _render_game(request, model_admin, form)
        if revisions.save(request, model_admin, form.instance):
            return _saved(request, form.instance, "added")


def _add_form(request: HttpRequest, sent: dict[str, Any], original: Game | None) -> GameForm:
    game = Game(rtp=None)
    if original:
        own: dict[str, Any] = {"slug": Game.objects.free_slug(original.slug)}
        if not original._state.adding:  # else it was deleted, and comes back as it was
            own["title"] = original.title.removesuffix(VARIANT)[:LONGEST_STEM].rstrip() + VARIANT
            own |= dict.fromkeys(DATES, timezone.localdate())
        game = Game(
            **model_to_dict(original, FIELDS) | own | {"published": False, "position": None}
        )
        if data := sent.get("data"):  # it may be the original's own form
            data.pop("published", None)
            instead = own | {"slug": data.get("variant_slug")}  # so a double click adds one game
            for name, value in instead.items():
                if instead["slug"] and data.get(name) == str(getattr(original, name)):
                    data[name] = value  # it was not typed
    initial = {name: request.GET[name] for name in request.GET if not sent}
    return GameForm(instance=game, initial=initial, user=request.user, original=original, **sent)


def _game_or_last_revision(game_id: int) -> Game:
    if game := Game.objects.filter(pk=game_id).first():
        return game
    if revision := revisions.of_game(game_id).first():
        return Game(pk=game_id, **{name: getattr(revision, name) for name in FIELDS})
    raise Http404


def _saved(request: HttpRequest, game: Game, verb: str) -> HttpResponse:
    message_once(request, messages.SUCCESS, f"The game “{game}” was {verb} successfully.")
    warn_about_texts(request, game, Game.TEXTS)
    if game.grids and not game.engine:
        message_once(request, messages.WARNING, live_maths.NO_ENGINE)
    if (pressed := _pressed(request)) == "_continue":
        tab = request.POST.get("tab", "page")
        query = {} if tab == "page" else {"tab": tab[:20]}
        return redirect(reverse("admin:games_game_change", args=[game.pk], query=query))
    if (standing := game.standing) and not standing.holds:
        warning = f"The maths of “{game}” has changed since it was signed off."
        message_once(request, messages.WARNING, warning)
    return redirect(f"admin:games_game_{'add' if pressed == '_addanother' else 'changelist'}")


def _pressed(request: HttpRequest) -> str | None:
    """Which of the Save buttons. An answer to a confirmation stands for the one that led to it."""
    if "confirmed" in request.POST or "variant_slug" in request.POST:
        return request.POST.get("pressed")
    return next((name for name in ("_continue", "_addanother") if name in request.POST), None)


def _render_game(request: HttpRequest, model_admin: Any, form: GameForm) -> HttpResponse:
    game, original = form.stored, form.original
    saves = Game.history.filter(history_user=request.user, draft__gt="").order_by("-history_id")
    is_variant = original is not None and not original._state.adding
    context = live_maths.page_context(form) | {
        "title": "Add game",
        "is_deleted": original and not is_variant,
        "draft_key": f"draft:{request.user.pk}:{(original or game).pk or 0}:{is_variant:d}:",
        "saved_drafts": saves.values_list("draft", flat=True)[:SAVED_DRAFTS_LISTED],
    }
    if original:
        title = "Make a variant of {}" if is_variant else "Add {} again"
        context["title"] = title.format(original)
        context["form_url"] = reverse("admin:games_game_variant", args=[original.pk])
    elif game.pk:
        others = Game.objects.filter(engine=game.engine).exclude(pk=game.pk).only("title", "slug")
        context |= {
            "title": "Change game" if model_admin.has_change_permission(request) else "View game",
            "subtitle": game.title,
            "embedding": game.takes_bets and snippet(request, game),
            "same_engine": game.engine and others.order_by("-published", "id"),
            "pressed": _pressed(request),
            "variant_slug": form.to_confirm and Game.objects.free_slug(game.slug),
        }
    return render_form(request, model_admin, form, context)


@csrf_exempt  # it changes nothing, and must still work after a new sign-in in another tab
def preview(request: HttpRequest) -> HttpResponse:
    if not may_edit_games(request):
        raise PermissionDenied
    field, figures = request.GET.get("field", ""), None
    if "game" in request.GET:  # the About page has no terms
        game_id = numbers.whole(request.GET["game"], 1, LARGEST_ID)
        stored = _game_or_last_revision(game_id) if game_id else Game(rtp=None)
        figures = live_maths.preview_figures(stored, request.POST, GameForm.base_fields)
    return HttpResponse(fields.preview(request.POST.get(field, ""), field, figures or {}))


def history(request: HttpRequest, object_id: int, model_admin: Any) -> HttpResponse:
    if not model_admin.has_view_permission(request):
        raise PermissionDenied
    game = get_object_or_404(Game, pk=object_id)
    every = revisions.of_game(game.pk).select_related("history_user")
    page = Paginator(every, REVISIONS_A_PAGE).get_page(request.GET.get("page"))
    older = [*list(page)[1:], *every[page.end_index() : page.end_index() + 1]]
    entries = [
        (revision, before and revisions.changes(before, revision))
        for revision, before in itertools.zip_longest(page, older)
    ]
    context = {"game": game, "page": page, "entries": entries}
    return office_page(model_admin, request, "game/revisions", f"Revisions of {game}", context)


def revert(request: HttpRequest, game_id: int, revision_id: int, model_admin: Any) -> HttpResponse:
    """simple-history's own would get round the maths permission."""
    if not model_admin.has_change_permission(request):
        raise PermissionDenied
    latest_id = revisions.latest_id(game_id)
    game = get_object_or_404(Game, pk=game_id)
    revision = get_object_or_404(revisions.of_game(game.pk), history_id=revision_id)
    allowed = FIELDS if request.user.has_perm(MATHS_PERMISSION) else PAGE_FIELDS
    changes = revisions.changes(game, revision, allowed)

    if request.method == "POST":
        if changes and request.POST.get("revision") != str(latest_id):
            messages.error(request, "Someone else has just saved this game. Check again.")
        elif Game.objects.filter(slug=revision.slug).exclude(pk=game.pk).exists():
            messages.error(request, f"Another game now has the slug “{revision.slug}”.")
        elif other := game.redirected_to(revision.slug):
            messages.error(request, f"The slug “{revision.slug}” now leads to {other.label}.")
        else:
            reverted, reason = copy.copy(game), f"Reverted to revision {revision_id}"
            for name in allowed:
                setattr(reverted, name, getattr(revision, name))
            if not revisions.save(request, model_admin, reverted, game, latest_id, reason):
                return revert(request, game_id, revision_id, model_admin)  # start again
            message_once(request, messages.SUCCESS, f"{reverted} was reverted.")
            warn_about_texts(request, reverted, Game.TEXTS)
            return redirect("admin:games_game_change", game.pk)

    kept = revisions.changes(game, revision, (name for name in FIELDS if name not in allowed))
    context = {"revision": revision, "changes": changes, "kept": kept, "latest_id": latest_id}
    return office_page(model_admin, request, "game/revert", f"Revert {game}", context)


# The studio's form uses the rest too.


def posted(request: HttpRequest, form: type[EditorForm]) -> dict[str, Any]:
    """Arguments for the form: any data, with its images stored, and any reasons to refuse it."""
    if request.method != "POST":
        return {}
    if csrf_protect(lambda request: HttpResponse())(request).status_code != 200:
        # The usual 403 would lose what was typed.
        return {"data": request.POST.copy(), "refusals": {NON_FIELD_ERRORS: EXPIRED}}
    data, refusals = images.store_posted(request, form.base_fields)
    return {"data": data, "refusals": refusals}


def render_form(
    request: HttpRequest, model_admin: Any, form: EditorForm, extra: dict[str, Any]
) -> HttpResponse:
    """The admin's change form."""
    stored = form.stored if form.stored.pk else None
    prepopulated = {} if stored else model_admin.prepopulated_fields
    admin_form = AdminForm(form, model_admin.fieldsets, prepopulated, (), model_admin)
    context = model_admin.admin_site.each_context(request) | {
        "form": form,
        "original": stored,
        "adminform": admin_form,
        "inline_admin_formsets": [],
        "errors": AdminErrorList(form, []),
        "media": model_admin.media + admin_form.media,
        "is_popup": False,
    }
    response: HttpResponse = model_admin.render_change_form(
        request, context | extra, not stored, bool(stored), extra.get("form_url", ""), stored
    )
    if any(form.has_error(name, fields.TOO_LONG) for name in form.errors):
        response.status_code = 413
    return response


def warn_about_texts(request: HttpRequest, saved: Any, names: Iterable[str]) -> None:
    """Say what will not show as it was meant. This also fills the public page's cache."""
    for name in names:
        for note in fields.notes(markdown.render(getattr(saved, name), fields.text_name(name))):
            message_once(request, messages.WARNING, note)
