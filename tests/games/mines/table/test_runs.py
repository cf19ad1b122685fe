import pytest

from games.models import Game, Round
from tests.load import run_token
from tests.player import Player, assert_books_balance, snapshot

SETTINGS = {"bet": "1", "grid": "3x3", "mines": 1, "games": 3, "picks": 2}


def begin(player, **settings):
    return player.post("autoplay", **SETTINGS | settings)


def step(player, answer, fate=None):
    seed = player.seed_for(fate) if fate else None
    return player.post("autoplay/step", run=answer.run, client_seed=seed)


def run_turbo(player, fates, games=10, **settings):
    answer = begin(player, turbo="yes", picks=1, games=games, **settings)
    for fate in fates:
        answer = step(player, answer, fate)
    assert answer.run is None
    return answer.text("#autoplay")


def test_normal_speed_shows_each_pick_on_the_chosen_tiles(player):
    answer = begin(player, games=1, tiles=[8, 2])
    assert answer.text("#action") == "Stop 1 left · net $0.00"
    seen = []
    while answer.run:
        answer = step(player, answer, "SS")
        seen.append(answer.message)
    assert seen == ["pick tile", "next: $1.24", "next: $1.45", "cashed! $1.24"]
    assert [pick["tile"] for pick in player.round.picks] == [8, 2]
    assert player.round.autoplay
    assert answer.text("#autoplay") == "Autoplay stopped: all games played. 1 game, net +$0.24."


def test_each_reason_to_stop(player):
    assert "all games played. 2 games, net −$0.91" in run_turbo(player, "SM", games=2)
    assert "Stop on Win" in run_turbo(player, "SS", stop_on_win="0.18")
    assert "Stop on Loss. 2 games, net −$2.00" in run_turbo(player, "MM", stop_on_loss="2.50")
    doubling = {"on_loss": "raise", "on_loss_percent": 100}
    assert "outside the limits" in run_turbo(player, "MM", bet="30", **doubling)
    assert player.round.bet == 60_000_000
    player.spend_down_to(2.5)
    assert "above your balance" in run_turbo(player, "MM")
    assert_books_balance()


def test_a_turbo_run_of_100_games_adds_100_rounds_to_history(player):
    player.win()
    token = begin(player, turbo="yes", games=100).run
    while token:
        token = run_token(player.post("autoplay/step", run=token, round=None).response.text)
    assert Round.objects.filter(autoplay=True).count() == 100
    assert len(player.get("/history/?page=5").soup.select(".rounds tbody th a")) == 1


def test_the_bet_steps_by_bet_change_and_the_guests_own_bet_is_kept(player):
    player.post("options", bet_change="0.25")
    run_turbo(player, "MMSS", games=4, on_loss="up", on_win="reset")
    bets = Round.objects.order_by("number").values_list("bet", flat=True)
    assert list(bets) == [1_000_000, 1_250_000, 1_500_000, 1_000_000]
    page = player.table()
    assert (page.one("#bet")["value"], page.one("#games")["value"], page.run) == ("1.00", "4", None)


def test_no_token_plays_twice(player):
    answer, used = begin(player, games=2), []
    while answer.run:
        used.append(answer.run)
        answer = step(player, answer, "SS")
        before = snapshot()
        for token in used:
            again = player.post("autoplay/step", run=token, round=None)
            assert (again.status, again.run) == (409, None)
        assert snapshot() == before
    assert len(used) == 8


def test_an_altered_or_borrowed_token_plays_nothing(player):
    token, other = begin(player).run, Player()
    before = snapshot()
    assert other.post("autoplay/step", run=token).status == 422
    for altered in (token[:-1], "X" + token[1:], "", "\0"):
        assert player.post("autoplay/step", run=altered).status == 422
    player.url = "/games/mines-classic/play/"
    assert player.post("autoplay/step", run=token).status == 422
    assert snapshot() == before


def test_stop_hands_the_open_round_to_the_player(player):
    answer = step(player, step(player, begin(player), "SS"))
    stopped = player.post("autoplay/stop", run=answer.run)
    assert (stopped.run, stopped.text("#action")) == (None, "Cash out $1.09")
    assert "for you to finish" in stopped.text("#autoplay")
    assert player.post("cash-out").message == "cashed! $1.09"


def test_a_run_ends_if_staff_withdraw_its_setup(player):
    answer = begin(player)
    Game.objects.update(grids="3x3: 2-8")
    answer = step(player, answer)
    assert (answer.status, answer.run, player.round) == (422, None, None)
    assert "takes 2-8 mines" in answer.text("#autoplay")


@pytest.mark.parametrize(
    ("wrong", "field", "cause"),
    [
        ({"games": 0}, "games", "from 1 to 1,000"),
        ({"games": 1001}, "games", "from 1 to 1,000"),
        ({"picks": 8}, "picks", "from 1 to 7"),
        ({"mines": 8}, "picks", "from 1 to 1, the safe tiles"),
        ({"tiles": [1, 9]}, "tiles", "on this board"),
        ({"tiles": [1]}, "tiles", "one tile for each pick"),
        ({"stop_on_loss": "0.50"}, "stop_on_loss", "less than one bet"),
        ({"stop_on_win": "lots"}, "stop_on_win", "digits"),
        ({"on_win": "raise"}, "on_win_percent", "percentage"),
        ({"on_loss": "panic"}, "on_loss", "one of"),
        ({"bet": "101"}, "run", "highest bet"),
    ],
)
def test_a_wrong_setting_is_explained_and_nothing_starts(player, wrong, field, cause):
    answer = begin(player, on_loss_percent="77", **wrong)
    assert (answer.status, answer.run, player.round) == (422, None, None)
    assert cause in answer.text(f"#{field}-error")
    assert answer.one("#on_loss_percent")["value"] == "77"


@pytest.mark.parametrize(("typed", "kept"), [("0", ""), ("lots", ""), ("50", "50")])
def test_an_unused_percentage_blocks_no_run_and_is_kept_if_valid(player, typed, kept):
    answer = begin(player, on_win="reset", on_win_percent=typed)
    assert answer.run
    assert answer.one("#on_win_percent")["value"] == kept


def test_numbers_are_taken_as_people_type_them(player):
    answer = begin(player, games="1,000", on_loss="raise", on_loss_percent="100%", turbo="yes")
    assert answer.text("#action").startswith("Stop 1,000 left")
    assert step(player, answer, "M").one("#bet")["value"] == "2.00"


def test_a_step_that_arrives_after_the_stop_plays_nothing(player):
    answer = step(player, begin(player), "SS")
    player.post("autoplay/stop", run=answer.run, why="left")
    assert (step(player, answer).status, player.round.pick_count) == (409, 0)


def test_a_run_that_ends_unheard_or_refused_gives_its_games_and_net(player):
    answer = step(player, begin(player, turbo="yes"), "M")
    step(player, answer, "M")
    for ending in (step(player, answer), player.post("autoplay/stop", run=answer.run)):
        assert ending.text("#autoplay").endswith("2 games, net −$2.00.")
