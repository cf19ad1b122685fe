import pytest

from tests.player import snapshot


def shown(page, name, form=""):
    chosen = page.one(f"[name={name}][checked], [name={name}] [selected]")
    return (chosen or page.one(f"{form} [name={name}]"))["value"]


def test_all_nine_options_persist(player):
    options = {"bet": "2.50", "grid": "5x5", "mines": "7", "reveal_map": "yes", "show_odds": "yes"}
    options |= {"bet_change": "0.25", "scene_colour": "ember", "tile_colour": "sky", "sound": "no"}
    for name, value in options.items():
        assert player.post("options", round=None, **{name: value}).status == 200
    page = player.table()
    assert {name: shown(page, name) for name in options} == options
    assert page.one("#look")["class"] == ["scene-ember", "tiles-sky"]


def test_the_stake_is_kept_for_each_game(player):
    player.play("M", bet="3", grid="4x4", mines=5)
    classic, mines = player.get("/games/mines-classic/play/"), player.table()
    assert [shown(classic, name) for name in ("bet", "grid", "mines")] == ["1.00", "5x5", "3"]
    assert [shown(mines, name) for name in ("bet", "grid", "mines")] == ["3.00", "4x4", "5"]


def test_a_new_grid_comes_with_its_own_default_mines(player):
    player.post("options", mines=5)
    assert shown(player.post("options", grid="5x5"), "mines") == "2"
    assert shown(player.post("options", grid="6x6", mines=20), "mines") == "20"


def submit(player, page, form, move="options", **changes):
    """Post a whole form, as a browser does without scripts."""
    names = {field["name"] for field in page.soup.select(f"{form} :is(input, select)")}
    sent = {name: shown(page, name, form) for name in names}
    return player.post(move, htmx=False, **sent | changes)


def test_without_scripts_a_new_grid_brings_its_mines_unless_they_were_chosen_too(player):
    submit(player, player.table(), "#stake", grid="5x5")
    assert shown(player.table(), "mines") == "2"
    submit(player, player.table(), "#stake", grid="4x4", mines=7)
    assert shown(player.table(), "mines") == "7"


def test_a_bet_is_taken_on_the_setup_submitted_or_not_at_all(player):
    page = player.table()
    refused = submit(player, page, "#stake", "start", grid="5x5")
    assert (refused.status, player.round, shown(refused, "grid")) == (422, None, "5x5")
    submit(player, page, "#stake", "start", grid="5x5", mines=5)
    assert player.round.setup == {"grid": "5x5", "mines": 5}


def test_without_scripts_only_what_changed_is_saved_and_a_refusal_keeps_what_was_typed(player):
    older = player.table()
    player.post("options", sound="no", tile_colour="sky")
    answer = submit(player, older, "#preferences", show_odds="yes", bet_change="lots")
    assert "digits" in answer.text("#bet_change-error")
    assert player.seat.wallet.options == {"sound": False, "tile_colour": "sky"}
    assert shown(answer, "show_odds") == "yes"
    submit(player, older, "#preferences", show_odds="yes")
    assert player.seat.wallet.options == {"sound": False, "tile_colour": "sky", "show_odds": True}


def test_max_needs_no_valid_bet(player):
    assert shown(player.post("options", bet="lots", adjust="max"), "bet") == "100.00"


def test_the_games_own_colours_are_a_choice(player):
    assert shown(player.table(), "tile_colour") == ""
    player.post("options", tile_colour="sky")
    player.post("options", tile_colour="")
    assert "tiles-violet" in player.get("/games/mines-classic/play/").one("#look")["class"]


def test_reveal_map_starts_as_the_game_says_until_the_guest_chooses(player):
    assert shown(player.table(), "reveal_map") == "no"
    player.url = "/games/mines-classic/play/"
    assert shown(player.table(), "reveal_map") == "yes"
    assert player.win(grid="5x5", mines=3).tiles.count("map-mine") == 3
    assert "map-mine" not in player.post("options", reveal_map="no").tiles
    assert shown(player.table(), "reveal_map") == "no"


def test_the_maps_note_survives_a_low_balance(player):
    player.post("options", reveal_map="yes")
    player.spend_down_to(5)
    note = player.state().text("#note")
    assert ("random" in note, "Running low" in note) == (True, True)


def test_the_last_board_stays_until_the_grid_changes(player):
    player.play("M")
    assert player.post("options", mines=2).tiles[0] == "mine"
    assert player.post("options", grid="2x2").tiles == ["hidden"] * 4
    assert player.post("options", grid="3x3").tiles == ["hidden"] * 9


@pytest.mark.parametrize(
    ("bet", "adjust", "expected"),
    [
        *[("1", "up", "1.10"), ("1", "down", "0.90"), ("0.10", "down", "0.10")],
        *[("1.25", "half", "0.62"), ("60", "double", "100.00"), ("1", "max", "100.00")],
    ],
)
def test_the_bet_buttons(player, bet, adjust, expected):
    assert shown(player.post("options", bet=bet, adjust=adjust), "bet") == expected


def test_max_is_no_more_than_the_balance(player):
    player.win()
    player.spend_down_to(12.34)
    assert shown(player.post("options", adjust="max"), "bet") == "12.34"


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        *[("bet_change", "0", "more than zero"), ("bet_change", "101", "highest bet")],
        *[("bet", "200", "highest bet"), ("mines", "9", "1-8"), ("sound", "loud", "yes or no")],
        *[("scene_colour", "red;", "one of: midnight"), ("pinned_seed", "\t", "printable")],
    ],
)
def test_a_wrong_option_is_explained_beside_its_field(player, name, value, cause):
    before = snapshot()
    answer = player.post("options", show_odds="yes", **{name: value})
    assert answer.status == 422
    assert cause in answer.text(f"#{name}-error")
    assert shown(answer, "show_odds") == "yes"
    assert snapshot() == before


def test_show_odds_in_idle_and_in_play(player):
    assert player.post("options", show_odds="yes").text("#hint") == "win odds: 88.9%"
    assert player.play("S").text("#hint") == "win odds: 87.5%"


def test_preferences_can_change_during_a_round(player):
    player.play("S")
    answer = player.post("options", show_odds="yes")
    assert (answer.status, answer.phase) == (200, "playing")


def test_the_map_comes_at_once_after_a_cash_out_and_never_changes(player):
    player.post("options", reveal_map="yes")
    over = player.win("SS", grid="5x5", mines=7)
    assert over.tiles[:2] == ["safe", "safe"]
    assert (over.tiles.count("map-mine"), over.tiles.count("map-safe")) == (7, 16)
    assert "display only" in over.text("#note")
    assert player.state().tiles == player.table().tiles == over.tiles


@pytest.mark.parametrize(("fate", "count", "on_map"), [("SM", 3, 2), ("S", 8, 8)])
def test_the_map_waits_for_the_hold_after_a_mine_or_a_max_win(player, fate, count, on_map):
    player.post("options", reveal_map="yes")
    assert player.play(fate, mines=count).tiles.count("hidden") == 9 - len(fate)
    tiles = player.state().tiles
    assert (tiles.count("map-mine"), tiles.count("hidden")) == (on_map, 0)


def test_a_refused_bet_names_the_real_balance_even_below_the_lowest_bet(player):
    player.spend_down_to(0.05)
    assert "balance of $0.05" in player.post("options", bet="2").message
    assert shown(player.post("options", adjust="half"), "bet") == "0.10"
