"""Making, watching and revoking demo links."""

from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from django import forms
from django.conf import settings
from django.db import transaction
from django.db.models import Count, Max, Sum
from django.http import HttpRequest
from django.shortcuts import redirect
from django.utils import timezone

from accounts import money
from games.catalog import languages
from games.lib.forms import Amount
from games.models import DemoLink, Game
from games.office.base import EditorsAdmin
from games.office.editor.conflicts import ConflictForm
from games.office.editor.live_maths import setup_name
from games.office.sharing.embedding import snippet
from games.rules.errors import RuleError

PLAYERS_LISTED = 100
LAST_EXPIRY = datetime(9999, 12, 31, 23, 59, tzinfo=UTC)  # Python's dates end with that day


class GameChoice(forms.ModelChoiceField[Game]):
    def label_from_instance(self, game: Game) -> str:
        return game.label


class DemoLinkForm(ConflictForm):
    game = GameChoice(Game.objects.defer(*Game.TEXTS).order_by("title"))
    bet = Amount(label="Starting bet ($)", required=False)
    language = forms.ChoiceField(
        choices=lambda: [("", "The browser’s"), *settings.LANGUAGES],
        required=False,
        help_text="A player’s own choice comes first.",
    )
    currency = forms.CharField(
        required=False,
        widget=forms.TextInput({"size": 5}),
        help_text="A code such as EUR or BRL. Blank for USD. Nothing is converted.",
    )
    expires_at = forms.DateTimeField(
        label="Expiry (UTC)",
        required=False,
        widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
        help_text="Blank for never.",
    )

    class Meta:
        model = DemoLink
        fields = (
            *("game", "label", "question", "bet", "setup", "language", "currency"),
            *("expires_at", "revoked"),
        )
        help_texts = {
            "label": "For staff, such as who it was sent to.",
            "question": "Its players see this above the form for a note.",
            "setup": "Such as 5x5 3, hard or 16 high. Blank for the game's own.",
            "revoked": "The link then opens nothing, though open rounds can finish.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk and "game" in self.fields:
            self.fields["game"].disabled = True  # its rounds are that game's
        if expiry := self.instance.expires_at:  # its input has no seconds, and that is no edit
            self.initial["expires_at"] = expiry.replace(second=0, microsecond=0)

    def clean_currency(self) -> str:
        typed = self.cleaned_data["currency"]
        code = languages.known({"currency": typed}).get("currency", "")
        if typed and not code:
            raise forms.ValidationError("That is not an ISO 4217 code, such as EUR or BRL.")
        return code

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        # Only what was edited is checked, so that an old link can always be revoked.
        edited = set(self.changed_data)
        if (game := data.get("game")) and edited & {"bet", "setup"}:
            self._check_stake(game, data)
        if (expiry := data.get("expires_at")) and "expires_at" in edited:
            if expiry > LAST_EXPIRY:
                self.add_error("expires_at", "That is too far off. Leave it blank for never.")
            elif expiry <= timezone.now():
                now = f"{timezone.now():%H:%M}"
                self.add_error("expires_at", f"That time has passed. It is now {now} UTC.")
        return data

    def _check_stake(self, game: Game, data: dict[str, Any]) -> None:
        bet, typed, engine = data.get("bet"), data.get("setup"), game.engine_app
        if not engine:
            if bet or typed:
                self.add_error("bet" if bet else "setup", f"{game} has no engine, so no table.")
            return
        if typed and not (setup := setup_name(engine, game.offer, typed)):
            example = " ".join(map(str, game.offer.named(game.default_grid)))
            self.add_error("setup", f"{game} does not offer that. Write one such as {example}.")
            return
        data["setup"] = setup if typed else ""
        if bet and not game.min_bet <= bet <= game.max_bet:
            low, high = money.cash(game.min_bet), money.cash(game.max_bet)
            self.add_error("bet", f"{game} takes bets from {low} to {high}.")
        elif bet:
            try:
                board = game.offer.boards[game.offer.named(data["setup"] or game.default_grid)]
                game.terms(board, bet).check()
            except RuleError as error:
                self.add_error("bet", str(error))


class SavedMeanwhile(Exception):
    pass


class DemoLinkAdmin(EditorsAdmin[DemoLink]):
    form = DemoLinkForm
    change_form_template = "admin/office/demo_link.html"
    list_display = ("label", "game", "standing", "expires_at")
    list_per_page = 30
    ordering = ("-id",)
    search_fields = ("label", "game__title")
    view_on_site = False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup == "game"

    def get_queryset(self, request: HttpRequest) -> Any:
        links = super().get_queryset(request).select_related("game")
        return links.defer(*(f"game__{name}" for name in Game.TEXTS))

    def has_delete_permission(self, request: HttpRequest, obj: DemoLink | None = None) -> bool:
        return super().has_delete_permission(request) and not (obj and obj.rounds.exists())

    def changeform_view(
        self, request: HttpRequest, object_id: Any = None, *_: Any, **__: Any
    ) -> Any:
        # The public view validates in a transaction, and reading a game's set-ups can be slow.
        while True:
            with suppress(SavedMeanwhile):
                return self._changeform_view(request, object_id, "", None)  # type: ignore[attr-defined]

    @transaction.atomic
    def save_model(self, request: HttpRequest, obj: DemoLink, form: Any, change: bool) -> None:
        stored = DemoLink.objects.select_for_update(no_key=True).filter(pk=obj.pk).first()
        if change and DemoLinkForm(instance=stored).initial != form.initial:
            raise SavedMeanwhile
        super().save_model(request, obj, form, change)

    def render_change_form(self, request: HttpRequest, context: Any, *args: Any, **kw: Any) -> Any:
        if link := context["original"]:
            path = link.get_absolute_url()
            players = link.rounds.values("wallet").annotate(
                rounds=Count("pk"), wagered=Sum("bet"), last=Max("started_at")
            )
            context |= {
                "url": request.build_absolute_uri(path),
                "embedding": snippet(request, link.game, path) if link.game.engine_app else "",
                "players": players.order_by("-last")[:PLAYERS_LISTED],
            }
        return super().render_change_form(request, context, *args, **kw)

    def response_post_save_add(self, request: HttpRequest, obj: DemoLink) -> Any:
        return redirect("admin:games_demolink_change", obj.pk)  # it shows the link's address
