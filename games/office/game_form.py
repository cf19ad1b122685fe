"""The form for a game: figures in a designer's units, checked by the engine."""

import re
from fractions import Fraction
from typing import Any

from django import forms
from django.conf import settings
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from accounts import money
from accounts.models import STARTING_BALANCE
from games import figures, markdown
from games.forms import Amount
from games.mines.engine import odds, rules
from games.mines.engine.board import Board
from games.mines.engine.errors import MinesError
from games.mines.engine.setups import parse_offers
from games.mines.lab import typed
from games.models import HIGHEST_RTP, LOWEST_RTP, Game
from games.office import revisions

# Far enough below 2**63 millionths that a balance cannot overflow.
LARGEST_AMOUNT = 100_000_000 * money.DOLLAR
TOO_LONG = "too_long"


class Lines(forms.CharField):
    """Browsers send CRLF, which would make every save look like an edit."""

    def to_python(self, value: Any) -> str:
        return str(value or "").replace("\r\n", "\n").lstrip("\n").rstrip()

    def has_changed(self, initial: Any, data: Any) -> bool:
        return not self.disabled and self.to_python(initial) != self.to_python(data)

    def validate(self, value: str) -> None:
        if len(value) > (limit := settings.MAX_DOCUMENT_LENGTH):
            reason = f"This text has {len(value):,} characters, and the limit is {limit:,}."
            raise forms.ValidationError(reason, TOO_LONG)


class MarkdownEditor(forms.Textarea):
    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        live = {
            "hx-post": reverse("admin:games_game_preview", query={"field": name}),
            "hx-params": f"{name},csrfmiddlewaretoken",
            "hx-trigger": "input changed delay:400ms",
            "hx-sync": "this:replace",
            "hx-target": f"#{name}-preview",
            "data-failures": f"{name}-preview",
        }
        return format_html(
            '<div class="editor">{}<div id="{}-preview" class="preview" role="region" '
            'aria-label="Preview of {}" tabindex="0">{}</div></div>',
            super().render(name, value, {**(attrs or {}), **live}, renderer),
            name,
            name.replace("_", " "),
            preview(value or ""),
        )


def preview(text: str) -> str:
    if len(text) > settings.MAX_DOCUMENT_LENGTH:
        return "This text is over the length limit."
    return markdown.to_html(text)


class Scaled(forms.Field):
    """A decimal number that is stored as an integer."""

    def __init__(self, places: int, low: int, high: int, **kwargs: Any) -> None:
        self.places, self.low, self.high = places, low, high
        super().__init__(**kwargs)

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, int):
            return value
        places = 2 if value % 10 ** (self.places - 2) == 0 else self.places
        return figures.fixed(Fraction(value, 10**self.places), places)

    def to_python(self, value: Any) -> int:
        text = self.prepare_value(value) or ""
        figure = None if re.search(r",[0-9]{3}", text) else typed.decimal(text, "%x×")
        scaled = figure.value * 10**self.places if figure else Fraction(-1)
        if scaled.denominator != 1 or not self.low <= scaled <= self.high:
            low, high = self.prepare_value(self.low), self.prepare_value(self.high)
            raise forms.ValidationError(
                f"Enter {low} to {high}, with up to {self.places} decimals after a point."
            )
        return int(scaled)


class Limit(Amount):
    def validate(self, value: int) -> None:
        super().validate(value)
        if value > LARGEST_AMOUNT:
            raise forms.ValidationError(f"The most is {money.cash(LARGEST_AMOUNT)}.")


class GameForm(forms.ModelForm[Game]):
    # The admin sets these for each request.
    may_change_maths = False
    original: Game | None = None  # the game that "Save as new" copies

    revision = forms.CharField(widget=forms.HiddenInput, required=False)
    how_it_plays = Lines(widget=MarkdownEditor({"rows": 12}), required=False)
    design_document = Lines(widget=MarkdownEditor({"rows": 26}), required=False)
    rtp = Scaled(2, LOWEST_RTP, HIGHEST_RTP, label="RTP (%)")
    grids = Lines(
        widget=forms.Textarea({"rows": 6, "class": "grids"}),
        required=False,
        help_text="One a line, with its mine counts: 5x5: 2-9, 11, 13 (default 2)",
    )
    min_bet = Limit(label="Lowest bet ($)")
    max_bet = Limit(label="Highest bet ($)")
    max_win = Limit(label="Max win ($)")
    big_win_multiplier = Scaled(4, odds.ONE_TIMES, 10**6 * odds.ONE_TIMES, label="Big win from (×)")

    class Meta:
        model = Game
        fields = (*revisions.PAGE_FIELDS, *revisions.MATHS_FIELDS)
        help_texts = {
            "slug": "The page's address. Changing it breaks old links.",
            "published": "Unpublished, only staff see the page. Open rounds can still finish.",
            "engine": "With none, the game has a page and no Play button.",
            "default_grid": "Blank for the first one listed.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk:
            self.initial["revision"] = revisions.latest_id(self.instance)
        for name in () if self.may_change_maths else self.fields.keys() & revisions.MATHS_FIELDS:
            # A disabled field takes its initial value, whatever is posted.
            self.fields[name].disabled = True
            self.initial[name] = getattr(self.original or self.instance, name)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        super().clean()
        if self.instance.pk and data.get("revision") != self.initial["revision"]:
            self._report_conflict()
        if data.keys() >= set(revisions.MATHS_FIELDS):
            self._check_maths(data)
        return data

    def _report_conflict(self) -> None:
        """Tell of the other save, and fold it in wherever this form has no edit of its own."""
        seen = self.cleaned_data.get("revision", "")
        is_id = seen.isascii() and seen.isdigit() and len(seen) < 19
        base = self.instance.history.filter(history_id=seen).first() if is_id else None
        theirs = revisions.changes(base.instance, self.instance) if base else []
        self.data = merged = self.data.copy()  # type: ignore[attr-defined]
        merged["revision"] = self.initial["revision"]
        for name, _, _ in theirs:
            if self.cleaned_data.get(name) == getattr(base, name):
                merged[name] = str(self.fields[name].prepare_value(getattr(self.instance, name)))
        context = {"revision": revisions.latest(self.instance), "changes": theirs}
        self.conflict = render_to_string("admin/office/game/conflict.html", context)
        self.add_error(
            None, "Someone else saved this game while you were editing. Yours is not saved."
        )

    def _check_maths(self, data: dict[str, Any]) -> None:
        if data["min_bet"] > data["max_bet"]:
            self.add_error("max_bet", "The highest bet cannot be below the lowest.")
        elif data["min_bet"] > STARTING_BALANCE:
            self.add_error("min_bet", f"Guests start with only {money.cash(STARTING_BALANCE)}.")
        elif data["max_win"] < data["max_bet"]:
            self.add_error("max_win", "The max win cannot be below the highest bet.")
        elif data["engine"] or data["grids"]:
            try:
                self._check_setups(data)
            except MinesError as error:
                self.add_error("grids", str(error))

    def _check_setups(self, data: dict[str, Any]) -> None:
        offers = parse_offers(data["grids"])
        for offer in offers.values():
            for mines in offer.mine_counts:
                board = Board.parse(offer.grid, mines)
                setup = f"{offer.grid} with {mines} mine{'s' * (mines > 1)}"
                first = odds.multiplier(board, 1, data["rtp"])
                if first < odds.ONE_TIMES:
                    raise MinesError(
                        f"{setup} pays {figures.multiplier(first)}× for a first safe pick, "
                        "which is less than the bet. Offer more mines, or raise the RTP."
                    )
                if rules.highest_bet(board, 1, data["rtp"], data["max_win"]) < data["min_bet"]:
                    raise MinesError(f"{setup} passes the max win in one pick, at any bet.")
        try:
            typed_grid = data["default_grid"] or next(iter(offers))
            data["default_grid"] = offers[Board.parse(typed_grid, mines=1).grid].grid
        except (MinesError, KeyError):
            self.add_error("default_grid", f"Choose one of {', '.join(offers)}.")
