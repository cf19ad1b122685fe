import pytest
from playwright.sync_api import expect

from games.models import Game, SceneColour, TileColour
from tests.browser.table import PHONE, assert_accessible, assert_fits_a_phone

MOVING = "() => [...new Set(document.getAnimations().map((each) => each.effect.target.id))]"


def test_pages_are_accessible_and_fit_a_phone(games, page, errors):
    desktop = page.viewport_size
    for path in ("/", "/games/mines/", "/games/mines/odds/", "/verify/", "/none/"):
        page.set_viewport_size(desktop)
        page.goto(path)
        assert_accessible(page)
        assert_fits_a_phone(page)


def test_the_table_is_accessible_in_each_phase(table, page, fates):
    fates[1] = "SM"
    Game.objects.update(round_over_delay=10_000)
    assert_accessible(page)
    table.switch_on("Show Odds")
    table.play()
    assert_accessible(page)
    table.tile(0).click()
    assert_accessible(page)
    page.reload()
    assert_accessible(page)
    page.keyboard.press("Escape")
    table.tile(1).click()
    table.wait_for("over")
    assert_accessible(page)


def test_the_big_win_scene_honours_reduced_motion_and_is_accessible(unopened, page):
    Game.objects.update(round_over_delay=10_000)
    table = unopened.open()
    table.play(0, mines=8)
    expect(page.locator("#big-win")).to_be_visible()
    assert page.evaluate(MOVING) == []
    assert_accessible(page)


def test_panels_are_accessible_and_fit_a_phone(table, page):
    for name in ("Options", "Info", "Autoplay", "Fairness", "Dev"):
        table.panel(name)
        assert_fits_a_phone(page)
        panel = page.locator(".panel:popover-open")
        assert panel.evaluate("panel => panel.scrollWidth - panel.clientWidth") == 0, name
        page.keyboard.press("Escape")


def contrast(first, second):
    def luminance(colour):
        channels = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    darker, lighter = sorted(map(luminance, (first, second)))
    return lighter / darker


def test_every_pair_of_palettes_is_readable(table, page):
    read = """(classes) => {
        document.getElementById("look").className = classes;
        const style = getComputedStyle(document.body);
        return ["--scene-glow", "--tile", "--tile-ink"].map((name) => style.getPropertyValue(name));
    }"""
    for scene in SceneColour.values:
        for tiles in TileColour.values:
            glow, tile, ink = page.evaluate(read, f"scene-{scene} tiles-{tiles}")
            assert contrast(tile, ink) >= 4.5, tiles
            assert contrast(tile, glow) >= 2.8, (scene, tiles)
            assert contrast("#c3cbe4", glow) >= 4.5, scene


def test_a_phone_shows_the_whole_game_and_nothing_shifts(table, page, fates):
    fates[2] = "M"
    page.set_viewport_size(PHONE)
    table.switch_on("Show Odds")
    table.set_stake(grid="6x6")
    table.open()
    parts = (table.grid, page.locator(".messages"), table.balance, table.action)
    for part in parts:
        expect(part).to_be_in_viewport(ratio=1)
    tile = table.tile(35).bounding_box()
    assert min(tile["width"], tile["height"]) >= 44

    def layout():
        page.mouse.move(0, 0)
        blocks = "#grid, .messages, .wallet, .main-action, .tools"
        return page.eval_on_selector_all(blocks, "all => all.map(e => e.getBoundingClientRect())")

    page.evaluate("() => document.fonts.ready")
    before = layout()
    table.play(0)
    assert layout() == before
    table.action.click()
    table.play(0)
    assert layout() == before


@pytest.mark.moving
def test_only_the_tile_that_changed_animates_and_with_instant_none_does(table, page):
    table.play(0)
    page.mouse.move(0, 0)
    page.wait_for_function("() => document.getAnimations().length === 0")
    page.evaluate("""() => {
        window.moved = new Set();
        addEventListener("animationstart", ({ target }) => moved.add(target.id));
    }""")
    table.tile(5).click()
    page.wait_for_function("() => moved.size > 0 && document.getAnimations().length === 0")
    assert page.evaluate("() => [...moved]") == ["tile-5"]

    table.action.click()
    table.wait_for("idle")
    page.wait_for_function("() => document.getAnimations().length === 0")
    table.switch_on("Instant")
    page.evaluate("""() => {
        window.started = 0;
        document.querySelector(".board").addEventListener("animationstart", () => started++);
    }""")
    table.play(0, 1)
    assert page.evaluate("() => started") == 0
