"""The maths in a game's form: judged for Save, and shown with its figures while it is typed."""

import copy
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

from django import forms
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.views.decorators.csrf import csrf_exempt

from accounts import money
from accounts.models import STARTING_BALANCE
from games import engines
from games.catalog import texts
from games.engines import Engine
from games.lib import figures, wording
from games.lib.markdown.placeholders import Values
from games.maths.odds import prize_charts
from games.models import Game
from games.office.base import may_edit_games
from games.office.editor.revisions import MATHS_PERMISSION
from games.rules.errors import RuleError
from games.rules.offers import MOST_LINES, Converted, Offer, Setup
from games.rules.rounds import Board, Limits
from games.rules.strategies import ends_in_reach, volatility

FIELDS = ("engine", "rtp", "grids", "default_grid", *Limits._fields, "big_win_multiplier")
NO_ENGINE = "The set-ups are not checked or played until you choose an engine."
MOST_ERRORS = 6
MOST_ROWS = 200

Data = Mapping[str, Any]
Fields = Mapping[str, forms.Field]


class Maths:
    """A form's cleaned maths, judged. Bad limits or no RTP raise; other faults are in `errors`."""

    def __init__(self, data: Data) -> None:
        check_limits(data)
        if data["rtp"] is None:
            raise ValidationError({"rtp": "A game with an engine needs an RTP."})
        self.engine, self.rtp = engines.named(data["engine"]), data["rtp"]
        self.limits = Limits(*(data[name] for name in Limits._fields))
        try:
            lines, faults = self.engine.as_lines(data["grids"]), []
        except RuleError as error:
            lines, faults = Converted(data["grids"], []), [str(error)]
        # Staff see what a paste reads as before it is saved. All that follows is of those lines.
        self.paste = None if lines.text == data["grids"] else lines
        self.offer, unread = _read(self.engine, lines.text, self.rtp)
        self.refused = dict(self._refusals())
        faults = faults or unread  # a refused paste has one cause, not one for each of its rows
        faults += self.refused.values()
        if len(faults) > MOST_ERRORS:
            faults[MOST_ERRORS - 1 :] = [f"And {len(faults) - MOST_ERRORS + 1:,} more."]
        self.errors = {"grids": faults} if faults else {}
        options = [str(option) for option in self.offer.options(())]
        self.default = setup_name(self.engine, self.offer, data["default_grid"])
        if not data["default_grid"]:
            self.default = next(iter(options), "")
        elif not (self.default or faults):
            reason = f"The default set-up must be blank, or one of {', '.join(options)}."
            self.errors["default_grid"] = [reason]

    def _refusals(self) -> Iterator[tuple[Setup, str]]:
        for setup, board in self.offer.boards.items():
            try:
                board.check_offer(self.rtp)
            except RuleError as error:
                yield setup, str(error)
                continue
            if not self.limits.highest_bet(board, board.depths[0], self.rtp):
                when = " in one pick" if board.has_picks else ""
                yield setup, f"{board.name} can pass the max win{when}, at any bet."


def check_limits(data: Data) -> None:
    if data["min_bet"] > data["max_bet"]:
        raise ValidationError({"max_bet": "The highest bet cannot be below the lowest."})
    if data["min_bet"] > STARTING_BALANCE:
        start = money.cash(STARTING_BALANCE)
        raise ValidationError({"min_bet": f"Guests start with only {start}."})
    if data["max_win"] < data["max_bet"]:
        raise ValidationError({"max_win": "The max win cannot be below the highest bet."})


def setup_name(engine: Engine, offer: Offer, text: str) -> str:
    """What was typed, spelt as `Offer.named` reads it; empty if no such set-up is offered."""
    for words in ([text], text.split()):
        with suppress(ValueError):
            choices = engine.choices[: len(words)]
            chosen = tuple(choice.read(word) for choice, word in zip(choices, words, strict=True))
            if offer.has(chosen):
                return " ".join(map(str, chosen))
    return ""


def _read(engine: Engine, text: str, rtp: int) -> tuple[Offer, list[str]]:
    """The set-ups that can be read, and an error for each that cannot."""
    try:
        # Not `Engine.offer`: typing would push the games being played out of its cache.
        return engine.read_offer(text, rtp), []
    except RuleError as error:
        errors = [str(error)]
    boards: dict[Setup, Board] = {}
    with suppress(RuleError):  # a text that cannot even be divided
        for start, passage in islice(engine.passages(text), MOST_LINES):
            try:
                boards |= engine.read_offer(passage, rtp).boards
            except RuleError as error:
                line = re.match(r"Line (\d+)(.*)", str(error))  # counted from the passage's start
                errors.append(f"Line {start + int(line[1]) - 1}{line[2]}" if line else str(error))
    return Offer(boards), list(dict.fromkeys(errors))


@csrf_exempt  # it changes nothing, and must still work after a new sign-in in another tab
def view(request: HttpRequest, fields: Fields) -> HttpResponse:
    if not (may_edit_games(request) or request.user.has_perm("games.view_game")):
        raise PermissionDenied
    context = _context(request.POST, fields, request.user.has_perm(MATHS_PERMISSION))
    help_text = offer_help(engines.find(request.POST.get("engine", "")))
    template = "admin/office/game/live_maths_answer.html"
    return HttpResponse(render_to_string(template, context | {"help": help_text}))


def page_context(form: forms.ModelForm[Game]) -> dict[str, Any]:
    typed = {name: form[name].value() for name in FIELDS}
    return _context(typed, form.base_fields, may_mend=not form.fields["grids"].disabled)


def offer_help(engine: Engine | None) -> str:
    if not engine:
        return "Choose an engine, to get an example and how to write its set-ups."
    return format_html("{}: on each line, {}.", engine.verbose_name, engine.offer_help)


def _context(typed: Data, fields: Fields, may_mend: bool) -> dict[str, Any]:
    data, errors = _clean(typed, fields)
    live: dict[str, Any] = {"fields": FIELDS}
    engine, maths = engines.find(data.get("engine", "")), None
    if engine and not errors:
        try:
            maths = Maths(data)
            errors = [message for messages in maths.errors.values() for message in messages]
        except ValidationError as error:
            errors = error.messages
    if maths and maths.offer.boards:
        keys = {" ".join(map(str, setup)): setup for setup in maths.offer.boards}
        charted = keys.get(typed.get("charted", "")) or maths.offer.named(maths.default)
        live["rows"] = [
            {"key": key, "is_charted": setup == charted} | _row(maths, setup)
            for key, setup in islice(keys.items(), MOST_ROWS)
        ]
        live["board"] = board = maths.offer.boards[charted]
        live["prizes"] = maths.engine.par_table(board, maths.rtp, maths.limits)
        live["charts"] = prize_charts(maths.engine, board, maths.rtp)
    if engine and may_mend:
        live["buttons"] = [(label, json.dumps(to)) for label, to in _buttons(engine, data, maths)]
    return {"live": live | {"errors": errors if engine else [], "maths": maths}}


def _clean(typed: Data, fields: Fields) -> tuple[dict[str, Any], list[str]]:
    data, errors = {}, []
    for name in FIELDS:
        try:
            data[name] = fields[name].clean(typed.get(name))
        except ValidationError as error:
            errors.append(f"{fields[name].label}: {error.messages[0]}")
    return data, errors


def _buttons(engine: Engine, data: Data, maths: Maths | None) -> Iterator[tuple[str, Data]]:
    """Each one's label, and what it puts in the form's fields."""
    if data.get("grids") == "" and engine.starters:
        example = Game(**engine.starters[0])
        rtp = figures.rtp(data.get("rtp") or example.paid_rtp)
        values = {"grids": example.grids, "default_grid": "", "rtp": rtp}
        yield f"Start from {engine.verbose_name}’s example", values
    elif maths and maths.paste:
        yield "Use these lines", {"grids": maths.paste.text}
    elif maths and "grids" in maths.errors:
        with suppress(RuleError):
            for label, text in engine.mends(data["grids"], maths.rtp):
                if text.strip():  # leaving everything out mends nothing
                    yield label, {"grids": text}


def _row(maths: Maths, setup: Setup) -> dict[str, Any]:
    """A set-up's figures, over the ways of playing it that an allowed bet can reach."""
    board = maths.offer.boards[setup]
    row = {"name": board.name, "is_refused": setup in maths.refused}
    if not (ways := ends_in_reach(board, maths.rtp, maths.limits)):
        return row
    hit_rate = wording.chance(max(way.hit_rate for way in ways))
    return row | {
        "rtp": figures.percent(ways[0].paid_rtp),
        "hit_rate": f"up to {hit_rate}" if len(ways) > 1 else hit_rate,
        "volatility": volatility(way.deviation for way in ways),
        "top_multiplier": ways[-1].multiplier,
        "highest_bet": ways[0].highest_bet,
    }


def preview_figures(stored: Game, typed: Data, fields: Fields) -> Values:
    """For a text's `{{rtp}}` and the like. A term not sent, or unreadable, keeps its value."""
    game = copy.copy(stored)
    for name, value in _clean(typed, fields)[0].items():
        if name in typed and (value is not None or name == "rtp"):
            setattr(game, name, value)
    live = texts.live_figures(game)

    def payouts() -> str:
        with suppress(RuleError):
            if game.rtp or not game.engine:
                return live["payouts"]()
        return "The payouts show here once the RTP and the set-ups are right."

    return {**live, "payouts": payouts}
