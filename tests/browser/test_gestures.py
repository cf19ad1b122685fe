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
    table.panel("Quit")
    table.double_click(page.get_by_role("button", name="Keep playing"))
    assert_no_pick(table)


def test_a_click_on_a_popups_backdrop_only_closes_it(table, page):
    table.play()
    table.panel("Quit")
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


def stop_the_clock(page):
    # The false clock cannot cancel a real timer, so let the button's last one run out first.
    page.evaluate("() => new Promise((done) => setTimeout(done, 350))")
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def press(table, how):
    """At once, where Playwright's own click would wait until the button is ready."""
    if how in ("click", "tap"):
        getattr(table.action, how)(force=True)
    else:
        target, key = how.split()
        table.page.locator(target).press(key)


def assert_only_a_later_press_bets(table, how):
    expect(table.action).to_have_text("Play")
    rounds = Round.objects.count()
    table.page.evaluate("""() => {
        window.plays = 0;
        addEventListener("submit", () => plays++, { capture: true });
    }""")
    table.page.clock.run_for(100)
    press(table, how)
    assert table.page.evaluate("() => plays") == 0, how
    table.page.clock.run_for(300)
    with table.page.expect_response("**/start/"):
        press(table, how)
    assert Round.objects.count() == rounds + 1


def test_a_press_meant_to_stop_the_wheel_places_no_bet(unopened, page, monkeypatch):
    monkeypatch.setattr("games.wheel.display.SPIN_TIME", 60_000)
    table = unopened.open("wheel")
    stop_the_clock(page)
    page.keyboard.press("p")
    for how in ("click", "#action Enter", "#action Space", "#grid Space", "#grid p", "#bet Enter"):
        expect(table.action).to_have_text("Stop the wheel")
        page.clock.run_for(1000)
        page.evaluate("() => document.querySelector('.disc').getAnimations()[0].finish()")
        assert_only_a_later_press_bets(table, how)


def test_a_tap_meant_for_cash_out_places_no_bet_after_a_mine(phone, fates):
    fates[1] = "SM"
    phone.switch_on("Instant")
    phone.play(0)
    stop_the_clock(phone.page)
    phone.tile(1).tap()
    assert_only_a_later_press_bets(phone, "tap")


def test_a_click_meant_for_stop_cashes_nothing_out_but_hotkeys_never_wait(table, page):
    table.switch_on("Instant")
    stop_the_clock(page)
    table.autoplay(turbo=False, picks=7)
    while not table.tiles("safe").count():
        page.clock.run_for(100)
    page.keyboard.press("s")
    expect(table.action).to_contain_text("Cash out")
    press(table, "click")
    assert table.action.get_attribute("data-ui-pressed") is None
    assert Round.objects.get().is_open
    page.keyboard.press("c")
    expect(table.action).to_have_text("Play")
    page.keyboard.press("p")
    table.wait_for("playing")
