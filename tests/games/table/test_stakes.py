"""Each tab keeps the stake that it shows, and each game its own autoplay settings."""

import pytest

from tests.games.mines.table.test_options import shown, submit
from tests.games.mines.table.test_runs import begin, run_turbo, step

STAKE = ("bet", "grid", "mines")


def stake_in(answer):
    return [shown(answer, name, "#stake") for name in STAKE]


@pytest.fixture
def older_tab(player):
    """It shows $2 on 4x4 with 3 mines. Another tab has since saved $100 on 5x5."""
    player.play("M")
    player.post("options", bet="100", grid="5x5")
    player.client.defaults["HTTP_X_STAKE"] = "bet=2.00&grid=4x4&mines=3"
    return player


def test_no_answer_brings_another_tabs_stake(older_tab):
    for answer in (
        older_tab.state(),
        older_tab.post("refill"),
        older_tab.post("options", sound="no"),
        older_tab.start(bet="2", grid="4x4", mines=3, round=1),
    ):
        assert (stake_in(answer), len(answer.tiles)) == (["2.00", "4x4", "3"], 16)
    assert "4x4 with 3 mines, at a bet of $2.00" in older_tab.get(f"{older_tab.url}prizes/").text(
        "p"
    )
    assert stake_in(older_tab.post("options", mines=5)) == ["2.00", "4x4", "5"]


@pytest.mark.parametrize("header", ["bet=lots", "grid=4x4", "%", "bet=100&grid=0x0&mines=x"])
def test_a_stake_that_cannot_be_read_is_passed_over(older_tab, header):
    older_tab.client.defaults["HTTP_X_STAKE"] = header
    assert stake_in(older_tab.state()) == ["100.00", "5x5", "2"]


def test_without_scripts_a_change_is_made_to_the_stake_that_the_page_showed(player):
    older = player.table()
    for changes, mines in (({"mines": 2}, "2"), ({}, "1")):
        player.post("options", bet="100", grid="5x5")
        submit(player, older, "#stake", **changes)
        assert stake_in(player.table()) == ["1.00", "3x3", mines]


def test_without_scripts_a_refusal_shows_the_board_that_its_fields_name(player):
    refused = submit(player, player.table(), "#stake", "start", grid="5x5")
    assert (refused.text("#setup-summary"), len(refused.tiles)) == ("5x5 with 2 mines", 25)


def test_a_refused_option_is_named(player):
    answer = submit(player, player.table(), "#preferences", bet_change="lots")
    assert "Bet Change: Write the amount in digits" in answer.message
    assert player.post("options", bet_change="").message.startswith("Bet Change: ")


def test_a_stop_names_the_bet_and_the_limit(player):
    doubling = {"on_loss": "raise", "on_loss_percent": 100}
    said = run_turbo(player, "MM", bet="30", **doubling)
    assert "$120.00, is outside the limits of $0.10 to $100.00" in said
    said = run_turbo(player, "M", stop_on_loss="2.50", **doubling)
    assert "the limit is $2.50, and another $2.00 bet" in said
    assert "Stop on Win reached ($0.05)" in run_turbo(player, "S", stop_on_win="0.05")
    player.spend_down_to(2.5)
    assert "$2.00, is above your balance of $1.50" in run_turbo(player, "M", **doubling)


def test_a_table_loaded_in_a_runs_round_goes_back_to_the_players_bet(player):
    answer = step(player, step(player, begin(player, on_loss="up"), "M"))
    step(player, step(player, answer, "S"))
    page = player.table()
    player.client.defaults["HTTP_X_STAKE"] = shown(page, "shown", "#stake")
    assert (shown(page, "bet"), shown(player.post("cash-out"), "bet")) == ("1.10", "1.00")


@pytest.mark.parametrize(
    ("tiles", "cause"), [("0 1 2 3 4 5 6 7", "at most 7"), ("1 x", "whole number")]
)
def test_wrong_tiles_are_not_saved(player, tiles, cause):
    answer = player.post("options", own_tiles=tiles)
    assert (answer.status, cause in answer.message) == (422, True)
    assert shown(player.table(), "own_tiles") == ""
