from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

import pytest

from games.mines.apps import GRIDS as MINES_GRIDS
from games.mines.engine import odds
from games.mines.engine.board import Board
from games.mines.engine.setups import read_offer
from games.rules.errors import BadBoard, BadPickCount, BadTerms

OFFERED = {
    2: [1, 2, 3],
    3: [*range(1, 9)],
    4: [*range(2, 10), 11],
    5: [*range(2, 10), 11, 13, 15, 17],
    6: [*range(2, 10), 11, 13, 15, 17, 20, 24],
}


def by_another_route(tiles, mines, picks):
    """Pick by pick and in decimals, where the engine uses binomials and fractions."""
    hidden = safe = 1
    for made in range(picks):
        hidden *= tiles - made
        safe *= tiles - mines - made
    with localcontext(prec=100):
        return int((Decimal("0.97") * hidden / safe * 10_000).quantize(1, ROUND_HALF_UP))


def test_all_691_rungs():
    setups = [(side, mines) for side, counts in OFFERED.items() for mines in counts]
    rungs = [(s, m, picks) for s, m in setups for picks in range(1, s * s - m + 1)]
    assert (len(setups), len(rungs)) == (46, 691)
    for side, mines, picks in rungs:
        expected = by_another_route(side * side, mines, picks)
        assert odds.multiplier(Board(side, side, mines), picks, 9700) == expected


def test_the_starter_game_offers_those_setups():
    offer = read_offer(MINES_GRIDS)
    assert {int(grid[0]): offer.options((grid,)) for grid in offer.options(())} == OFFERED
    assert [mines for _, mines in offer.defaults] == [1, 1, 2, 2, 2]


@pytest.mark.parametrize(
    ("rtp", "side", "mines", "picks", "expected"),
    [
        (9700, 3, 1, 1, 1_0913),
        (9700, 3, 1, 2, 1_2471),
        (9700, 3, 1, 8, 8_7300),
        (9700, 5, 3, 3, 1_4487),
        (9700, 5, 17, 1, 3_0313),
        (9700, 6, 17, 19, 8339571702_0000),
        (9900, 5, 3, 2, 1_2857),
        (9900, 5, 3, 3, 1_4786),
    ],
)
def test_worked_values(rtp, side, mines, picks, expected):
    assert odds.multiplier(Board(side, side, mines), picks, rtp) == expected


def test_survival_is_the_product_of_each_picks_chance():
    board = Board(5, 5, 3)
    assert odds.next_safe(board, 0) == Fraction(88, 100)
    assert odds.next_safe(board, 1) == Fraction(875, 1000)
    assert odds.survival(board, 2) == Fraction(77, 100)


@pytest.mark.parametrize(
    "board",
    [
        *[(0, 5, 1), (21, 5, 1), (5, 21, 1), (1, 1, 1), (5, 5, 0), (6, 6, 25), (3, 3, 9)],
        *[(3.0, 3, 1), (3, 3, True), ("3", 3, 1), (3, 3, None)],
    ],
)
def test_bad_boards(board):
    with pytest.raises(BadBoard):
        Board(*board)


def test_the_extreme_boards_are_allowed():
    assert Board(20, 20, 24).safe_tiles == 376
    assert Board(1, 2, 1).safe_tiles == 1


def test_bad_picks_and_rtp():
    for picks in (0, 9, 1.0):
        with pytest.raises(BadPickCount):
            odds.multiplier(Board(3, 3, 1), picks, 9700)
    with pytest.raises(BadTerms):
        odds.multiplier(Board(3, 3, 1), 1, 0)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "at least one grid"),
        ("5x5", "Line 1: Write a grid"),
        ("5x5: 2\n5X5: 3", "Line 2: 5x5 is listed twice"),
        ("3x3: 1-9", "from 1 to 8"),
        ("3x3: 5-2", "rising range"),
        ("3x3: 1-3 (default 4)", "default, 4"),
        ("11x2: 1", "up to 10x10"),
    ],
)
def test_bad_offers_name_the_line_and_cause(text, cause):
    with pytest.raises(BadBoard, match=cause):
        read_offer(text)
