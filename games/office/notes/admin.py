"""The list of notes, one note beside its round, adding one, and marking one done."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.db.models import F, Prefetch, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path, reverse
from django.utils.http import url_has_allowed_host_and_scheme

from games.history import access
from games.lib.batches import in_batches
from games.lib.downloads import CHUNK, csv_download
from games.models import DemoLink, Game, Note
from games.office.base import message_once, office_page
from games.office.notes.forms import StaffNoteForm
from games.office.records.base import RecordAdmin
from games.office.records.filters import DoneFilter, GameFilter, LinkFilter, RatingFilter
from games.office.records.rounds import review

COLUMNS = (
    *("id", "created_at", "game", "revision", "link", "link_label", "question"),
    *("guest", "round", "from", "name", "rating", "text", "done"),
)


class NoteAdmin(RecordAdmin[Note]):
    """Nobody can edit a note's words. With the permission, one can be deleted."""

    list_filter = (DoneFilter, GameFilter, LinkFilter, RatingFilter)
    list_per_page = 30
    ordering = ("-id",)
    change_list_template = "admin/office/note/list.html"

    has_add_permission = admin.ModelAdmin.has_add_permission  # type: ignore[assignment]
    has_change_permission = admin.ModelAdmin.has_change_permission
    has_delete_permission = admin.ModelAdmin.has_delete_permission

    def get_urls(self) -> list[URLPattern]:
        protect = self.admin_site.admin_view
        return [
            path("export.csv", protect(self.export), name="games_note_export"),
            path("<int:note_id>/done/", protect(self.mark), name="games_note_done"),
            *super().get_urls(),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Note]:
        games = Prefetch("game", Game.objects.only("title", "slug"))
        rounds = Prefetch("round", access.rounds_for(request.user).only("pk"), "readable_round")
        return super().get_queryset(request).prefetch_related(games, "link", rounds)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        response: Any = super().changelist_view(request)
        if notes := (getattr(response, "context_data", None) or {}).get("cl"):
            chosen = dict(spec.choice for spec in notes.filter_specs if spec.choice)
            for model, column in ((Game, "game_id"), (DemoLink, "link_id")):
                if column in chosen:
                    response.context_data["rated"] = model.objects.get(pk=chosen[column])
        return response  # type: ignore[no-any-return]

    def change_view(self, request: Any, object_id: str, *args: Any, **kw: Any) -> HttpResponse:
        note: Any = self.get_viewable_or_404(request, object_id)
        context: dict[str, Any] = {}
        if round := access.rounds_for(request.user).filter(pk=note.round_id).first():
            context = review(request, round)
            if request.htmx:
                return render(request, "history/replay.html", context)
        form = StaffNoteForm(request.user, initial={"game": note.game_id, "answers": note.pk})
        context |= {"note": note, "form": form}
        return office_page(self, request, "note/note", str(note), context)

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        data = request.POST if request.method == "POST" else None
        form = StaffNoteForm(request.user, data, initial={"game": request.GET.get("game")})
        if not form.is_valid():
            context = {"form": form, "round": form.is_bound and form.cleaned_data.get("round")}
            return office_page(self, request, "note/add", "Add a note", context)
        note = form.save(request.user.get_username())
        message_once(request, messages.SUCCESS, "Your note was added.")
        if form.cleaned_data["round"]:
            return redirect("admin:games_round_change", note.round_id)
        if not self.has_view_permission(request):
            return redirect("admin:index")
        return redirect(reverse("admin:games_note_changelist", query={"game": note.game_id}))

    def mark(self, request: HttpRequest, note_id: int) -> HttpResponse:
        """The form says which it wants, so sending it twice does not undo it."""
        if not self.has_change_permission(request):
            raise PermissionDenied
        if request.method != "POST":  # as after signing in again
            return redirect("admin:games_note_change", note_id)
        note, done = get_object_or_404(Note, pk=note_id), request.POST.get("done")
        if done not in ("yes", "no"):
            raise BadRequest("“done” is either yes or no.")
        standing = "done" if done == "yes" else "new"
        if Note.objects.filter(pk=note_id, done=done == "no").update(done=done == "yes"):
            self.log_change(request, note, f"Marked {standing}.")
        message_once(request, messages.SUCCESS, f"{note} is marked {standing}.")
        back = request.POST.get("next", "")
        if back.startswith("/") and url_has_allowed_host_and_scheme(back, None):
            return redirect(back)
        return redirect("admin:games_note_change", note_id)

    def export(self, request: HttpRequest) -> HttpResponseBase:
        return self.export_list(request, _download)


def _download(notes: QuerySet[Note], bom: bool) -> HttpResponseBase:
    labelled = notes.prefetch_related(None).annotate(slug=F("game__slug"), label=F("link__label"))
    return csv_download("notes.csv", COLUMNS, map(_row, in_batches(labelled, CHUNK)), bom)


def _row(note: Any) -> list[Any]:
    return [
        *(note.pk, note.created_at.isoformat(timespec="milliseconds"), note.slug, note.revision),
        *(note.link_id, note.label, note.question, note.wallet_id, note.round_id),
        *("player" if note.wallet_id else "staff", note.name, note.rating, note.text, note.done),
    ]
