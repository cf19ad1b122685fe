"""Mines' grid on the screen."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import npgettext

from games.display import Tally
from games.ladder.display import LadderDisplay
from games.mines.engine.board import parse_grid


@dataclass
class MinesDisplay(LadderDisplay):
    @property
    def shape(self) -> str:
        width, height = parse_grid(self.state.board.layout)
        return f"grid cols-{width} rows-{height}"

    def suits(self, board: Any) -> bool:
        return bool(board.layout == self.state.board.layout)  # whatever its number of mines

    @property
    def tallies(self) -> tuple[Tally, ...]:
        board = self.state.board
        return (
            Tally("safe-left", str(board.depths[-1] - self.state.safe_picks), _("safe left")),
            Tally(
                "mine-count",
                str(board.mines),
                npgettext("after a count", "mine", "mines", board.mines),
            ),
        )
