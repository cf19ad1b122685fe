"""Wheel at the table. To `fates`, M draws a 0×, and anything else the top prize."""

import pytest
from playwright.sync_api import expect

from games.models import Game, Round
from tests.browser.table import assert_accessible, in_a_frame

pytestmark = pytest.mark.moving

# The prize that is painted under the pointer's tip, and how many degrees off its middle that is.
UNDER_THE_POINTER = """() => {
    const rim = document.querySelector(".wheel-frame").getBoundingClientRect();
    const [x, y] = [rim.x + rim.width / 2, rim.y + rim.height / 2];
    const wedge = document.elementsFromPoint(x, y - rim.height * 0.36)
        .find((each) => each.matches(".wedges use"));
    const { a, b } = wedge.getScreenCTM();
    return [wedge.parentNode.textContent, Math.round(Math.abs(Math.atan2(b, a)) * 180 / Math.PI)];
}"""
# Stops the spin's clock at a share of its time, once a frame has been drawn there.
PAUSE_AT = """async (share) => {
    const [spin] = document.querySelector(".disc").getAnimations();
    spin.pause();
    spin.currentTime = spin.effect.getTiming().duration * share;
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
}"""
GO_ON = "() => document.querySelector('.disc').getAnimations()[0].play()"


@pytest.fixture(autouse=True)
def long_spins(monkeypatch):
    """So that a spin ends when a test stops it, however slow the machine."""
    monkeypatch.setattr("games.wheel.display.SPIN_TIME", 60_000)


@in_a_frame
def test_the_result_waits_until_the_wheel_stops_on_it(unopened, page, fates):
    fates[1] = "M"
    table = unopened.open("wheel")
    view, marker = table.view, table.view.locator(".marker")
    table.double_click(table.action)
    expect(table.action).to_have_text("Stop the wheel")
    expect(table.message).to_have_text("the wheel spins")
    table.action.click()
    table.has_said("no win")
    assert view.evaluate(UNDER_THE_POINTER) == ["0×", 0]
    assert Round.objects.count() == 1

    expect(table.action).to_be_enabled()
    page.keyboard.press("p")
    expect(table.action).to_have_text("Stop the wheel")
    view.evaluate(PAUSE_AT, 0)
    assert view.evaluate(UNDER_THE_POINTER) == ["0×", 0]  # it starts where it stood
    view.evaluate(PAUSE_AT, 0.6)
    assert marker.text_content() == view.evaluate(UNDER_THE_POINTER)[0] != "4.4×"
    expect(table.balance).to_have_text("$998.00")
    expect(view.locator("#ladder .landed, #scene p")).to_have_count(0)
    view.evaluate(GO_ON)
    table.grid.click()
    expect(table.balance).to_have_text("$1,002.40")
    expect(marker).to_have_text("4.4×")
    expect(table.action).to_have_text("Play")
    assert view.evaluate(UNDER_THE_POINTER) == ["4.4×", 0]
    assert Round.objects.count() == 2


def test_a_new_risk_waits_for_the_spin_and_a_reload_loses_nothing(unopened, page):
    table = unopened.open("wheel")
    assert_accessible(page)
    table.action.click()
    expect(table.action).to_have_text("Stop the wheel")
    with page.expect_response("**/options/"):
        page.get_by_label("Risk").select_option("high")
    expect(page.locator("#ladder b").first).to_have_text("4.4×")
    table.action.click()
    expect(page.locator("#ladder b").first).to_have_text("15×")
    table.action.click()
    expect(table.action).to_have_text("Stop the wheel")
    table.reload()
    expect(table.balance).to_have_text("$1,017.40")
    expect(page.locator(".marker")).to_have_text("15×")
    assert_accessible(page)


def test_with_reduced_motion_a_full_wheel_is_at_its_result_at_once(unopened, page):
    Game.objects.filter(slug="wheel").update(grids="medium: 0x 70, 1.5x 49, ?x 1")
    page.emulate_media(reduced_motion="reduce")
    page.set_viewport_size({"width": 320, "height": 568})
    table = unopened.open("wheel")
    table.action.click()
    expect(table.balance).to_have_text("$1,041.90")
    assert page.evaluate(UNDER_THE_POINTER) == ["42.9×", 0]
