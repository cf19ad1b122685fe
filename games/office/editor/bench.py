"""The live maths beside Set-ups: what is typed, read and judged. It uses no database."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from games import engines
from games.engines import Engine
from games.lib import numbers
from games.office.editor import maths_check
from games.office.editor.bench_sheet import Sheet, key
from games.rules.errors import RuleError
from games.rules.limits import Limits
from games.rules.offers import MOST_LINES, Offer, Setup
from games.rules.rounds import Board

FIELDS = ("engine", "rtp", "grids", "default_grid", *Limits._fields)
LONGEST_TEXT = 50_000
MOST_PROBLEMS = 5


class Bench:
    def __init__(self, typed: Mapping[str, Any], fields: Mapping[str, forms.Field]) -> None:
        self.problems: list[str] = []
        values = {}
        for name in FIELDS:
            try:
                values[name] = fields[name].clean(typed.get(name))
            except ValidationError as error:
                self.problems.append(f"{fields[name].label}: {error.messages[0]}")
        self.engine = engines.find(values.get("engine", ""))
        self.rtp: int | None = values.get("rtp")
        self.text: str = values.get("grids", typed.get("grids") or "")
        self.default: str = values.get("default_grid", "")
        self.sheet: Sheet | None = None  # of the set-ups that could be read
        self.is_refused = self.lacks_default = False
        if len(self.text) > LONGEST_TEXT:
            self.problems = [f"Live maths reads up to {LONGEST_TEXT:,} characters. Save to check."]
        elif not self.engine and (self.text or "engine" not in values):
            self.problems = [maths_check.NO_ENGINE]
        elif self.engine and not self.problems:
            try:
                maths_check.check_limits(values)
                self._work_out(self.engine, maths_check.rtp_of(values), values, typed)
            except ValidationError as error:
                self.problems += error.messages

    @property
    def first_problems(self) -> list[str]:
        more = len(self.problems) - MOST_PROBLEMS
        if more < 2:
            return self.problems
        return [*self.problems[:MOST_PROBLEMS], f"And {more:,} more."]

    def _work_out(
        self, engine: Engine, rtp: int, values: Mapping[str, Any], typed: Mapping[str, Any]
    ) -> None:
        limits = Limits(*(values[name] for name in Limits._fields))
        offer, refused = self._read(engine, rtp), set()
        for setup, board in offer.boards.items():
            try:
                maths_check.check_board(board, rtp, limits)
            except RuleError as error:
                self.problems.append(str(error))
                refused.add(setup)
        self.is_refused = bool(self.problems)
        default = maths_check.setup_name(engine, offer, self.default)
        if self.default and not (default or self.is_refused):
            self.lacks_default = True
            self.problems.append(f"The default set-up, {self.default}, is not one of these.")
        if offer.boards:
            # The chart is of the chosen set-up, unless another line is being typed.
            among = self._at_cursor(engine, rtp, typed.get("cursor", "")) or offer
            chosen = [each for each in among.boards if key(each) == typed.get("charted")]
            charted = chosen[0] if chosen else among.named(default)
            if charted not in offer.boards:  # a text that is read only in part
                charted = offer.named(default)
            self.sheet = Sheet(engine, rtp, limits, offer.boards, refused, charted)

    def _at_cursor(self, engine: Engine, rtp: int, line: str) -> Offer | None:
        cursor = numbers.whole(line, 1, LONGEST_TEXT) or 0
        with suppress(RuleError):
            if before := [text for number, text in engine.passages(self.text) if number <= cursor]:
                return engine.read_offer(before[-1], rtp)
        return None

    def _read(self, engine: Engine, rtp: int) -> Offer:
        """Not with `Engine.offer`: typing would push the games being played out of its cache."""
        try:
            return engine.read_offer(self.text, rtp)
        except RuleError as error:
            reasons = [str(error)]
        boards: dict[Setup, Board] = {}
        with suppress(RuleError):  # a text that cannot even be divided
            for number, passage in islice(engine.passages(self.text), MOST_LINES):
                try:  # the blank lines keep its number in an error
                    boards |= engine.read_offer("\n" * (number - 1) + passage, rtp).boards
                except RuleError as error:
                    reasons.append(str(error))
        self.problems += dict.fromkeys(reasons)
        return Offer(boards)
