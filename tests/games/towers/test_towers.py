import random

import pytest

from games import engines, fairness
from games.models import Game
from games.rules import rounds
from games.rules.errors import RuleError
from games.rules.rounds import NO_MAX_WIN, Terms
from games.towers.rules import Tower
from tests.player import AnyPlayer, snapshot, won

towers = engines.named("towers")


@pytest.fixture
def player(mines):
    return AnyPlayer(Game.objects.get(slug="towers"))


@pytest.mark.parametrize(
    ("difficulty", "multipliers"),
    [
        ("easy", [12933, 17244, 129187]),
        ("medium", [14550, 21825, 372901]),
        ("hard", [19400, 38800, 4966400]),
        ("expert", [29100, 87300, 190925100]),
        ("master", [38800, 155200, 2542796800]),
    ],
)
def test_the_worked_multipliers(difficulty, multipliers):
    tower = towers.board({"difficulty": difficulty}, 9700)
    assert [tower.multiplier(floors, 9700) for floors in (1, 2, 9)] == multipliers


def test_the_worked_round_meets_a_mine_on_the_third_floor():
    draw = fairness.Draws("server seed", "client seed", 1)
    state = rounds.start(Terms(Tower("medium", 9, 3, 1), 9700, 10**6, NO_MAX_WIN), draw)
    state = rounds.play_through(state, 9, draw)
    assert ([pick.draw for pick in state.picks], state.outcome) == ([2, 1, 0], "mine")


def test_only_the_current_floor_can_be_picked(player):
    answer = player.post("start", client_seed=player.seed_where(won, 2), **player.stake)
    live = "#grid [name=tile]:not([aria-disabled])"
    assert [tile["value"] for tile in answer.soup.select(live)] == ["0", "1", "2"]
    answer = player.pick(1)
    assert [tile["value"] for tile in answer.soup.select(live)] == ["3", "4", "5"]
    assert answer.text("#spoken") == "Floor 1, tile 2 is safe. Cash out for $1.45."
    before = snapshot()
    assert [player.pick(tile).status for tile in (0, 1, 6, 27)] == [409, 409, 409, 422]
    assert snapshot() == before
    assert player.table().one("dialog#recovery")


@pytest.mark.parametrize("mines", [1, 3])
def test_the_map_gives_each_floor_its_mines_and_contradicts_no_pick(mines):
    tower = Tower("any", 5, 4, mines)
    state = tower.deal(Terms(tower, 9700, 10**6, NO_MAX_WIN)).pick(2, lambda n: 3)
    state = state.pick(5, lambda n: 0)
    for seed in range(30):
        imagined = tower.imagine_mines(state, random.Random(seed).randrange)
        assert not imagined & {2, 5}
        assert sorted(tile // 4 for tile in {5, *imagined}) == sorted([*range(5)] * mines)


def test_autoplay_takes_one_chosen_tile_a_floor(player):
    run = {**player.stake, "games": 1, "picks": 2, "turbo": "yes"}
    assert "on each floor" in player.post("autoplay", **run, tiles=[0, 1]).text("#tiles-error")
    token = player.post("autoplay", **run, tiles=[2, 4]).run
    player.post("autoplay/step", run=token, client_seed=player.seed_where(won, 2))
    assert ([pick["tile"] for pick in player.round.picks], player.round.payout) == (
        [2, 4],
        2_182_500,
    )


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("tall: 13 floors, 3 tiles, 1 mine", "1 to 12 floors"),
        ("wide: 9 floors, 7 tiles, 1 mine", "2 to 6 tiles"),
        ("doomed: 9 floors, 3 tiles, 3 mines", "one safe tile"),
        ("very hard: 9 floors, 3 tiles, 1 mine", "one word"),
        ("a: 2 floors, 2 tiles, 1 mine\nA: 3 floors, 2 tiles, 1 mine", "Line 2: a is listed twice"),
        ("", "at least one difficulty"),
        ("\n".join(f"a{n}: 2 floors, 2 tiles, 1 mine" for n in range(101)), "up to 100 lines"),
    ],
)
def test_a_bad_difficulty_gets_its_reason(line, reason):
    with pytest.raises(RuleError, match=reason):
        towers.offer(line, 9700)
