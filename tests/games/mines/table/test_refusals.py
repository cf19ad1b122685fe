import pytest

from games.models import Game, Round
from tests.player import Player, snapshot

STAKE = {"bet": "1", "grid": "3x3", "mines": 1}


def refused(player, status, cause, move, **fields):
    before = snapshot()
    answer = player.post(move, **fields)
    assert answer.status == status
    assert cause in answer.message
    assert snapshot() == before
    return answer


@pytest.mark.parametrize(
    ("bet", "cause"),
    [
        *[("1e-37", "digits"), ("0.001", "finer"), ("0", "more than zero"), ("-1", "negative")],
        *[("NaN", "digits"), ("Infinity", "digits"), ("", "Enter"), ("9" * 5000, "too many")],
        *[("1,000", "ambiguous"), ("0.09", "lowest bet is $0.10"), ("100.01", "highest bet")],
        *[(None, "Enter"), (["1", "2"], "more than once")],
    ],
    ids=lambda value: str(value)[:12],
)
def test_bad_bets(player, bet, cause):
    answer = refused(player, 422, cause, "start", **STAKE | {"bet": bet})
    assert answer.phase == "idle"
    assert cause in answer.text("#bet-error")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"grid": "7x7"}, "grids are 2x2, 3x3, 4x4, 5x5, 6x6"),
        ({"grid": "<b>"}, "such as 5x5"),
        ({"grid": "4x4", "mines": 10}, "takes 2-9, 11 mines"),
        ({"mines": "٣"}, "whole number"),
        ({"client_seed": "x" * 65}, "1 to 64 printable"),
        ({"round": None}, "round number"),
        ({"round": "9" * 19}, "round number"),
    ],
)
def test_bad_start_fields(player, fields, cause):
    refused(player, 422, cause, "start", **STAKE | fields)


def test_a_bet_above_the_balance(player):
    player.spend_down_to(0.5)
    refused(player, 422, "above your balance of $0.50", "start", **STAKE)


def test_a_bet_whose_first_rung_is_over_the_max_win(player):
    Game.objects.update(max_win=5_000_000)
    refused(player, 422, "max win", "start", **STAKE | {"mines": 8})


def test_another_rounds_commitment(player):
    refused(player, 409, "commitment", "start", commitment="0" * 64, **STAKE)


@pytest.mark.parametrize(
    ("status", "cause", "move", "fields"),
    [
        (409, "in progress", "start", STAKE),
        (409, "in progress", "start", STAKE | {"round": 3}),
        (409, "in progress", "refill", {}),
        (409, "in progress", "options", {"bet": "2"}),
        (409, "in progress", "options", {"grid": "4x4"}),
        (409, "in progress", "options", {"mines": 2}),
        (409, "in progress", "autoplay", STAKE | {"games": 1, "picks": 1}),
        (409, "already revealed", "reveal", {"tile": 0}),
        (422, "off the board", "reveal", {"tile": 9}),
        (422, "whole number", "reveal", {"tile": -1}),
        (409, "another round", "reveal", {"tile": 1, "round": 1}),
        (409, "another round", "cash-out", {"round": 1}),
        (409, "another round", "quit", {"round": 3}),
    ],
)
def test_refusals_during_a_round_show_that_round(player, status, cause, move, fields):
    player.play("M")
    playing = player.play("S")
    answer = refused(player, status, cause, move, **fields)
    assert (answer.phase, answer.tiles) == ("playing", playing.tiles)


def test_refusals_between_rounds(player):
    player.play("M")
    assert refused(player, 409, "Press Play", "reveal", tile=1).phase == "idle"
    assert refused(player, 409, "another round", "start", round=1, **STAKE).phase == "idle"
    assert refused(player, 409, "another round", "refill", round=1).phase == "idle"
    assert refused(player, 409, "bomb!", "reveal", tile=1, round=1).phase == "over"


def test_a_second_tab_catches_up_after_the_whole_balance_is_staked(player):
    player.spend_down_to(50)
    number = player.state().grid["data-round"]
    player.start(bet="50", grid="5x5", mines=3)
    answer = refused(player, 409, "in progress", "start", round=number, **STAKE | {"bet": "50"})
    assert (answer.phase, len(answer.tiles), answer.text("#balance")) == ("playing", 25, "$0.00")


def test_another_games_table_leads_to_the_open_round(player):
    player.play("S")
    player.url = "/games/mines-classic/play/"
    diverted = "/games/mines/play/?asked=mines-classic"
    assert player.table().response.url == diverted
    page = player.get(diverted)
    assert "Finish this round of Mines before you play Mines Classic" in page.text("#recovery")
    assert page.one("#asked-game a")["href"] == "/games/mines-classic/play/"
    start = {"bet": "1", "grid": "5x5", "mines": 3}
    for move, fields in (("reveal", {"tile": 1}), ("cash-out", {}), ("start", start)):
        answer = refused(player, 409, "another game", move, **fields)
        assert answer.response["HX-Redirect"] == diverted

    Game.objects.filter(slug="mines-classic").update(published=False)
    for asked in ("mines-classic", "mines", "none", "%00", "%3Cb%3E"):
        page = player.get(f"/games/mines/play/?asked={asked}")
        assert (page.status, page.one("#asked-game")) == (200, None)
        assert "Finish this round" not in page.text("#recovery")


def test_without_scripts_a_refusal_is_a_whole_page(player):
    page = refused(player, 422, "finer", "start", htmx=False, **STAKE | {"bet": "0.001"})
    assert (page.text("h1"), page.one("#bet")["value"]) == ("Mines", "0.001")


def test_a_move_needs_its_csrf_token_and_post(mines):
    player = Player(enforce_csrf_checks=True)
    assert "expired" in player.start().response.text
    page = player.start(htmx=False)
    assert (page.status, page.one("main a")["href"]) == (403, player.url)
    assert player.get(f"{player.url}start/").response.url == player.url
    assert not Round.objects.exists()


def test_blocked_cookies_are_named(mines):
    player = Player(enforce_csrf_checks=True)
    player.client.cookies.clear()
    assert player.start().response.text.startswith("Cookies are needed")


def test_a_guest_id_without_its_signature_opens_no_wallet(player):
    player.play("S")
    player.client.cookies["guest"] = player.guest.id.hex
    assert player.table().phase == "idle"
