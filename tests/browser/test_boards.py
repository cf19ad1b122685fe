"""How Mines' and Towers' boards, and the catalog, look and feel on a small phone."""

import io
import time

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from games.models import Game, Round
from tests.browser.table import Table, assert_accessible

SMALL_PHONE = {"width": 320, "height": 568}
TALLEST = "tallest: 12 floors, 6 tiles, 1 mine"

# The signs that are not level with their own floor's tiles, or whose figure does not fit.
MISPLACED_SIGNS = """() => [...document.querySelectorAll(".prize")].filter((sign) => {
    const box = sign.getBoundingClientRect();
    const tile = sign.parentNode.querySelector("button").getBoundingClientRect();
    const middle = box.top + box.height / 2;
    const isBeside = tile.top < middle && middle < tile.bottom && box.right <= tile.left;
    return !isBeside || box.left < 0 || sign.scrollWidth > sign.clientWidth;
}).map((sign) => sign.textContent)"""


@pytest.fixture
def phone(games, fates, new_context):
    Game.objects.filter(slug="towers").update(grids=TALLEST, default_grid="tallest")
    page = new_context(has_touch=True).new_page()
    page.set_viewport_size(SMALL_PHONE)
    yield Table(page)
    page.close()


class Finger:
    """Its taps carry their own times, so that a slow machine cannot turn a double tap into two."""

    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)
        self.clock = time.time()

    def tap(self, x, y, after):
        self.clock += after
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            self.clock += 0.02
            touch = {"type": kind, "touchPoints": points, "timestamp": self.clock}
            self.session.send("Input.dispatchTouchEvent", touch)


def top_of(tile):
    box = tile.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + 3


def middle_of(tile):
    box = tile.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_drifting_double_tap_climbs_one_floor_and_quick_taps_climb_one_each(phone):
    phone.open("towers").play()
    finger, whole_tower = Finger(phone.page), phone.grid.bounding_box()

    def wait_for_floor(floor):
        expect(phone.tile(6 * floor)).not_to_have_attribute("aria-disabled", "true")
        expect(phone.page.locator("[data-ui-pressed]")).to_have_count(0)
        assert Round.objects.get().pick_count == floor
        assert phone.tile(6 * floor).bounding_box()["height"] >= 44

    # The second tap comes before the first is answered, and then after.
    x, y = top_of(phone.tile(0))
    release = phone.hold_back("reveal")
    finger.tap(x, y, after=1)
    finger.tap(x, y - 10, after=0.15)
    release()
    wait_for_floor(1)
    x, y = top_of(phone.tile(6))
    finger.tap(x, y, after=1)
    wait_for_floor(2)
    finger.tap(x, y - 10, after=0.15)
    wait_for_floor(2)

    # Straight up one column, five taps a second: with the answers, and then ahead of them.
    finger.clock += 1
    for floor in (2, 3, 4):
        finger.tap(*middle_of(phone.tile(6 * floor)), after=0.16)
        wait_for_floor(floor + 1)
    release = phone.hold_back("reveal")
    for floor in (5, 6, 7):
        finger.tap(*middle_of(phone.tile(6 * floor)), after=0.16)
    release()
    wait_for_floor(8)

    assert phone.grid.bounding_box() == pytest.approx(whole_tower, abs=0.5)
    expect(phone.grid).to_be_in_viewport(ratio=1)
    assert phone.page.evaluate(MISPLACED_SIGNS) == []
    assert_accessible(phone.page)


def test_without_scripts_a_double_tap_climbs_one_floor(games, fates, new_context):
    page = new_context(java_script_enabled=False, has_touch=True).new_page()
    page.set_viewport_size(SMALL_PHONE)
    table = Table(page).open("towers")
    table.play()
    table.tile(0).tap(trial=True)
    x, y = top_of(table.tile(0))
    session = page.context.new_cdp_session(page)
    session.send("Animation.setPlaybackRate", {"playbackRate": 0})  # stops the page's clock
    with page.expect_navigation():
        page.touchscreen.tap(x, y)
    page.touchscreen.tap(x, y - 10)
    session.send("Animation.setPlaybackRate", {"playbackRate": 1})
    table.tile(5).tap()
    expect(table.tile(5)).to_have_attribute("data-state", "safe")
    assert [pick["tile"] for pick in Round.objects.get().picks] == [0, 5]


def pictures(screen, *parts):
    screen = Image.open(io.BytesIO(screen)).convert("RGB")
    for part in parts:
        x, y, width, height = part.bounding_box().values()
        yield screen.resize((40, 40), box=(x, y, x + width, y + height))


def difference(one, other):
    """From 0, for the same picture, to 255."""
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def assert_all_differ(pictures):
    for index, one in enumerate(pictures):
        for other in pictures[:index]:
            assert difference(one, other) > 30


@pytest.mark.parametrize(
    ("slug", "tiles", "won", "ahead"),
    [
        ("mines", (0, 1, 2), ".ladder .won", ".ladder .ahead"),
        ("towers", (0, 6, 18), ".won .prize", ".ahead .prize"),
    ],
    ids=["mines", "towers"],
)
def test_a_round_can_be_followed_in_forced_colours(painted_page, fates, slug, tiles, won, ahead):
    fates[1], phone = "SM", Table(painted_page)
    painted_page.set_viewport_size(SMALL_PHONE)
    Game.objects.filter(slug="towers").update(grids=TALLEST, default_grid="tallest")
    Game.objects.update(round_over_delay=10_000)
    page = phone.open(slug).page
    safe, live, last = map(phone.tile, tiles)

    def assert_seen(*groups):
        for scheme, canvas in (("light", "white"), ("dark", "black")):
            page.emulate_media(forced_colors="active", color_scheme=scheme)
            screen = page.screenshot()
            for parts in groups:
                assert_all_differ(seen := [*pictures(screen, *parts)])
                assert difference(seen[0], Image.new("RGB", (40, 40), canvas)) > 30

    [idle] = pictures(page.screenshot(), live)
    phone.play(tiles[0])
    assert_all_differ([idle, *pictures(page.screenshot(), live)])
    rungs = page.locator(won), page.locator(ahead).first
    assert_seen((live, safe), rungs, *([(live, last)] if slug == "towers" else []))
    live.click()
    phone.wait_for("over")
    assert_seen((live, safe, last))


def test_the_catalogs_first_screen_shows_games(games, page):
    page.set_viewport_size(SMALL_PHONE)
    page.goto("/")
    for title in ("Mines", "Mines Classic"):
        expect(page.get_by_role("link", name=title, exact=True)).to_be_in_viewport(ratio=1)
