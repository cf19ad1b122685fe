"""The form for a game, and what it shares with the studio's."""

import copy
import hashlib
from typing import Any

from django import forms
from django.contrib.admin.widgets import AdminTextInputWidget
from django.utils import timezone

from games import engines
from games.lib import markdown
from games.models import HIGHEST_RTP, LOWEST_RTP, Game
from games.office.editor import live_maths, revisions
from games.office.editor.conflicts import Change, ConflictForm
from games.office.editor.fields import ART, Document, Limit, Lines, Picture, Scaled, WebAddress
from games.office.editor.revisions import DATES, FIELDS, MATHS_FIELDS, MATHS_PERMISSION
from games.rules.offers import Converted
from games.rules.rounds import ONE_TIMES

LIMITS = ("min_bet", "max_bet", "max_win", "big_win_multiplier")  # optional with no engine
UNTRANSLATED = "Blank shows the English, marked as English."


class EditorForm(ConflictForm):
    def __init__(self, *args: Any, refusals: dict[str, str] | None = None, **kwargs: Any) -> None:
        """`refusals` are the errors that were found before validation, as in an upload."""
        super().__init__(*args, **kwargs)
        self.refusals = refusals or {}
        self.stored = copy.copy(self.instance)  # validation writes to the instance

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        for name, reason in self.refusals.items():
            self.add_error(name, reason)
        for name in data.keys() - self.changed_data:
            data[name] = self.initial[name]  # exactly, since cleaning trims a text
        return data


class GameForm(EditorForm):
    design_document = Document(rows=32)
    how_it_plays = Document(rows=10, name=markdown.RULES)
    cover = Picture(required=False, help_text="Best at 1200 × 630. With none, the engine's art.")
    demo_url = WebAddress(label="Demo elsewhere", help_text="A demo that another site hosts.")
    rtp = Scaled(
        2,
        LOWEST_RTP,
        HIGHEST_RTP,
        label="RTP (%)",
        required=False,
        help_text="With no engine, blank for “To be decided”.",
    )
    engine = forms.ChoiceField(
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
        fields = [name for name in FIELDS if name != "art"]
        widgets = dict.fromkeys(
            ("title", "slug", "tagline", "designer", *Game.TRANSLATED_TAGLINES),
            AdminTextInputWidget,
        ) | dict.fromkeys(DATES, forms.DateInput({"type": "date"}, "%Y-%m-%d"))
        help_texts = {
            "slug": "The page's address. Old addresses lead to the new one.",
            "published": "Unpublished, only staff and demo links reach it. Open rounds can finish.",
            "position": "Lower numbers come first. Games with none follow, oldest first.",
            "reveal_map": "For a guest who has not chosen. Their own choice always wins.",
            "takes_notes": "Holders of a live demo link can leave a note either way.",
            "design_modified": "Becomes today when you edit the document, unless you change it.",
            "default_grid": "How its line begins, such as 5x5 or low. Blank for the first.",
        }

    def __init__(self, *args: Any, user: Any, original: Game | None = None, **kwargs: Any) -> None:
        """`original` is the game that a variant copies."""
        super().__init__(*args, **kwargs)
        self.original = original
        self.paste: Converted | None = None
        self.to_confirm: list[Change] = []
        for name in MATHS_FIELDS:
            self.fields[name].disabled = not user.has_perm(MATHS_PERMISSION)
        self.fields["published"].disabled = bool(original)
        self.initial.update({name: self.stored.art.get(art.slot, "") for name, art in ART.items()})
        engine = self["engine"].value() or ""
        self.fields["grids"].help_text = live_maths.offer_help(engines.find(engine))
        for name in LIMITS:
            self.fields[name].required = bool(engine)
        terms = {name: self[name].value() for name in live_maths.FIELDS}
        figures = live_maths.preview_figures(self.stored, terms, self.base_fields)
        for name in Game.TEXTS:
            widget = self.fields[name].widget
            widget.game_id, widget.figures = (original or self.stored).pk or 0, figures
            widget.term_fields = live_maths.FIELDS

    def display(self, name: str, value: Any) -> str:
        return revisions.display_value("cover" if name in ART else name, value)

    def changed_by(self, name: str) -> str | None:
        return revisions.last_to_change(self.stored, "art" if name in ART else name)

    def clean(self) -> dict[str, Any]:
        last_saved = revisions.of_game(self.stored.pk).values_list("history_date__date", flat=True)
        if self.is_stale("design_document") and self.stored.design_modified in last_saved[:1]:
            # The date only followed someone's edit, so one that is typed here is no conflict.
            self.opened_digests["design_modified"] = self.stored_digests["design_modified"]
        data = super().clean()
        if "design_document" in self.changed_data and "design_modified" not in self.changed_data:
            data["design_modified"] = timezone.localdate()
        dates = [data[name] for name in DATES if name in data]
        if set(DATES) & set(self.changed_data) and dates != sorted(dates):
            self.add_error("design_modified", "It cannot be modified before it was created.")
        data |= {name: self.initial[name] for name in LIMITS if name in data and not data[name]}
        art = self.stored.art | {ART[name].slot: data.pop(name) for name in ART if name in data}
        self.instance.art = {slot: key for slot, key in art.items() if key}
        if data.keys() >= set(MATHS_FIELDS):
            if data["engine"]:
                self._check_maths(data)
            else:
                live_maths.check_limits(data)
        if (self.stored.published or "maths_of" in self.data) and not self.errors:
            self._ask_to_confirm(Game(**data))
        return data

    def _check_maths(self, data: dict[str, Any]) -> None:
        maths = live_maths.Maths(data)
        data["default_grid"], self.paste = maths.default, maths.paste
        if self.paste:  # its lines go in the box, so that they are seen before they are saved
            self.data["grids"] = self.paste.text  # type: ignore[index]
            self.changed_data.append("grids")
        if maths.errors:
            raise forms.ValidationError(maths.errors)

    def _ask_to_confirm(self, edited: Game) -> None:
        changes = revisions.changes(self.stored, edited, ("slug", *MATHS_FIELDS))
        if other := self.stored.redirected_to(edited.slug):
            label = f"Where /games/{edited.slug}/ leads"
            changes.append(Change(label, other.get_absolute_url(), "Here"))
        # The button's value, so that a yes holds only for the changes that were shown.
        self.confirmation = hashlib.sha256(repr(changes).encode()).hexdigest()
        if self.data.get("confirmed") != self.confirmation:
            self.to_confirm = changes


GameForm.base_fields |= ART
for name in Game.TRANSLATED_RULES:
    rules = Document(8, markdown.RULES, label=revisions.label(name), help_text=UNTRANSLATED)
    rules.widget.attrs["lang"] = name.removeprefix("how_it_plays_").replace("_", "-")
    GameForm.base_fields[name] = rules
