"""A card's result stays unknown until it has been seen. To `fates`, M loses, and S wins 1000×."""

import pytest
from playwright.sync_api import expect

from games.models import Round
from tests.browser.table import PHONE, Table, assert_accessible, in_a_frame

# All that a player could learn the result from, besides the card.
TOLD = """() => ["message", "balance", "notes", "scene", "total-rounds"]
    .map((id) => document.getElementById(id).textContent.trim())"""
UNTOLD = ["scratch to match three", "$999.00", "", "", "0"]
# For each cell, whether its face shows at its middle.
BARE = """() => {
    const rubber = document.querySelector(".rubber");
    if (rubber) rubber.style.display = "none";
    const bare = [...document.querySelectorAll(".face")].map((face) => {
        const { x, y, width, height } = face.getBoundingClientRect();
        return face.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    if (rubber) rubber.style.display = "";
    return bare;
}"""

# Two cards use one face in turn. The first is in mid-stroke when the second is dealt.
REPLACE_IN_MID_STROKE = """async () => {
    const { Foil } = await import("/static/scratch/foil.js");
    const face = document.querySelector(".face");
    const old = new Foil(face);
    const strokes = old.clear(90);
    old.clear(0);
    new Foil(face);
    await strokes;
}"""


def buy(table):
    table.action.click()
    expect(table.action).to_have_text("Reveal all")


def across(table, *points):
    """Places on the foil, each from 0 to 1, as places on the screen."""
    box = table.view.locator(".foil").bounding_box()
    return [(box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in points]


@in_a_frame
def test_the_mouse_rubs_foil_away_and_the_win_waits_for_the_third_match(unopened, page):
    table = unopened.open("scratch")
    view = table.view
    buy(table)
    assert view.evaluate(BARE) == [False] * 9
    start, end = across(table, (0.1, 0.5), (0.55, 0.5))
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()
    page.mouse.move(*across(table, (0.9, 0.5))[0])
    assert view.evaluate(BARE) == [False] * 3 + [True, True] + [False] * 4

    with page.expect_response("**/options/"):
        view.get_by_role("button", name="Raise the bet").click()
    looks = view.locator(".face").evaluate_all("all => all.map((it) => it.matches('.match'))")
    for cell in (cell for cell, is_match in enumerate(looks) if is_match):
        assert view.evaluate(TOLD) == UNTOLD
        expect(table.action).to_have_text("Reveal all")
        table.tile(cell).click()
    expect(table.balance).to_have_text("$1,999.00")
    expect(view.locator("#big-win")).to_contain_text("$1,000.00")

    buy(table)
    expect(view.locator("#big-win")).to_have_count(0)
    expect(table.message).to_have_text("scratch to match three")
    assert view.evaluate(BARE) == [False] * 9


def test_a_card_by_keyboard_is_read_out_cell_by_cell(unopened, page, fates):
    fates[1] = "M"
    table = unopened.open("scratch")
    assert_accessible(page)
    page.keyboard.press("Space")
    expect(page.locator("#spoken")).to_contain_text("A new card.")
    assert "×" not in page.locator(".foil").aria_snapshot()
    for key in ("ArrowDown", "ArrowDown", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator(":focus")).to_have_accessible_name("Scratch cell 5")
    page.keyboard.press("Enter")
    middle = page.locator(".face").nth(4).text_content().strip()
    expect(page.locator("#spoken")).to_have_text(middle)
    expect(page.locator(":focus")).to_have_accessible_name(middle)
    assert page.evaluate(TOLD) == UNTOLD
    assert_accessible(page)
    expect(table.action).to_be_enabled()
    page.keyboard.press("p")
    table.has_said("no win")
    expect(table.grid).to_be_focused()
    assert "×" in page.locator(".foil").aria_snapshot()
    assert Round.objects.count() == 1
    assert_accessible(page)


def test_a_double_click_buys_one_card_and_a_reload_shows_it_paid(unopened, page):
    table = unopened.open("scratch")
    release = table.hold_back("start")
    table.double_click(table.action)
    release()
    expect(table.action).to_have_text("Reveal all")
    dealt = page.locator(".face").all_text_contents()
    assert page.evaluate(TOLD) == UNTOLD
    page.reload()
    expect(table.balance).to_have_text("$1,999.00")
    expect(page.locator("#last-result")).to_contain_text("pays $1,000.00")
    assert page.locator(".face").all_text_contents() == dealt
    assert page.evaluate(BARE) == [True] * 9
    assert Round.objects.count() == 1


def test_nothing_of_a_replaced_card_shows_with_the_next(unopened, page, fates):
    fates[1] = "M"
    table = unopened.open("scratch")
    buy(table)
    table.action.click()
    table.has_said("no win")
    expect(page.locator("#last-result")).to_be_visible()
    buy(table)
    expect(page.locator("#notes")).to_be_hidden()
    page.evaluate(REPLACE_IN_MID_STROKE)
    assert page.evaluate(BARE) == [False] * 9


@pytest.mark.moving
def test_autoplay_opens_the_card_in_hand_and_each_of_its_own(unopened, page, fates):
    fates.update({2: "M", 3: "M"})
    table = unopened.open("scratch")
    buy(table)
    table.autoplay(games=2, turbo=False)
    expect(table.run).to_contain_text("2 games, net −$2.00")
    expect(table.balance).to_have_text("$1,997.00")
    expect(table.action).to_have_text("Play")
    table.switch_on("Instant")
    table.action.click()
    expect(table.balance).to_have_text("$2,996.00")


@pytest.mark.moving
def test_a_finger_scratches_the_whole_card_and_does_not_scroll(games, fates, new_context):
    fates[1] = "M"
    page = new_context(has_touch=True, is_mobile=True).new_page()
    page.set_viewport_size(PHONE)
    table = Table(page).open("scratch")
    table.action.tap()
    expect(table.action).to_have_text("Reveal all")
    page.wait_for_function("() => !document.getElementById('grid').getAnimations().length")
    screen = page.context.new_cdp_session(page)
    strokes = [(x / 12, y) for x in range(1, 12) for y in ((0.98, 0.02) if x % 2 else (0.02, 0.98))]
    for number, (x, y) in enumerate(across(table, *strokes)):
        kind = "touchMove" if number else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    table.has_said("no win")
    assert page.evaluate("() => scrollY") == 0
