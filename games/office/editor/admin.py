"""Adding and editing a game, and making a variant of one."""

import hashlib
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.views.main import ChangeList
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import F
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path, reverse
from django.utils import timezone
from django.views.decorators.csrf import csrf_exempt

from games.lib import markdown
from games.models import Game
from games.office.editor import old_rtps, revisions, uploads
from games.office.editor.fields import MOST_NOTES, TOO_LONG, preview
from games.office.editor.forms import GameForm
from games.office.editor.revision_views import RevisionPages
from games.office.editor.revisions import FIELDS, MATHS_FIELDS, MATHS_PERMISSION
from games.office.editor.sign_off import SignOffPages
from games.office.sharing.embedding import snippet

SAVED_DRAFTS_LISTED = 200


class GameList(ChangeList):
    def get_queryset(self, *args: Any, **kwargs: Any) -> Any:
        return super().get_queryset(*args, **kwargs).defer(*Game.TEXTS)


class GameAdmin(RevisionPages, SignOffPages):
    form = GameForm
    list_display = (
        "title",
        "slug",
        "designer",
        "state",
        "rtp_shown",
        "signed_off",
        "published",
        "position",
        "design_modified",
    )
    ordering = (F("position").asc(nulls_last=True), "id")  # type: ignore[assignment]
    search_fields = ("title", "slug", "designer")
    actions = None
    save_on_top = True
    readonly_fields = ("design_created", "design_modified")
    fieldsets = (
        (None, {"fields": ("title", "slug", "tagline", "designer", "state", "published")}),
        ("In the catalog", {"fields": ("cover", "position", "demo_url")}),
        (
            "Texts",
            {
                "description": "Markdown, with tables, images and $formulas$. HTML stays text.",
                "fields": ("how_it_plays", "design_document", readonly_fields),
            },
        ),
        ("Table", {"fields": ("scene_colour", "tile_colour", "round_over_delay")}),
        (
            "Maths",
            {
                "description": "Changes need the maths permission, and apply to new rounds only.",
                "fields": MATHS_FIELDS,
            },
        ),
        (None, {"fields": ("revision", "draft"), "classes": ("hidden",)}),
    )

    @admin.display(description="RTP", ordering="rtp")
    def rtp_shown(self, game: Game) -> str:
        return game.rtp_shown

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        patterns = [
            # It changes nothing, and must go on working after a new sign-in in another tab.
            path("preview/", guarded(csrf_exempt(self.preview)), name="games_game_preview"),
            path("<int:object_id>/variant/", guarded(self.variant), name="games_game_variant"),
            *super().get_urls(),
        ]
        for pattern in patterns:
            if pattern.name in ("games_game_add", "games_game_change", "games_game_variant"):
                # With a stale CSRF token, these are called as a GET that still has its POST data.
                vars(pattern.callback)["gives_back_text"] = True
        return patterns

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> Any:
        return GameList

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return False  # the list has no filters

    def get_prepopulated_fields(self, request: HttpRequest, obj: Game | None = None) -> Any:
        return {} if obj else {"slug": ("title",)}

    def has_delete_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return super().has_delete_permission(request, obj) and not (obj and obj.rounds.exists())

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kw: Any) -> Any:
        if "_saveasnew" in request.POST:  # Django acts on this name, offered or not
            request.POST = posted = request.POST.copy()  # type: ignore[assignment]
            del posted["_saveasnew"]
            return self.variant(request, object_id)
        if _was_deleted(request) and self.has_add_permission(request):
            request.method = "GET"  # which gives back what was posted, and saves nothing
            return self.variant(request, object_id)
        return super().change_view(request, object_id, *args, **kw)

    def variant(self, request: HttpRequest, object_id: int | str) -> HttpResponse:
        if not (original := _original(request)):
            raise Http404
        deleted = _was_deleted(request)
        title = f"Add {original} again" if deleted else f"Make a variant of {original}"
        url = reverse("admin:games_game_variant", args=[object_id])
        return self.changeform_view(request, None, url, {"title": title, "deleted": deleted})

    def changeform_view(self, request: HttpRequest, *args: Any, **kw: Any) -> HttpResponse:
        if request.method != "POST":
            return super().changeform_view(request, *args, **kw)
        if self.has_change_permission(request) or self.has_add_permission(request):
            uploads.take_in(request, "cover", Game.TEXTS)
        with transaction.atomic():
            revisions.take_turn()
            own = Game.history.filter(history_user=request.user, id__in=Game.objects.values("pk"))
            if repeated := own.filter(submission=_submission(request)).first():
                return self._saved(request, repeated.instance, repeated)
            return super().changeform_view(request, *args, **kw)

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kw: Any
    ) -> Any:
        form: Any = super().get_form(request, obj, change, **kw)  # a new class each time
        form.may_change_maths = request.user.has_perm(MATHS_PERMISSION)
        form.original = None if obj else _original(request)
        form.unsaved = request.POST if request.method == "GET" else None
        form.refused_uploads = vars(request).get("refused_uploads", {})
        return form

    def render_change_form(self, request: HttpRequest, context: Any, *args: Any, **kw: Any) -> Any:
        form = context["adminform"].form
        is_variant = form.original and not context.get("deleted")
        own = Game.history.filter(history_user=request.user).exclude(draft="")
        context |= {
            "form": form,
            "draft_key": f"draft:{request.user.pk}:{_asked_id(request)}:{bool(is_variant):d}:",
            "embedding": form.stored.takes_bets and snippet(request, form.stored),
            "stored": form.stored if form.stored.pk else None,
            "old_rtps": old_rtps.warnings(form.stored) if form.stored.pk else [],
            "saved_drafts": own.values_list("draft", flat=True)[:SAVED_DRAFTS_LISTED],
        }
        response = super().render_change_form(request, context, *args, **kw)
        if any(form.has_error(name, TOO_LONG) for name in form.errors):
            response.status_code = 413
        return response

    def save_model(self, request: HttpRequest, obj: Game, form: Any, change: bool) -> None:
        if "design_document" in form.changed_data:
            obj.design_modified = timezone.localdate()
        if change and not form.changed_data:
            return
        data = form.cleaned_data
        is_merge = change and form.latest and data["revision"] != str(form.latest.history_id)
        reason = "Merged with what was saved meanwhile" if is_merge else None
        details = {"draft": data["draft"], "submission": _submission(request)}
        vars(obj)["new_revision"] = revisions.save(obj, request.user, reason, **details)

    def response_change(self, request: HttpRequest, obj: Game, *args: Any) -> HttpResponse:
        return self._saved(request, obj, vars(obj).get("new_revision"))

    response_add = response_change  # type: ignore[assignment]

    def _saved(self, request: HttpRequest, game: Game, revision: Any) -> HttpResponse:
        if revision:
            done = "added" if revision.history_type == "+" else "changed"
            merged = f" {revision.history_change_reason}." * bool(revision.history_change_reason)
            said = f"The game “{game}” was {done} successfully.{merged}"
            self.message_user(request, said, messages.SUCCESS)
        else:
            self.message_user(request, f"There was no change to save in “{game}”.", messages.INFO)
        for name in Game.TEXTS:
            for note in markdown.render(getattr(game, name), markdown.DESIGN).notes[:MOST_NOTES]:
                self.message_user(request, note, messages.WARNING)
        self._warn_of_the_maths(request, game)
        if "_continue" in request.POST:
            return redirect("admin:games_game_change", game.pk)
        page = "add" if "_addanother" in request.POST else "changelist"
        return redirect(f"admin:games_game_{page}")

    def _warn_of_the_maths(self, request: HttpRequest, game: Game) -> None:
        original = _original(request)
        warnings = old_rtps.warnings(game, [original.rtp] if original else [])
        if "_continue" in request.POST:  # the form says the rest itself
            on_the_form = old_rtps.warnings(game)
            warnings = [each for each in warnings if each not in on_the_form]
        elif (standing := game.standing) and not standing.holds:
            warnings.append(f"The maths of “{game}” has changed since it was signed off.")
        for warning in warnings:
            self.message_user(request, warning, messages.WARNING)

    def preview(self, request: HttpRequest) -> HttpResponse:
        if not (self.has_change_permission(request) or self.has_add_permission(request)):
            raise PermissionDenied
        field = request.GET.get("field", "")
        return HttpResponse(preview(request.POST.get(field, ""), field))


def _asked_id(request: HttpRequest) -> int:
    """The game that the address names, or 0."""
    text = str(request.resolver_match and request.resolver_match.kwargs.get("object_id"))
    return int(text) if text.isdecimal() and len(text) < 19 else 0


def _original(request: HttpRequest) -> Game | None:
    """That game, or what it last was."""
    game = Game.objects.filter(pk=_asked_id(request)).first()
    revision = None if game else revisions.latest(Game(pk=_asked_id(request)))
    return revision.instance if revision else game


def _was_deleted(request: HttpRequest) -> bool:
    return not Game.objects.filter(pk=_asked_id(request)).exists() and bool(_original(request))


def _submission(request: HttpRequest) -> str:
    """The same for a repeated save of one form, and for no other."""
    sent = [request.POST.get(name) for name in (*FIELDS, "revision", "csrfmiddlewaretoken")]
    return hashlib.sha256(repr([request.path, sent]).encode()).hexdigest()
