"""The live figures for a text's preview, from terms that are typed and not yet saved."""

import copy
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django import forms

from games.catalog import texts
from games.lib.markdown.placeholders import Values
from games.models import Game
from games.rules.errors import RuleError

FIELDS = ("engine", "rtp", "grids", "default_grid", "min_bet", "max_bet", "max_win")


def figures(stored: Game, data: Mapping[str, Any], fields: Mapping[str, forms.Field]) -> Values:
    """A term that is not sent, or cannot be read, keeps its stored value."""
    game = copy.copy(stored)
    for name in (name for name in FIELDS if name in data):
        with suppress(forms.ValidationError):
            if (value := fields[name].clean(data[name])) is not None or name == "rtp":
                setattr(game, name, value)
    live = texts.live_figures(game)

    def payouts() -> str:
        with suppress(RuleError):
            if game.rtp or not game.engine:
                return live["payouts"]()
        return "The payouts show here once the RTP and the set-ups are right."

    return {**live, "payouts": payouts}
