"""A click or key acts only on what the player could see when they began it."""

import pytest
from playwright.sync_api import expect

from games.models import Round
from tests.browser.table import PHONE, Table

pytestmark = pytest.mark.moving


@pytest.fixture
def phone(games, fates, new_context):
    page = new_context(has_touch=True).new_page()
    page.set_viewport_size(PHONE)
    yield Table(page).open()
    page.close()


def assert_no_pick(table):
    table.page.wait_for_timeout(400)
    assert (Round.objects.get().pick_count, Round.objects.get().is_open) == (0, True)


def test_a_double_click_on_a_popups_button_picks_nothing(table, page):
    table.play(grid="2x2")
    page.reload()
    table.double_click(page.get_by_role("button", name="Resume"))
    page.get_by_role("button", name="Quit").click()
    table.double_click(page.get_by_role("button", name="Keep playing"))
    assert_no_pick(table)


def test_a_click_on_a_popups_backdrop_only_closes_it(table, page):
    table.play()
    page.get_by_role("button", name="Quit").click()
    table.tile(0).click(force=True)
    expect(page.locator("#quit-warning")).to_be_hidden()
    assert_no_pick(table)


def test_a_panel_that_hides_the_board_takes_taps_and_keys_and_back_closes_it(phone):
    phone.play()
    phone.panel("Options")
    phone.page.evaluate("() => scrollTo(0, 110)")  # so that a tile is under the button
    phone.double_click(phone.page.get_by_label("Close Options"), tap=True)
    assert_no_pick(phone)

    page = phone.page
    phone.panel("Info")
    expect(page.locator(".stage")).to_have_attribute("inert", "")
    page.keyboard.press("r")
    assert_no_pick(phone)
    page.go_back()
    expect(page.locator("#info-panel")).to_be_hidden()
    expect(page.get_by_role("button", name="Info", exact=True)).to_be_focused()
    page.keyboard.press("r")
    expect(phone.tiles("safe")).to_have_count(1)


def test_a_press_that_began_on_cash_out_places_no_bet(table, page):
    table.play(0)
    table.action.hover()
    page.mouse.down()
    page.keyboard.press("c")
    table.wait_for("idle")
    page.mouse.up()
    page.wait_for_timeout(400)
    assert Round.objects.count() == 1
