"""A grid and its number of mines. There is no layout: each pick's fate is drawn as it is made."""

import re
from dataclasses import dataclass
from typing import Self

from games.mines.engine.errors import BadBoard

MAX_SIDE = 20
MAX_MINES = 24

_GRID = re.compile(r"\s*([0-9]{1,4})\s*[xX×]\s*([0-9]{1,4})\s*")


def is_between(value: object, low: int, high: int) -> bool:
    """True for a real integer in the range. `True` and `3.0` are not integers here."""
    return type(value) is int and low <= value <= high


def parse_grid(text: str) -> tuple[int, int]:
    """
    >>> parse_grid("5x4")
    (5, 4)
    """
    match = _GRID.fullmatch(text)
    if not match:
        raise BadBoard("A grid is written as width x height, such as 5x5.")
    return int(match[1]), int(match[2])


@dataclass(frozen=True, slots=True)
class Board:
    width: int
    height: int
    mines: int

    def __post_init__(self) -> None:
        if not (is_between(self.width, 1, MAX_SIDE) and is_between(self.height, 1, MAX_SIDE)):
            raise BadBoard(f"A grid's width and height are whole numbers from 1 to {MAX_SIDE}.")
        if self.tiles == 1:
            raise BadBoard("A 1x1 grid has no room for both a mine and a safe tile.")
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
