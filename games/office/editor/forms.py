"""The form for a game. It carries the revision that it was opened on, as the base of its merge."""

import copy
import hashlib
import secrets
from typing import Any

from django import forms
from django.contrib.admin.widgets import AdminTextInputWidget
from django.http import QueryDict

from games import engines
from games.lib import markdown
from games.models import HIGHEST_RTP, LOWEST_RTP, Game
from games.office.editor import maths_check, revisions, typed_terms
from games.office.editor.art import ArtField
from games.office.editor.base import EditorForm
from games.office.editor.fields import Document, Limit, Lines, Picture, Scaled, WebAddress
from games.office.editor.revisions import FIELDS, MATHS_FIELDS, MATHS_PERMISSION, Revision
from games.rules.rounds import ONE_TIMES

LIMITS = ("min_bet", "max_bet", "max_win", "big_win_multiplier")  # optional with no engine
# The fields that every sender knows. Never add to them: a later one keeps its value if not posted.
FIRST_FIELDS = (
    *("title", "slug", "tagline", "designer", "state", "published", "position", "cover"),
    *("demo_url", "how_it_plays", "design_document", "scene_colour", "tile_colour"),
    *("round_over_delay", "engine", "rtp", "grids", "default_grid", *LIMITS),
)


def _translated_rules(language: str, code: str) -> Document:
    label, hint = f"How it plays in {language}", "Blank shows the English, marked as English."
    field = Document(rows=8, name=markdown.RULES, label=label, help_text=hint)
    field.widget.attrs["lang"] = code
    return field


class GameForm(EditorForm):
    revision = forms.CharField(widget=forms.HiddenInput, required=False)
    form_id = forms.CharField(
        widget=forms.HiddenInput, required=False, initial=lambda: secrets.token_hex(16)
    )
    how_it_plays = Document(rows=12, name=markdown.RULES)
    design_document = Document(rows=26)
    how_it_plays_es = _translated_rules("Spanish", "es")
    how_it_plays_de = _translated_rules("German", "de")
    how_it_plays_pt_br = _translated_rules("Portuguese", "pt-br")
    cover = Picture(required=False, help_text="Best at 1200 × 630. With none, the engine's art.")
    art = ArtField(required=False)
    demo_url = WebAddress(
        label="Demo elsewhere",
        help_text="The address of a demo that another site hosts.",
    )
    rtp = Scaled(
        2,
        LOWEST_RTP,
        HIGHEST_RTP,
        label="RTP (%)",
        required=False,
        help_text="With no engine, blank for “To be decided”.",
    )
    engine = forms.ChoiceField(
        label="Engine",
        choices=lambda: [("", "None"), *((e.label, e.verbose_name) for e in engines.installed())],
        required=False,
        help_text="With none, the game has a page and no Play button.",
    )
    grids = Lines(
        label="Set-ups",
        widget=forms.Textarea({"rows": 9, "class": "grids", "spellcheck": "false"}),
        required=False,
    )
    min_bet = Limit(label="Lowest bet ($)")
    max_bet = Limit(label="Highest bet ($)")
    max_win = Limit(label="Max win ($)")
    big_win_multiplier = Scaled(4, ONE_TIMES, 10**6 * ONE_TIMES, label="Big win from (×)")

    class Meta:
        model = Game
        fields = FIELDS
        widgets = dict.fromkeys(
            ("title", "slug", "tagline", "designer", *Game.TRANSLATED_TAGLINES),
            AdminTextInputWidget,
        )
        help_texts = {
            "slug": "The page's address. Old addresses lead to the new one.",
            "published": "Unpublished, only staff and demo links reach it. Open rounds can finish.",
            "position": "Lower numbers come first. Games with none follow, oldest first.",
            "reveal_map": "For a guest who has not chosen. Their own choice always wins.",
            "takes_notes": "Holders of a live demo link can leave a note either way.",
            "default_grid": "How its line begins, such as 5x5 or low. Blank for the first.",
        }

    def __init__(
        self,
        data: QueryDict | None,
        *,
        instance: Game,
        user: Any,
        latest_id: int | None,
        original: Game | None = None,
        earlier_save: Revision = None,
    ) -> None:
        """`original` is the game that a variant copies. See `GameEditor.earlier_save` too."""
        super().__init__(data, instance=instance, initial={"revision": latest_id})
        self.user, self.latest_id = user, latest_id
        self.original, self.earlier_save = original, earlier_save
        self.stored = copy.copy(instance)  # validation writes to the instance
        self.to_confirm: list[revisions.Change] = []
        # A disabled field keeps its initial value, whatever is posted.
        for name in MATHS_FIELDS:
            self.fields[name].disabled = not user.has_perm(MATHS_PERMISSION)
        self.fields["published"].disabled = bool(original)
        self.omitted = [name for name in FIELDS if self._is_omitted(name)]
        for name in self.omitted:
            self.fields[name].disabled = True
        for name in LIMITS:
            self.fields[name].required = bool(self.data.get("engine"))
        self.is_trial = "mend" in self.data  # a button of the live maths, pressed without scripts
        for field in self.fields.values():
            field.required &= not self.is_trial
        self.fields["grids"].help_text = maths_check.offer_help(
            engines.find(self["engine"].value() or "")
        )
        self.fields["art"].stored = instance.art  # type: ignore[attr-defined]
        self.fields["art"].widget.engine = self["engine"].value()
        figures = typed_terms.figures(self.stored, self.data, self.base_fields)
        for field in self.fields.values():
            if isinstance(field, Document):
                field.widget.game_id, field.widget.figures = (original or instance).pk or 0, figures
                field.widget.term_fields = typed_terms.FIELDS

    def _is_omitted(self, name: str) -> bool:
        """Whether the sender does not know this field. A browser omits an unticked box too."""
        sent_with_it = "form_id" if name == "reveal_map" else "every_field"
        if not self.is_bound or name in FIRST_FIELDS or self.data.get(sent_with_it):
            return False
        return not any(key.startswith(name) for key in self.data)

    @property
    def base_id(self) -> int | None:
        if self.earlier_save:
            return int(self.earlier_save.history_id)
        posted = self.data.get("revision", "")
        return int(posted) if posted.isdecimal() and len(posted) < 10 else None

    @property
    def is_merge(self) -> bool:
        return self.base_id != self.latest_id and bool(self.stored.pk)

    def get_base(self) -> dict[str, Any]:
        if earlier := self.earlier_save:
            # What this form sent last time, so that a correction replaces what it corrects.
            return {name: getattr(earlier, name) for name in FIELDS} | (earlier.typed or {})
        if not self.is_merge:
            return self.stored_values
        base = revisions.of_game(self.stored.pk).filter(history_id=self.base_id)
        return base.values(*FIELDS).first() or {}

    def keeps_both_additions(self) -> bool:
        """Not if the user saved some of them, since the new lines may be correcting those."""
        since = revisions.of_game(self.stored.pk).filter(history_id__gt=self.base_id)
        return not since.filter(history_user=self.user).exists()

    def display_value(self, name: str, value: Any) -> str:
        return revisions.display_value(name, value)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        left_blank = [name for name in LIMITS if name in data and data[name] is None]
        data |= {name: self.initial[name] for name in left_blank}
        super().clean()
        if self.is_trial:
            return {}  # nothing will be saved, and the live maths names the faults
        if data.keys() >= set(MATHS_FIELDS):
            maths_check.check_limits(data)
            if data["engine"]:
                data["default_grid"] = self._default_setup(data)
        if self.stored.published and not self.errors:
            self._require_confirmation(data)
        return data

    def _default_setup(self, data: dict[str, Any]) -> str:
        engine, offer = engines.named(data["engine"]), maths_check.playable_offer(data)
        options, typed = [str(option) for option in offer.options(())], data["default_grid"]
        if typed and (name := maths_check.setup_name(engine, offer, typed)):
            return name
        is_inherited = self.original and typed == self.original.default_grid
        if typed and not is_inherited:
            raise forms.ValidationError({"default_grid": f"Choose one of {', '.join(options)}."})
        return options[0]

    def _require_confirmation(self, data: dict[str, Any]) -> None:
        edited = Game(**{name: data[name] for name in FIELDS})
        changes = revisions.changes(self.stored, edited, ("slug", *MATHS_FIELDS))
        if other := self.stored.redirected_to(edited.slug):
            label = f"Where /games/{edited.slug}/ leads"
            changes.append(revisions.Change("slug", label, other.get_absolute_url(), "Here"))
        # The button's value, so that a yes holds only for the changes that were shown.
        self.confirmation = hashlib.sha256(repr(changes).encode()).hexdigest()
        if changes and self.data.get("confirmed") != self.confirmation:
            self.to_confirm = changes
            self.add_error(None, "Not saved yet: confirm the change to the published game.")

    @property
    def changed_data(self) -> list[str]:
        """Disabled fields too, since a default set-up may be filled in for any user."""
        return [n for n in FIELDS if getattr(self.instance, n) != getattr(self.stored, n)]
