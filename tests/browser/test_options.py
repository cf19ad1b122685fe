"""The table sends only what changed, and shows only what the server has."""

import pytest
from playwright.sync_api import expect

from accounts.models import Wallet
from games.models import Game, Round
from tests.browser.table import Table


@pytest.fixture
def other_tab(table):
    with table.page.context.new_page() as page:
        yield Table(page).open()


def choice(table, group, name):
    return table.page.get_by_role("group", name=group).get_by_label(name)


def test_an_older_tab_saves_only_its_change_and_bets_its_own_stake_on_the_new_seed(
    table, other_tab
):
    table.panel("Options")
    other_tab.switch_on("Reveal Map")
    with table.page.expect_response("**/options/"):
        choice(table, "Sound", "No").check()
    assert Wallet.objects.get().options == {"reveal_map": True, "sound": False}
    expect(choice(table, "Reveal Map", "Yes")).to_be_checked()
    expect(choice(table, "Alt Colour", "The game’s own")).to_be_checked()

    table.page.keyboard.press("Escape")
    other_tab.set_stake(grid="5x5")
    other_tab.panel("Fairness")
    other_tab.page.get_by_label("Pinned client seed").fill("lucky")
    expect(other_tab.page.get_by_text("Not saved yet")).to_be_visible()
    with other_tab.page.expect_response("**/options/"):
        other_tab.page.keyboard.press("Escape")
    table.play(bet="2")
    assert list(Round.objects.values_list("bet", "setup")) == [
        (2_000_000, {"grid": "3x3", "mines": 1})
    ]
    assert Round.objects.get().client_seed == "lucky"
    table.panel("Fairness")
    expect(table.page.get_by_text("New rounds use your pinned seed.")).to_be_visible()


def test_a_bad_field_blocks_no_other(table, page):
    table.set_stake(bet="lots")
    page.get_by_role("button", name="Max").click()
    expect(page.locator("#bet")).to_have_value("100.00")
    table.set_stake(bet="lots")
    page.get_by_label("Grid Size").focus()
    expect(page.locator("#bet-error")).to_contain_text("digits")
    page.get_by_label("Grid Size").select_option("4x4")
    expect(table.tiles("hidden")).to_have_count(16)
    table.panel("Options")
    page.get_by_label("Bet Change").fill("lots")
    choice(table, "Show Odds", "Yes").check()
    expect(page.locator("#hint")).to_contain_text("win odds")


def test_an_option_changed_offline_goes_back_and_says_so(table, page):
    with page.expect_response("**/state/"):
        table.panel("Options")
    page.context.set_offline(True)
    for option in ("Show Odds", "Reveal Map"):
        choice(table, option, "Yes").click()
        expect(choice(table, option, "No")).to_be_checked()
        expect(page.locator("#options-panel header")).to_contain_text("may not be saved")
    page.context.set_offline(False)


def test_without_scripts_the_bet_is_on_the_mines_that_were_chosen(games, new_context):
    table = Table(new_context(java_script_enabled=False).new_page()).open()
    table.page.get_by_label("Grid Size").select_option("5x5")
    table.play(mines=5)
    assert list(Round.objects.values_list("layout", "setup__mines")) == [("5x5", 5)]


def test_an_open_round_plays_on_after_its_game_gets_a_new_slug(table, page):
    table.play(0)
    game = Game.objects.get(slug="mines")
    game.slug = "renamed-mines"
    game.save()
    table.tile(1).click()
    expect(table.action).to_contain_text("$1.24")
    table.action.click()
    table.has_said("cashed! $1.24")
