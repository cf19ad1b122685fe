"""The one-click changes that the live maths offers. Each sets some of the form's fields."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from django.utils.safestring import SafeString

from games import engines
from games.engines import Engine
from games.lib import figures
from games.models import Game
from games.office.editor import maths_check
from games.office.editor.bench import LONGEST_TEXT, Bench
from games.office.editor.fields import Lines
from games.office.merging import diff
from games.rules.errors import RuleError

# Hidden fields: what the last mend replaced, and a hash of what it wrote.
UNDO_FIELDS = ("undo_grids", "undo_default_grid", "undo_of")


class Button(NamedTuple):
    label: str
    values: dict[str, str]  # by field
    kind: str = "mend"  # or "start" or "undo"
    changes: SafeString | None = None

    @property
    def json(self) -> str:
        return json.dumps(self.values)


def buttons(bench: Bench, typed: Mapping[str, Any]) -> list[Button]:
    if len(bench.text) > LONGEST_TEXT:
        return []
    if not bench.engine:
        return list(_engines_that_read(bench))
    found = [*_starts(bench, bench.engine, typed), *_mends(bench, bench.engine)]
    if bench.lacks_default:
        found.append(Button("Make the first set-up the default", {"default_grid": ""}))
    if typed.get("undo_of") == _hash(bench.text):
        earlier = {name: typed.get(f"undo_{name}", "") for name in ("grids", "default_grid")}
        changes = _changes(Lines().to_python(earlier["grids"]), bench.text)
        found.append(Button("Undo the mending", earlier | {"undo_of": ""}, "undo", changes))
    return found


def _engines_that_read(bench: Bench) -> Iterator[Button]:
    """As typed, or once mended."""
    rtp = bench.rtp or Game().paid_rtp
    for engine in engines.installed():
        with suppress(RuleError):
            mended = [text for _, text in engine.mends(bench.text, rtp)]
            engine.read_offer(mended[0] if mended else bench.text, rtp)
            values = {"engine": engine.label} | ({} if bench.rtp else {"rtp": figures.rtp(rtp)})
            yield Button(f"Play them with {engine.verbose_name}", values)


def _starts(bench: Bench, engine: Engine, typed: Mapping[str, Any]) -> Iterator[Button]:
    """Offers the engine's example, where the set-ups are empty or are another engine's example."""
    starter = Game(**engine.starters[0])
    values = {} if typed.get("rtp") else {"rtp": figures.rtp(starter.paid_rtp)}
    examples = {each.starters[0]["grids"] for each in engines.installed()} - {starter.grids}
    if not bench.text or bench.text in examples:
        values |= {"grids": starter.grids, "default_grid": bench.default and starter.default_grid}
        yield Button(f"Start from {engine.verbose_name}", values, "start")
    elif values:
        yield Button(f"Set the RTP to {values['rtp']}%", values, "start")


def _mends(bench: Bench, engine: Engine) -> Iterator[Button]:
    if not (bench.rtp and bench.is_refused):
        return
    with suppress(RuleError):
        for label, text in engine.mends(bench.text, bench.rtp):
            if (text := Lines().to_python(text)) in ("", bench.text):
                continue
            undo = dict(zip(UNDO_FIELDS, (bench.text, bench.default, _hash(text)), strict=True))
            values = {"grids": text} | undo
            with suppress(RuleError):  # another line may still be wrong
                offer = engine.read_offer(text, bench.rtp)
                if not maths_check.setup_name(engine, offer, bench.default):
                    values["default_grid"] = ""
            yield Button(label, values, changes=_changes(bench.text, text))


def _changes(old: str, new: str) -> SafeString:
    return diff.as_html(diff.lines(old, new))


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
