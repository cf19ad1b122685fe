"""The list of games, the layout of their form, and the addresses of their pages."""

import copy
from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.utils import flatten
from django.db import transaction
from django.db.models import F, QuerySet
from django.http import HttpRequest
from django.urls import URLPattern, path

from games.models import Game
from games.office.base import OfficeAdmin, column, message_once
from games.office.editor import fields, live_maths, revisions, sign_off, views
from games.office.editor.forms import GameForm
from games.office.editor.revisions import DATES, MATHS_FIELDS, PAGE_FIELDS, TRANSLATED_FIELDS

TEXTS_HELP = (
    "Markdown, with tables, images and $formulas$. HTML stays text. {{rtp}}, {{min_bet}}, "
    "{{max_bet}}, {{max_win}} and {{payouts}} show the present terms."
)
MATHS_HELP = "Changes need the maths permission, and apply to new rounds only."


def _tab(name: str, *rows: Any, description: str = "") -> Any:
    """A fieldset that starts a tab."""
    return name, {"fields": rows, "description": description, "classes": ["tab"]}


class GameAdmin(OfficeAdmin[Game]):
    list_display = (
        *("title", "slug", "designer", "state", column("rtp_shown", "RTP", ordering="rtp")),
        *("signed_off", "published", "position", "design_modified"),
    )
    ordering = (F("position").asc(nulls_last=True), "id")  # type: ignore[assignment]
    search_fields = ("title", "slug", "designer")
    actions = ("unpublish",)
    save_on_top = True
    prepopulated_fields = {"slug": ("title",)}
    fieldsets = (
        _tab("Page", *PAGE_FIELDS[:8]),
        _tab("Texts", "design_document", DATES, "how_it_plays", description=TEXTS_HELP),
        ("Translations", {"fields": TRANSLATED_FIELDS, "classes": ["collapse"]}),
        _tab("Look", "scene_colour", "tile_colour", "round_over_delay", "reveal_map"),
        ("Art", {"fields": tuple(fields.ART)}),
        _tab("Maths", *MATHS_FIELDS[:3], description=MATHS_HELP),
        (None, {"fields": MATHS_FIELDS[3:]}),  # after the live maths
        _tab("Sharing", "takes_notes", "demo_url"),
    )

    @admin.display(description="Maths")
    def signed_off(self, game: Game) -> str:
        if not (standing := game.standing):
            return "Not signed off" if game.engine else ""
        return "Signed off" if standing.holds else "Changed since sign-off"

    @admin.action(description="Unpublish selected games", permissions=["change"])
    def unpublish(self, request: HttpRequest, games: QuerySet[Game]) -> None:
        for pk in list(games.values_list("pk", flat=True)):
            with transaction.atomic():  # one game at a time, so that play goes on between them
                if stored := Game.objects.select_for_update(no_key=True).filter(pk=pk).first():
                    game = copy.copy(stored)
                    game.published = False
                    revisions.save(request, self, game, stored, revisions.latest_id(pk))
        message_once(request, messages.SUCCESS, "The selected games are unpublished.")

    def get_urls(self) -> list[URLPattern]:
        def route(address: str, view: Callable[..., Any], name: str, **kwargs: Any) -> URLPattern:
            return path(address, self.admin_site.admin_view(view), kwargs, f"games_game_{name}")

        game, revision = "<int:object_id>/", "<int:game_id>/history/<int:revision_id>/"
        return [
            route("", self.changelist_view, "changelist"),
            route("add/", views.add, "add", model_admin=self),
            route("preview/", views.preview, "preview"),
            route("maths/", live_maths.view, "maths", fields=GameForm.base_fields),
            route("<path:object_id>/change/", views.change, "change", model_admin=self),
            route(f"{game}variant/", views.add, "variant", model_admin=self),
            route(f"{game}history/", views.history, "history", model_admin=self),
            route(revision, views.revert, "revert", model_admin=self),
            route(f"{game}sign-off/", sign_off.sign_off, "sign_off", model_admin=self),
            route("<path:object_id>/delete/", self.delete_view, "delete"),
        ]

    def render_change_form(self, request: HttpRequest, context: Any, *args: Any, **kw: Any) -> Any:
        """Opens the tab that was asked for, unless only others have errors."""
        form, tabs = context["form"], list[dict[str, Any]]()
        for fieldset in context["adminform"]:
            if "tab" in fieldset.classes:
                tabs.append({"slug": fieldset.name.lower(), "fieldsets": [], "errors": 0})
            tabs[-1]["fieldsets"].append(fieldset)
            tabs[-1]["errors"] += len(form.errors.keys() & flatten(fieldset.fields))
        asked = "maths" if form.paste else (request.POST or request.GET).get("tab")
        opened = max(tabs, key=lambda tab: (tab["errors"] > 0, tab["slug"] == asked))
        context |= {"tabs": tabs, "open_tab": opened}
        return super().render_change_form(request, context, *args, **kw)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return super().get_queryset(request).defer(*Game.TEXTS).prefetch_related("sign_offs")

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return False  # the list has no filters

    def has_delete_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return super().has_delete_permission(request, obj) and not (obj and obj.rounds.exists())
