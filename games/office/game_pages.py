"""Editing a game, its revisions, and reverting to one."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path
from django.utils import timezone

from games import figures
from games.models import Game
from games.office import game_form, revisions
from games.office.pages import office_page
from games.office.revisions import MATHS_FIELDS, MATHS_PERMISSION, PAGE_FIELDS

REVISIONS_A_PAGE = 20


class GameAdmin(admin.ModelAdmin[Game]):
    form = game_form.GameForm
    list_display = (
        "title",
        "slug",
        "designer",
        "state",
        "rtp_shown",
        "published",
        "design_modified",
    )
    ordering = ("id",)
    actions = None
    save_as = True
    save_on_top = True
    readonly_fields = ("design_created", "design_modified")
    fieldsets = (
        (None, {"fields": ("title", "slug", "tagline", "designer", "state", "published")}),
        (
            "Texts",
            {
                "description": "Markdown, with lists and tables. HTML is shown as text.",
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
        (None, {"fields": ("revision",), "classes": ("hidden",)}),
    )

    @admin.display(description="RTP", ordering="rtp")
    def rtp_shown(self, game: Game) -> str:
        return f"{figures.rtp(game.rtp)}%"

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("preview/", guarded(self.preview), name="games_game_preview"),
            path(
                "<int:game_id>/history/<int:revision_id>/",
                guarded(self.revert),
                name="games_game_revert",
            ),
            *super().get_urls(),
        ]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return False  # the list has no filters

    def get_prepopulated_fields(self, request: HttpRequest, obj: Game | None = None) -> Any:
        return {} if obj else {"slug": ("title",)}

    def has_delete_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return super().has_delete_permission(request, obj) and not (obj and obj.rounds.exists())

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        games = super().get_queryset(request)
        # Of two saves at the same moment, the second must wait and then see the first.
        is_saving = request.method == "POST" and transaction.get_connection().in_atomic_block
        return games.select_for_update(no_key=True) if is_saving else games

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kw: Any
    ) -> Any:
        form: Any = super().get_form(request, obj, change, **kw)  # a new class each time
        form.may_change_maths = request.user.has_perm(MATHS_PERMISSION)
        if "_saveasnew" in request.POST and request.resolver_match:
            form.original = self.get_object(
                request, request.resolver_match.kwargs.get("object_id", "")
            )
        return form

    def render_change_form(self, request: HttpRequest, context: Any, *args: Any, **kw: Any) -> Any:
        response = super().render_change_form(request, context, *args, **kw)
        form = context["adminform"].form
        if any(form.has_error(name, game_form.TOO_LONG) for name in form.errors):
            response.status_code = 413
        return response

    def save_model(self, request: HttpRequest, obj: Game, form: Any, change: bool) -> None:
        if "design_document" in form.changed_data:
            obj.design_modified = timezone.localdate()
        if not change or form.has_changed():
            _save_as(request, obj)

    def preview(self, request: HttpRequest) -> HttpResponse:
        if not (self.has_change_permission(request) or self.has_add_permission(request)):
            raise PermissionDenied
        return HttpResponse(game_form.preview(request.POST.get(request.GET.get("field", ""), "")))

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
        game = get_object_or_404(self.get_queryset(request), pk=game_id)
        revision = get_object_or_404(game.history, history_id=revision_id)
        allowed = PAGE_FIELDS + (MATHS_FIELDS if request.user.has_perm(MATHS_PERMISSION) else ())
        differences = revisions.changes(game, revision.instance)
        changes = [change for change in differences if change.name in allowed]
        seen = revisions.latest_id(game)

        if request.method == "POST" and changes:
            if request.POST.get("revision") != seen:
                messages.error(request, "Someone else has just saved this game. Check again.")
            elif Game.objects.filter(slug=revision.slug).exclude(pk=game.pk).exists():
                messages.error(request, f"Another game now has the slug “{revision.slug}”.")
            else:
                if game.design_document != revision.design_document:
                    game.design_modified = timezone.localdate()
                for change in changes:
                    setattr(game, change.name, getattr(revision, change.name))
                _save_as(request, game, f"Reverted to revision {revision_id}")
                self.log_change(request, game, f"Reverted to revision {revision_id}.")
                messages.success(request, f"{game} was reverted.")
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


def _save_as(request: HttpRequest, game: Game, reason: str | None = None) -> None:
    # django-simple-history reads these two when it writes the revision.
    vars(game).update(_history_user=request.user, _change_reason=reason)
    game.save()
