"""A tower is a ladder whose every floor has the same odds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from games.ladder.rules import Climb, Ladder
from games.lib.phrases import nphrase, phrase, pphrase
from games.rules import typed
from games.rules.errors import BadBoard, BadPickCount
from games.rules.rounds import Draw, is_between

MAX_FLOORS = 12
MAX_TILES = 6
EXAMPLE = "medium: 9 floors, 3 tiles, 1 mine"

_LINE = re.compile(
    r"([^:]*):\s*([0-9]{1,4})\s*floors?[\s,]+([0-9]{1,4})\s*tiles?[\s,]+([0-9]{1,4})\s*mines?\.?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Tower(Ladder):
    """Its tiles are counted from the bottom left, floor by floor.

    >>> Tower("medium", 9, 3, 1).multiplier(2, rtp=9700)
    21825
    """

    difficulty: str
    floors: int
    tiles_per_floor: int
    mines_per_floor: int

    def __post_init__(self) -> None:
        if not is_between(self.floors, 1, MAX_FLOORS):
            raise BadBoard(f"A tower has 1 to {MAX_FLOORS} floors.")
        if not is_between(self.tiles_per_floor, 2, MAX_TILES):
            raise BadBoard(f"A floor has 2 to {MAX_TILES} tiles.")
        if not is_between(self.mines_per_floor, 1, self.tiles_per_floor - 1):
            raise BadBoard("A floor needs at least one mine and one safe tile.")

    @property
    def name(self) -> str:
        return nphrase(
            "%(difficulty)s, %(count)s floor",
            "%(difficulty)s, %(count)s floors",
            self.floors,
            difficulty=pphrase("difficulty", self.difficulty),
        )

    @property
    def layout(self) -> str:
        return self.difficulty

    @property
    def mines(self) -> int:
        return self.mines_per_floor

    @property
    def tiles(self) -> int:
        return self.floors * self.tiles_per_floor

    @property
    def ranges(self) -> Sequence[int]:
        return [self.tiles_per_floor] * self.floors

    @property
    def depths(self) -> range:
        return range(1, self.floors + 1)

    def check_picks(self, picks: int, least: int = 1) -> None:
        if not is_between(picks, least, self.floors):
            raise BadPickCount(
                phrase(
                    "Floors must be from %(least)s to %(most)s, the tower's height.",
                    least=least,
                    most=self.floors,
                )
            )

    def open_tiles(self, picked: Sequence[int | None]) -> list[int]:
        return self._floor(len(picked)) if len(picked) < self.floors else []

    def place(self, tile: int) -> str:
        floor, column = divmod(tile, self.tiles_per_floor)
        return phrase("Floor %(floor)s, tile %(tile)s", floor=floor + 1, tile=column + 1)

    def imagine_mines(self, state: Climb, draw: Draw) -> frozenset[int]:
        found = dict(state.picks)
        mines = []
        for floor in map(self._floor, range(self.floors)):
            hidden = [tile for tile in floor if tile not in found]
            met = sum(self.is_mine(found[tile]) for tile in floor if tile in found)
            mines += [hidden.pop(draw(len(hidden))) for _ in range(self.mines - met)]
        return frozenset(mines)

    def _floor(self, floor: int) -> list[int]:
        return list(range(floor * self.tiles_per_floor, (floor + 1) * self.tiles_per_floor))


def read_line(line: str) -> tuple[str, Tower]:
    if not (match := _LINE.fullmatch(line)):
        raise BadBoard(
            f"Write a difficulty, its floors, and each floor's tiles and mines: {EXAMPLE}."
        )
    tower = Tower(typed.word("A difficulty")(match[1]), *map(int, match.groups()[1:]))
    return tower.difficulty, tower
