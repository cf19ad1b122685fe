"""The game editor: adding a game, changing one, making a variant, or adding a deleted one again."""

import hashlib
import itertools
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.csrf import csrf_exempt

from games.lib import numbers
from games.lib.forms import LARGEST_ID
from games.lib.markdown.placeholders import Values
from games.models import Game
from games.office.base import may_edit_games, message_once
from games.office.editor import (
    art,
    bench_views,
    fields,
    maths_check,
    old_rtps,
    revisions,
    tabs,
    typed_terms,
)
from games.office.editor.base import EditorView, warn_about_texts
from games.office.editor.forms import GameForm
from games.office.editor.revisions import FIELDS, Outdated, Revision
from games.office.sharing.embedding import snippet

MERGED = "Merged with what was saved meanwhile"
SAVED_DRAFTS_LISTED = 200


class GameEditor(EditorView):
    picture_field = "cover"
    text_fields = Game.TEXTS
    is_new = False  # saving adds a game; a game in the address is then the one to copy

    def setup(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        super().setup(request, *args, **kwargs)
        self.game_id = numbers.whole(str(kwargs.get("object_id")), 1, LARGEST_ID) or 0
        self.received_at = timezone.now()
        self.is_new |= "_saveasnew" in request.POST  # the admin's name for making a variant
        self.may_change: bool = self.model_admin.has_change_permission(request)

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        try:
            return super().get(request, **kwargs)
        except Http404:
            if self.is_new:
                raise
            messages.warning(request, "There is no such game.")  # as the admin's own forms do
            return redirect("admin:index")

    def test_func(self) -> bool:
        if self.is_new:
            return bool(self.model_admin.has_add_permission(self.request))
        if self.request.method == "POST":
            return self.may_change
        return bool(self.model_admin.has_view_or_change_permission(self.request))

    def get_form(self, data: QueryDict | None = None) -> GameForm:
        if data and "mend" in data:
            data = bench_views.mended(data)
        earlier_save = self.earlier_save()
        changed_id = 0 if self.is_new else self.game_id
        if earlier_save:  # it may have added the game, which this save then corrects
            changed_id = earlier_save.id
        # Read before the game, so that a save in between makes this outdated, and is not lost.
        latest_id = revisions.latest_id(changed_id)
        game = Game.objects.filter(pk=changed_id).first()
        is_copy = "object_id" in self.kwargs and (self.is_new or not game)
        original = _game_or_last_revision(self.game_id) if is_copy else None
        form = GameForm(
            data,
            instance=game or _new_game(original),
            user=self.request.user,
            latest_id=latest_id,
            original=original,
            earlier_save=earlier_save,
        )
        if self.is_new and not form.is_bound:
            form.initial |= self.model_admin.get_changeform_initial_data(self.request)
        if not (self.is_new or self.may_change):
            for field in form.fields.values():
                field.disabled = True
        return form

    @property
    def submission(self) -> str:
        """The same each time that one open form is saved. A new slug makes another new game."""
        posted = self.request.POST
        form_id = posted.get("form_id") or posted.urlencode()  # a program may send no id
        target = self.request.user.pk, self.game_id, self.is_new and posted.get("slug")
        identity = target, form_id, posted.get("revision")
        return hashlib.sha256(ascii(identity).encode()).hexdigest()

    def earlier_save(self) -> Revision:
        """The revision that this same form has already made, as when its user pressed Stop."""
        if not self.request.POST:
            return None
        saves = Game.history.filter(submission=self.submission).order_by("-history_id")
        latest = saves.first()
        return latest if latest and Game.objects.filter(pk=latest.id).exists() else None

    def store_uploads(self) -> tuple[QueryDict, dict[str, str]]:
        data, errors = super().store_uploads()
        refusals = art.store_posted(self.request, data)
        return data, errors | ({"art": refusals} if refusals else {})

    def form_invalid(self, form: GameForm) -> HttpResponse:
        if self.earlier_save() != form.earlier_save:
            raise Outdated  # a double click's other request has just taken the slug
        return self.render(form)

    def save(self, form: GameForm) -> HttpResponse:
        game, earlier = form.instance, form.earlier_save
        if form.is_trial:
            return self.render(form)
        if not (game.pk or self.is_new):  # it was deleted, and adding it again is a choice
            return self.render(form)
        # A request that the user stopped can finish after the one that corrected it.
        is_superseded = earlier and earlier.received_at > self.received_at
        if game.pk and (is_superseded or not (form.changed_data or form.conflicts)):
            return self.redirect_after(form.stored, earlier)
        if game.pk and not self.may_change:
            form.add_error(None, "This game has been added, and you may not change it.")
            return self.render(form)
        return self.redirect_after(game, self.write(form))

    def write(self, form: GameForm) -> Revision:
        game, is_added = form.instance, not form.instance.pk
        if "design_document" in form.changed_data:
            game.design_modified = timezone.localdate()
        details = {
            "draft": form.cleaned_data["draft"],
            "submission": self.submission,
            "received_at": self.received_at,
            "typed": {n: value for n, value in form.typed.items() if value != getattr(game, n)},
        }
        if is_added and form.original:
            details["inherited_rtps"] = old_rtps.ever_had(form.original)
        log = self.model_admin.log_addition if is_added else self.model_admin.log_change
        summary = self.model_admin.construct_change_message(self.request, form, [], is_added)
        with revisions.locked(game.pk, form.latest_id):
            revisions.save(game, self.request.user, MERGED if form.is_merge else None, **details)
            log(self.request, game, summary)
            return revisions.of_game(game.pk).only("history_type", "history_change_reason")[0]

    def redirect_after(self, game: Game, revision: Revision) -> HttpResponse:
        request = self.request
        if revision:
            done = "added" if revision.history_type == "+" else "changed"
            merged = f" {MERGED}." if revision.history_change_reason else ""
            text = f"The game “{game}” was {done} successfully.{merged}"
            message_once(request, messages.SUCCESS, text)
        else:
            message_once(request, messages.INFO, f"There was no change to save in “{game}”.")
        warn_about_texts(request, game, Game.TEXTS)
        if game.grids and not game.engine:
            message_once(request, messages.WARNING, maths_check.NO_ENGINE)
        if "_continue" in request.POST:  # the form shows the other warnings itself
            tab = request.POST.get("tab", "page")
            query = {} if tab == "page" else {"tab": tab[:20]}
            return redirect(reverse("admin:games_game_change", args=[game.pk], query=query))
        warnings = old_rtps.warnings(game)
        if (standing := game.standing) and not standing.holds:
            warnings.append(f"The maths of “{game}” has changed since it was signed off.")
        for warning in warnings:
            message_once(request, messages.WARNING, warning)
        page = "add" if "_addanother" in request.POST else "changelist"
        return redirect(f"admin:games_game_{page}")

    def get_context(self, form: GameForm) -> dict[str, Any]:
        user, original = self.request.user, form.original
        is_deleted = bool(original) and not Game.objects.filter(pk=self.game_id).exists()
        is_variant = bool(original) and not is_deleted
        saves = Game.history.filter(history_user=user, draft__gt="").order_by("-history_id")
        form_tabs = tabs.of_form(self.model_admin, form)
        context = bench_views.page_context(form) | {
            "tabs": form_tabs,
            "open_tab": tabs.to_open(form_tabs, (form.data or self.request.GET).get("tab")),
            "title": "Add game",
            "original": None,
            "is_deleted": is_deleted,
            "draft_key": f"draft:{user.pk}:{self.game_id}:{is_variant:d}:",
            "saved_drafts": saves.values_list("draft", flat=True)[:SAVED_DRAFTS_LISTED],
        }
        if form.is_bound and form.is_merge:
            context["latest"] = revisions.of_game(form.stored.pk).first()
        if original:
            title = f"Add {original} again" if is_deleted else f"Make a variant of {original}"
            address = reverse("admin:games_game_variant", args=[self.game_id])
            return context | {"title": title, "form_url": address}
        if self.is_new:
            return context
        game = form.stored
        return context | {
            "title": "Change game" if self.may_change else "View game",
            "subtitle": game.title,
            "original": game,
            "old_rtps": old_rtps.warnings(game),
            "embedding": game.takes_bets and snippet(self.request, game),
        }


@csrf_exempt  # it changes nothing, and must still work after a new sign-in in another tab
def preview(request: HttpRequest) -> HttpResponse:
    if not may_edit_games(request):
        raise PermissionDenied
    field = request.GET.get("field", "")
    figures: Values = {}
    if "game" in request.GET:  # the About page has no terms
        game_id = numbers.whole(request.GET["game"], 1, LARGEST_ID)
        stored = _game_or_last_revision(game_id) if game_id else _new_game(None)
        figures = typed_terms.figures(stored, request.POST, GameForm.base_fields)
    return HttpResponse(fields.preview(request.POST.get(field, ""), field, figures))


def _game_or_last_revision(game_id: int) -> Game:
    if game := Game.objects.filter(pk=game_id).first():
        return game
    if revision := revisions.of_game(game_id).first():
        return Game(pk=game_id, **{name: getattr(revision, name) for name in FIELDS})
    raise Http404


def _new_game(original: Game | None) -> Game:
    if not original:
        return Game(rtp=None)
    copied = {name: getattr(original, name) for name in FIELDS}
    return Game(**copied | {"slug": _free_slug(original), "published": False, "position": None})


def _free_slug(original: Game) -> str:
    """Its own if it has been deleted, or else one that is no game's address, new or old."""
    if not Game.objects.filter(slug=original.slug).exists():
        return original.slug
    stem = original.slug[:44]  # leaves room for a number
    taken = {
        slug
        for games in (Game.objects, Game.history.order_by())
        for slug in games.filter(slug__startswith=f"{stem}-").values_list("slug", flat=True)
    }
    return next(slug for n in itertools.count(2) if (slug := f"{stem}-{n}") not in taken)
