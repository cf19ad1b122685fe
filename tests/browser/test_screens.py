"""Each game's table at the sizes that game platforms test."""

import pytest
from playwright.sync_api import expect

from games.models import Game
from tests.browser.table import assert_accessible

SIZES = [(1200, 675), (1024, 576), (800, 450), (667, 375), (400, 225)]
SIZES += [(425, 812), (375, 667), (360, 640), (320, 568)]
LARGEST = {
    "mines": ("grid", "6x6"),
    "towers": ("difficulty", "master"),
    "plinko": ("rows", "16"),
    "wheel": ("risk", "high"),
    "scratch": ("risk", "medium"),
}
PANELS = {
    "Autoplay": "#games",
    "Stats": "#total-net",
    "Options": "#preferences [name=reveal_map]",
    "Info": "#slide-prizes",
}
# Options and Stats are the same in every game, and Autoplay has one form with picks, one without.
OWN_PANELS = {"mines": PANELS, "plinko": ["Autoplay", "Info"]}

# Those of these parts that are not wholly on the first screen, with nothing over their middle.
OUT_OF_VIEW = """(selectors) => selectors.filter((selector) => {
    const part = document.querySelector(selector);
    const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
    const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
    const fits = left >= 0 && top >= 0 && right <= innerWidth + 0.5 && bottom <= innerHeight + 0.5;
    return !(width && fits && !scrollY && part.contains(onTop));
})"""
SMALL_TEXT = """() => [...document.querySelectorAll("body *")].filter((part) => {
    if (!part.checkVisibility() || ![...part.childNodes].some((n) => n.data?.trim())) return false;
    const { a, b } = part.getScreenCTM?.() ?? { a: 1, b: 0 };
    return parseFloat(getComputedStyle(part).fontSize) * Math.hypot(a, b) < 11;
}).map((part) => part.outerHTML.slice(0, 60))"""
SPILLING = """() => [...document.querySelectorAll("html, .messages, #action, .tools > *, .stepper")]
    .filter((part) => part.scrollWidth > part.clientWidth + 1)
    .map((part) => part.outerHTML.slice(0, 60))"""


@pytest.mark.parametrize("slug", LARGEST)
def test_all_that_play_needs_is_in_view_and_the_rest_is_one_tap_away(unopened, page, slug):
    table = unopened.open(slug)
    table.switch_on("Show Odds")
    name, largest = LARGEST[slug]
    panels = OWN_PANELS.get(slug, ["Info"])
    with page.expect_response("**/options/"):
        page.locator(f"#choice-{name}").select_option(largest)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        parts = ["#grid", "#message", "#balance", "#action", "#bet"]
        assert page.evaluate(OUT_OF_VIEW, parts) == [], (width, height)
        assert page.evaluate(SMALL_TEXT) == page.evaluate(SPILLING) == [], (width, height)

        summary = page.locator("#setup-summary")
        if summary.is_visible():
            expect(summary).to_contain_text(largest, ignore_case=True)
            assert page.evaluate(OUT_OF_VIEW, ["#setup-summary"]) == []
            summary.dispatch_event("click")
        assert page.evaluate(OUT_OF_VIEW, [f"#choice-{name}"]) == [], (width, height)
        page.keyboard.press("Escape")

        for tool, shown in PANELS.items():
            button = page.locator(".tools").get_by_role("button", name=tool, exact=True)
            if tool != "Stats" or button.is_visible():
                expect(button).to_be_in_viewport(ratio=0.99)
                if tool not in panels:
                    continue
                button.dispatch_event("click")
            expect(page.locator(shown).first).to_be_in_viewport()
            assert page.evaluate(SMALL_TEXT) == [], (width, height, tool)
            page.keyboard.press("Escape")

        if slug == "mines" and 360 <= width < height:
            assert table.tile(35).bounding_box()["width"] >= 44
    assert_accessible(page)


@pytest.mark.parametrize(("width", "height"), [(1200, 675), (375, 667)])
def test_a_round_with_text_at_200_percent(unopened, page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    Game.objects.update(round_over_delay=10_000)
    table = unopened.open()
    page.evaluate("() => (document.documentElement.style.fontSize = '200%')")
    table.play(0, mines=2)
    assert page.evaluate(SPILLING) == []
    table.action.click()
    table.has_said("cashed! $1.24")
    for tool, shown in PANELS.items():
        table.panel(tool)
        expect(page.locator(shown).first).to_be_visible()
        page.keyboard.press("Escape")
    assert page.evaluate(SPILLING) == []


def test_on_a_phone_quits_warning_outlasts_the_menu(table, page):
    page.set_viewport_size({"width": 320, "height": 568})
    table.play()
    table.panel("Quit")
    expect(page.locator("#more")).to_be_hidden()
    expect(page.locator("#quit-warning")).to_be_visible()
    page.get_by_role("button", name="Forfeit the bet").click()
    table.has_said("no win")


def test_on_a_phone_own_tiles_are_chosen_on_the_board_and_the_chart_is_watched(unopened, page):
    page.set_viewport_size({"width": 360, "height": 640})
    table = unopened.open("towers")
    table.panel("Autoplay")
    page.get_by_role("button", name="Choose tiles").click()
    for tile in (0, 5, 2):  # the last takes the place of the first, on their floor
        table.tile(tile).click()
    expect(table.tile(2)).to_have_attribute("aria-pressed", "true")
    assert_accessible(page)
    page.get_by_role("button", name="Tiles chosen: 2").click()
    expect(page.get_by_label("Number of Floors")).to_have_value("2")
    page.get_by_role("button", name="Start autoplay").click()
    expect(table.tile(5)).to_have_attribute("data-state", "safe")
    table.panel("Stats")
    expect(page.locator("#total-won")).to_have_text("2")
    assert page.evaluate(OUT_OF_VIEW, [".profit", "#action"]) == []
    assert_accessible(page)
    page.get_by_role("button", name="Reset").click()
    expect(page.locator("#total-rounds")).not_to_have_text("2")
    table.action.click()
    expect(table.run).to_contain_text("you pressed Stop")
