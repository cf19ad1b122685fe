import random
import subprocess
import sys

import pytest

from games.ladder.rules import Outcome
from games.mines.engine import rules
from games.mines.engine.board import Board
from games.rules import errors
from games.rules.rounds import Terms
from tests.site import ROOT

DOLLAR = 1_000_000


def play(draws, mines=1, bet=DOLLAR, max_win=10_000 * DOLLAR):
    state = rules.start(Terms(Board(3, 3, mines), 9700, bet, max_win))
    for tile, value in enumerate(draws):
        state = rules.reveal(state, tile, lambda below, value=value: value)
    return state


def test_a_draw_below_the_mine_count_is_a_mine():
    assert play([2], mines=3).outcome is Outcome.MINE
    assert play([3], mines=3).outcome is None


def test_each_pick_draws_among_the_tiles_still_hidden():
    asked = []
    state = play([])
    for tile in (8, 0, 4):
        state = rules.reveal(state, tile, lambda below: asked.append(below) or 1)
    assert asked == [9, 8, 7]


@pytest.mark.parametrize(
    ("state", "outcome", "win"),
    [
        (play([1, 0]), "mine", 0),
        (rules.cash_out(play([1, 1])), "cashed", 1_247_100),
        (rules.cash_out(play([])), "no-win", 0),
        (play([1] * 8), "max-win", 8_730_000),
        (play([1], max_win=1_247_099), "limit", 1_091_300),
    ],
)
def test_the_five_outcomes(state, outcome, win):
    assert (state.outcome, state.win) == (outcome, win)
    with pytest.raises(errors.RoundOver):
        rules.cash_out(state)
    with pytest.raises(errors.RoundOver):
        rules.reveal(state, 8, lambda below: 0)


def test_a_win_equal_to_the_max_win_is_allowed():
    assert play([1], max_win=1_247_100).outcome is None
    assert play([1, 1], max_win=1_247_100).win == 1_247_100


def test_a_bet_whose_first_rung_is_over_the_max_win_is_refused():
    with pytest.raises(errors.BetOverMaxWin):
        play([], max_win=1_091_299)


def test_the_smallest_bet_is_paid_unrounded():
    assert play([1], bet=100_000).win == 109_130


@pytest.mark.parametrize("bet", [0, -10_000, 5_000, 1.0])
def test_a_bet_is_whole_cents(bet):
    with pytest.raises(errors.BadTerms):
        play([], bet=bet)


@pytest.mark.parametrize(
    ("tile", "error"),
    [
        *[(tile, errors.TileOffBoard) for tile in (-1, 9, "1", 1.0, True)],
        (0, errors.TileAlreadyRevealed),
    ],
)
def test_a_refused_pick_uses_no_draw(tile, error):
    with pytest.raises(error):
        rules.reveal(play([1]), tile, pytest.fail)


def test_a_draw_out_of_range_is_refused():
    with pytest.raises(errors.BadDraw):
        play([9])


@pytest.mark.parametrize(("draws", "left"), [([5, 5], 3), ([5, 0], 2)])
def test_the_map_has_the_remaining_mines_on_hidden_tiles(draws, left):
    for seed in range(50):
        mines = rules.imagine_mines(play(draws, mines=3), random.Random(seed).randrange)
        assert len(mines) == left
        assert mines <= set(range(2, 9))


def test_the_rules_and_the_draws_need_only_the_standard_library():
    modules = "games.fairness, games.mines.engine.rules, games.towers.rules, games.plinko.rules"
    without_packages = [sys.executable, "-S", "-c", f"import {modules}, games.rules.autoplay"]
    assert subprocess.run(without_packages, cwd=ROOT, check=False).returncode == 0
