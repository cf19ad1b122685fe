"""A grid and its number of mines. There is no layout: each pick's fate is drawn as it is made."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from games.ladder.rules import Ladder
from games.lib.phrases import nphrase, phrase
from games.mines.engine import odds, rules
from games.rules.errors import BadBoard
from games.rules.rounds import is_between

MAX_SIDE = 20
MAX_MINES = 24
MAX_PICKS = 7  # for autoplay and simulations at the table

_GRID = re.compile(r"\s*([0-9]{1,4})\s*[xX×]\s*([0-9]{1,4})\s*")


def parse_grid(text: str) -> tuple[int, int]:
    """
    >>> parse_grid("5x4")
    (5, 4)
    """
    match = _GRID.fullmatch(text)
    if not match:
        raise BadBoard(phrase("A grid is written as width x height, such as 5x5."))
    return int(match[1]), int(match[2])


@dataclass(frozen=True)
class Board(Ladder):
    width: int
    height: int
    mines: int

    def __post_init__(self) -> None:
        if not (is_between(self.width, 1, MAX_SIDE) and is_between(self.height, 1, MAX_SIDE)):
            raise BadBoard(
                phrase(
                    "A grid's width and height are whole numbers from 1 to %(most)s.", most=MAX_SIDE
                )
            )
        if self.tiles == 1:
            raise BadBoard(phrase("A 1x1 grid has no room for both a mine and a safe tile."))
        most = min(MAX_MINES, self.tiles - 1)
        if not is_between(self.mines, 1, most):
            raise BadBoard(f"A {self.grid} grid takes a whole number of mines from 1 to {most}.")

    @classmethod
    def parse(cls, grid: str, mines: int) -> Self:
        return cls(*parse_grid(grid), mines)

    @property
    def grid(self) -> str:
        return f"{self.width}x{self.height}"

    @property
    def tiles(self) -> int:
        return self.width * self.height

    @property
    def safe_tiles(self) -> int:
        return self.tiles - self.mines

    @property
    def name(self) -> str:
        return nphrase(
            "%(grid)s with %(count)s mine",
            "%(grid)s with %(count)s mines",
            self.mines,
            grid=self.grid,
        )

    @property
    def record(self) -> dict[str, Any]:
        return {"grid": self.grid, "mines": self.mines}

    @property
    def layout(self) -> str:
        return self.grid

    @property
    def ranges(self) -> Sequence[int]:
        return range(self.tiles, 0, -1)

    @property
    def depths(self) -> range:
        return range(1, self.safe_tiles + 1)

    # A ladder's formulas, in Mines' own closed forms.
    check_picks = odds.check_picks
    next_safe = odds.next_safe
    survival = odds.survival
    multiplier = odds.multiplier
    imagine_mines = staticmethod(rules.imagine_mines)

    def open_tiles(self, picked: Sequence[int | None]) -> list[int]:
        revealed = set(picked)
        return [tile for tile in range(self.tiles) if tile not in revealed]

    def place(self, tile: int) -> str:
        row, column = divmod(tile, self.width)
        return phrase("Row %(row)s, column %(column)s", row=row + 1, column=column + 1)


def read_grid(text: str) -> str:
    """
    >>> read_grid(" 5 X 4")
    '5x4'
    """
    return Board.parse(text, mines=1).grid
