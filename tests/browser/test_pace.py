"""The table never makes a quick player wait, and never bets for them."""

import re

import pytest
from playwright.sync_api import expect

from games.models import Game, Round
from tests.browser.table import Table, assert_accessible, assert_fits_a_phone

pytestmark = pytest.mark.moving


def test_the_hold_lasts_its_delay_and_then_needs_no_network(unopened, page):
    Game.objects.update(round_over_delay=5000)
    page.clock.install()
    table = unopened.open()
    table.play(0)
    table.add_latency(150)
    page.clock.pause_at(page.evaluate("() => Date.now() / 1000 + 60"))
    with page.expect_response("**/state/"):
        table.action.click()
    expect(page.locator(".small-win")).to_have_text("1.09× $1.09")
    page.wait_for_function("() => !document.querySelector('.htmx-request')", polling=50)
    page.context.set_offline(True)
    page.clock.run_for(4999)
    assert (table.action.is_disabled(), table.message.inner_text()) == (True, "cashed! $1.09")
    page.clock.run_for(1)
    assert (table.action.is_enabled(), table.message.inner_text()) == (True, "place bet to start")


def test_play_is_free_when_the_hold_ends_even_if_idle_has_not_come(table):
    table.play(0)
    release = table.hold_back("state")
    table.action.click()
    expect(table.message).to_have_text("cashed! $1.09")
    table.action.click()
    release()
    expect(table.message).to_have_text("pick tile")


def test_a_pick_straight_behind_play_is_not_taken_for_one_of_autoplays_tiles(table, page):
    table.panel("Autoplay")
    release = table.hold_back("start")
    table.action.click()
    table.tile(3).click(force=True)
    release()
    expect(table.tile(3)).to_have_attribute("data-state", "safe")
    expect(page.locator(".own-tiles input")).to_have_value("")


def test_a_cash_out_queues_behind_a_first_pick_and_forfeits_nothing_if_that_is_refused(
    table, page, fates
):
    fates[2] = "M"
    for outcome in ("cashed", "mine"):
        table.play()
        release = table.hold_back("reveal")
        table.tile(0).click()
        table.action.click()
        release()
        table.wait_for("idle")
        assert Round.objects.latest("id").outcome == outcome

    table.play()
    held = []
    page.route("**/reveal/", lambda route: held.append(route))
    table.tile(0).click()
    table.action.click()
    held[0].continue_(post_data=held[0].request.post_data.replace("tile=0", "tile=99"))
    expect(table.message).to_contain_text("off the board")
    page.wait_for_timeout(300)
    assert (Round.objects.latest("id").outcome, table.action.is_disabled()) == ("open", True)


def test_in_instant_play_is_free_at_once_but_a_double_click_places_no_bet(unopened, page):
    Game.objects.update(round_over_delay=10_000)
    table = unopened.open()
    table.switch_on("Instant")
    table.play(0, mines=7)
    assert (
        page.evaluate("() => document.querySelector('#grid').getAnimations({subtree: true})") == []
    )
    box = table.action.bounding_box()
    page.mouse.move(box["x"] + 20, box["y"] + 20)
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        expect(table.action).to_have_text("Play")
    page.wait_for_timeout(500)
    assert (Round.objects.count(), page.locator("#scene p").count()) == (1, 0)
    table.action.click()
    table.wait_for("playing")


def test_space_plays_unless_a_control_uses_it(table, page, fates):
    fates[1] = "M"
    page.get_by_role("button", name="Raise the bet").press("Space")
    expect(page.get_by_label("Bet", exact=True)).to_have_value("1.10")
    page.wait_for_timeout(450)
    page.get_by_role("link").first.press("Space")
    table.wait_for("playing")
    page.wait_for_timeout(450)
    table.tile(4).press("Space")
    table.wait_for("idle")
    page.wait_for_timeout(450)
    page.keyboard.press("Space")  # on the tile, which is now dead
    expect(table.message).to_have_text("pick tile")
    assert list(Round.objects.values_list("bet", "pick_count")) == [(1_100_000, 1), (1_100_000, 0)]


def test_a_win_is_shared_and_the_credits_follow_to_another_device(table, page, new_context):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    table.play(0)
    table.action.click()
    page.get_by_role("link", name="Share last round").click()
    expect(page.get_by_text("Link copied")).to_be_visible()
    phone = new_context().new_page()
    phone.goto(page.evaluate("() => navigator.clipboard.readText()"))
    expect(phone.locator("h1")).to_contain_text("1.09× on Mines")
    assert_fits_a_phone(phone)

    table.panel("Options")
    page.get_by_role("link", name="Play on another device").click()
    assert_fits_a_phone(page)
    phone.goto(page.locator("#device-link").inner_text())
    assert_accessible(phone)
    phone.get_by_role("button", name="Use that wallet here").dblclick()
    expect(phone).to_have_url(re.compile("/games/mines/play/"))
    expect(Table(phone).balance).to_have_text("$1,000.09")
