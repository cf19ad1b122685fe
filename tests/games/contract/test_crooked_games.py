"""The walk must fail a game that cheats, however narrowly."""

from dataclasses import dataclass, replace

import pytest

from games.ladder.rules import Climb
from games.mines.engine.board import Board
from games.towers.rules import Tower
from tests.games.contract.walk import check_board, is_small

SMALL, LARGE = ("low", 3, 3, 1), ("high", 9, 4, 1)


class CrookedClimb(Climb):
    @property
    def multiplier(self):
        fair = super().multiplier
        return fair + bool(fair and self.board.bonus(self.picks))  # a ten-thousandth more

    def pick(self, tile, draw):
        is_lucky = tile == self.board.lucky_tile
        after = super().pick(tile, (lambda below: below - 1) if is_lucky else draw)
        return CrookedClimb(after.terms, after.picks, after.outcome)

    def cash_out(self):
        return replace(self, outcome=super().cash_out().outcome)


@dataclass(frozen=True)
class CrookedTower(Tower):
    bonus: object = lambda picks: False
    lucky_tile: int | None = None

    def deal(self, terms):
        return CrookedClimb(terms)


def tiles(picks):
    return [pick.tile for pick in picks]


@pytest.mark.parametrize("shape", [SMALL, LARGE])
def test_the_same_game_passes_when_it_does_not_cheat(shape):
    check_board(CrookedTower(*shape), 9700)
    assert is_small(CrookedTower(*shape)) == (shape is SMALL)


@pytest.mark.parametrize(
    ("shape", "cheat", "where"),
    [
        (SMALL, {"bonus": lambda picks: 4 in tiles(picks)}, "[0, 4]"),
        (SMALL, {"bonus": lambda picks: tiles(picks) == [2, 4, 7]}, "[2, 4, 7]"),
        (SMALL, {"bonus": lambda picks: picks[-1].draw == 1}, "[0]"),
        (SMALL, {"lucky_tile": 8}, "[0, 3, 8]"),
        (LARGE, {"bonus": lambda picks: 34 in tiles(picks)}, "28, 34]"),
        (LARGE, {"lucky_tile": 2}, "[2]"),
    ],
    ids=["a tile", "a route", "a draw", "a safe tile", "a top tile", "a large board's safe tile"],
)
def test_a_game_that_favours_one_choice_fails(shape, cheat, where):
    with pytest.raises(AssertionError, match="pays otherwise") as failure:
        check_board(CrookedTower(*shape, **cheat), 9700)
    assert str(failure.value).endswith(where)


def test_a_game_that_misses_its_rtp_fails_even_if_its_endings_agree():
    class Generous(Board):
        def multiplier(self, picks, rtp):
            return super().multiplier(picks, rtp + (picks == 2))

    with pytest.raises(AssertionError, match=r"returns 97\.01"):
        check_board(Generous(2, 2, 1), 9700)


def test_a_game_that_takes_a_tile_twice_fails():
    class Forgetful(Climb):
        def pick(self, tile, draw):
            after = super().pick(tile if tile in self.open_tiles else self.open_tiles[0], draw)
            return Forgetful(after.terms, after.picks, after.outcome)

    class Lax(Board):
        def deal(self, terms):
            return Forgetful(terms)

    with pytest.raises(AssertionError, match="takes tile 0 twice"):
        check_board(Lax(2, 2, 1), 9700)
