"""The form for a game.

It carries the revision that it was opened on. What is saved is that revision's three-way merge
with whatever others have saved since, so the typed text itself is never rewritten.
"""

import copy
import hashlib
from contextlib import suppress
from typing import Any

from django import forms
from django.core.validators import URLValidator
from django.http import QueryDict
from django.utils.html import format_html_join

from accounts import money
from accounts.models import STARTING_BALANCE
from games import engines
from games.engines import Engine
from games.models import HIGHEST_RTP, LOWEST_RTP, Game
from games.office.editor import conflicts, revisions
from games.office.editor.fields import Document, Limit, Lines, Picture, Scaled
from games.office.editor.revisions import FIELDS, MATHS_FIELDS
from games.office.editor.uploads import TakesUploads
from games.rules import rounds
from games.rules.errors import RuleError
from games.rules.offers import Offer
from games.rules.rounds import ONE_TIMES

LIMITS = ("min_bet", "max_bet", "max_win", "big_win_multiplier")  # a concept needs none


class GameForm(TakesUploads, forms.ModelForm[Game]):
    # The admin sets these for each request.
    may_change_maths = False
    original: Game | None = None  # the game that a variant starts from
    unsaved: QueryDict | None = None  # what was posted, if it could not even be tried

    revision = forms.CharField(widget=forms.HiddenInput, required=False)
    draft = forms.CharField(widget=forms.HiddenInput, required=False, max_length=32)
    how_it_plays = Document(rows=12)
    design_document = Document(rows=26)
    cover = Picture(required=False, help_text="Best at 1200 × 630. With none, the engine's art.")
    demo_url = forms.URLField(
        label="Demo elsewhere",
        max_length=500,
        required=False,
        assume_scheme="https",
        validators=[URLValidator(["http", "https"])],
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
        choices=lambda: [("", "None"), *((e.label, e.verbose_name) for e in engines.installed())],
        required=False,
        help_text="With none, the game has a page and no Play button.",
    )
    grids = Lines(
        label="Set-ups", widget=forms.Textarea({"rows": 9, "class": "grids"}), required=False
    )
    min_bet = Limit(label="Lowest bet ($)")
    max_bet = Limit(label="Highest bet ($)")
    max_win = Limit(label="Max win ($)")
    big_win_multiplier = Scaled(4, ONE_TIMES, 10**6 * ONE_TIMES, label="Big win from (×)")

    class Meta:
        model = Game
        fields = FIELDS
        help_texts = {
            "slug": "The page's address. Old addresses lead to the new one.",
            "published": "Unpublished, only staff and demo links reach it. Open rounds can finish.",
            "position": "Lower numbers come first. Games with none follow, oldest first.",
            "default_grid": "How its line begins, such as 5x5. Blank for the first one listed.",
        }

    def __init__(self, data: Any = None, *args: Any, **kwargs: Any) -> None:
        kwargs["instance"] = kwargs.get("instance") or self._new_game()
        super().__init__(self.unsaved or data, *args, **kwargs)
        self.stored = copy.copy(self.instance)  # validating writes on the instance
        self.latest = revisions.latest(self.instance) if self.instance.pk else None
        self.initial["revision"] = self.latest and self.latest.history_id
        self.conflicts: list[conflicts.Conflict] = []
        self.live_changes: list[revisions.Change] = []
        for name, field in self.fields.items():
            # Back would otherwise put an older text beside the newest revision's number.
            field.widget.attrs["autocomplete"] = "off"
            # A disabled field takes its initial value, whatever is posted.
            field.disabled = name in MATHS_FIELDS and not self.may_change_maths
        lines = ((engine.verbose_name, engine.offer_help) for engine in engines.installed())
        self.fields["grids"].help_text = format_html_join(
            "\n", "<div>{}: on each line, {}.</div>", lines
        )
        for name in LIMITS:
            self.fields[name].required = bool(self.data.get("engine"))
        if self.original:
            self.fields["published"].disabled = True

    def _new_game(self) -> Game:
        if not self.original:
            return Game(rtp=None)
        copied = {name: getattr(self.original, name) for name in FIELDS}
        return Game(**copied | {"slug": "", "published": False, "position": None})

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        super().clean()
        data |= {name: self.initial[name] for name in LIMITS if data.get(name, 0) is None}
        if self.latest and data.get("revision") != str(self.latest.history_id):
            self._merge(data)
        if data.keys() >= set(MATHS_FIELDS):
            self._check_maths(data)
        if self.stored.published and not self.errors:
            self._ask_before_changing_the_live_game(data)
        return data

    def _merge(self, data: dict[str, Any]) -> None:
        base = revisions.version(self.stored, data.get("revision", ""))
        for name in (name for name in FIELDS if name in data):
            choice = self.data.get(f"keep_{name}")
            data[name], conflict = conflicts.merge(name, base, data[name], self.latest, choice)
            self.conflicts += filter(None, [conflict])
            try:
                if conflict and not conflict.chosen:
                    raise forms.ValidationError("Someone else changed this too. Choose, above.")
                self.fields[name].validate(data[name])  # two texts that fit may not fit together
            except forms.ValidationError as error:
                self.add_error(name, error)

    def _ask_before_changing_the_live_game(self, data: dict[str, Any]) -> None:
        edited = Game(**{name: data[name] for name in FIELDS})
        changes = revisions.changes(self.stored, edited, ("slug", *MATHS_FIELDS))
        # The answer names the changes that it was given for.
        self.consent = hashlib.sha256(repr(changes).encode()).hexdigest()
        if changes and self.data.get("confirmed") != self.consent:
            self.live_changes = changes
            self.add_error(None, "Not saved yet: confirm the change to the published game.")

    @property
    def changed_data(self) -> list[str]:
        """What the save changes, after the merge."""
        return [change.name for change in revisions.changes(self.stored, self.instance)]

    def _check_maths(self, data: dict[str, Any]) -> None:
        if data["min_bet"] > data["max_bet"]:
            self.add_error("max_bet", "The highest bet cannot be below the lowest.")
        elif data["min_bet"] > STARTING_BALANCE:
            self.add_error("min_bet", f"Guests start with only {money.cash(STARTING_BALANCE)}.")
        elif data["max_win"] < data["max_bet"]:
            self.add_error("max_win", "The max win cannot be below the highest bet.")
        elif data["engine"] and data["rtp"] is None:
            self.add_error("rtp", "A game with an engine needs an RTP.")
        elif engine := engines.find(data["engine"]):
            try:
                self._check_setups(engine, data)
            except RuleError as error:
                self.add_error("grids", str(error))

    def _check_setups(self, engine: Engine, data: dict[str, Any]) -> None:
        rtp = data["rtp"]
        offer = engine.offer(data["grids"], rtp)
        for board in offer.boards.values():
            board.check_offer(rtp)
            if rounds.highest_bet(board, board.depths[0], rtp, data["max_win"]) < data["min_bet"]:
                how = (
                    "passes the max win in one pick" if board.has_picks else "can pass the max win"
                )
                raise RuleError(f"{board.name} {how}, at any bet.")
        firsts = [str(option) for option in offer.options(())]
        if default := setup_name(engine, offer, data["default_grid"] or firsts[0]):
            data["default_grid"] = default
        else:
            self.add_error("default_grid", f"Choose one of {', '.join(firsts)}.")


def setup_name(engine: Engine, offer: Offer, text: str) -> str:
    """The first choices of an offered set-up, as `Offer.named` reads them; empty if not offered."""
    for words in ([text], text.split()):
        with suppress(ValueError):
            choices = engine.choices[: len(words)]
            chosen = tuple(choice.read(word) for choice, word in zip(choices, words, strict=True))
            if offer.has(chosen):
                return " ".join(map(str, chosen))
    return ""
