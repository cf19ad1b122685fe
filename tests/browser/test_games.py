"""The games besides Mines, at the shared table. To `fates`, M is the lowest draw."""

import re

import pytest
from playwright.sync_api import expect

from games.models import Game, Round
from tests.browser.table import Table, assert_accessible, assert_fits_a_phone, in_a_frame
from tests.browser.test_suspense import HANG_THE_BALLS, land

# Where the ball is at each hundredth of its fall, as a share of the board's width.
TRACE_THE_FALL = """(ball) => {
    const [fall] = ball.getAnimations();
    return Array.from({ length: 100 }, (_, step) => {
        fall.currentTime = fall.effect.getComputedTiming().endTime * step / 100;
        return parseFloat(getComputedStyle(ball).translate) / ball.parentNode.offsetWidth;
    });
}"""


def test_a_round_of_towers_by_keyboard_with_a_reload(unopened, page, fates):
    fates[2] = "M"
    table = unopened.open("towers")
    assert_accessible(page)
    page.keyboard.press("Space")
    table.wait_for("playing")
    for key in ("ArrowUp", "ArrowRight", "Enter", "ArrowUp", "ArrowRight", "Enter"):
        page.keyboard.press(key)
        if key == "Enter":
            expect(page.locator(":focus")).to_have_attribute("data-state", "safe")
    expect(page.locator("#spoken")).to_have_text("Floor 2, tile 3 is safe. Cash out for $2.18.")
    assert table.tile(5).bounding_box()["y"] < table.tile(1).bounding_box()["y"]
    assert_accessible(page)
    page.reload()
    page.get_by_role("button", name="Resume").click()
    page.keyboard.press("c")
    expect(table.balance).to_have_text("$1,001.18")
    table.play(0)
    expect(page.locator("#total-lost")).to_have_text("1")
    page.locator("#last-round").click()
    assert_fits_a_phone(page)


@in_a_frame
@pytest.mark.moving
def test_a_quick_climber_clicks_ahead_and_a_second_tile_on_a_floor_is_dropped(unopened):
    table = unopened.open("towers")
    table.play()
    release = table.hold_back("reveal")
    for tile in (0, 1, 4, 8):
        table.tile(tile).click(force=True)
    release()
    expect(table.message).to_have_text("next: $4.91")
    assert [pick["tile"] for pick in Round.objects.get().picks] == [0, 4, 8]


@pytest.mark.moving
def test_the_ball_takes_its_real_path_and_the_result_waits_for_it(unopened, page, fates):
    fates[1] = "MMMMMMMMMMSS"  # left ten times, then right twice: slot 2
    page.add_init_script(HANG_THE_BALLS)
    table = unopened.open("plinko")
    assert_accessible(page)
    table.action.click()
    across = page.locator(".falling").evaluate(TRACE_THE_FALL)
    assert min(across) == pytest.approx(3 / 26, abs=0.04)
    assert across[-1] == pytest.approx(5 / 26, abs=0.04)
    assert (table.message.inner_text(), table.balance.inner_text()) == ("the ball falls", "$999.00")
    land(page)
    expect(table.balance).to_have_text("$1,003.00")
    expect(page.locator("#big-win")).to_contain_text("$4.00 4.00×")
    expect(page.locator(".slots [aria-current]")).to_have_text("4")
    assert_accessible(page)
    page.locator("#last-round").click()
    page.get_by_role("link", name="Previous step").click()
    expect(page.locator("#hint")).to_have_text("Step 11 of 12. Right.")
    assert_fits_a_phone(page)


@in_a_frame
@pytest.mark.moving
def test_the_next_ball_drops_while_one_falls(unopened, fates):
    fates.update({1: "MMMMMM", 2: "MMMMM", 3: "MMMM"})
    table = unopened.open("plinko")
    release = table.hold_back("start")
    for _ in range(3):
        table.action.click()
    release()
    expect(table.view.locator(".falling")).to_have_count(3)
    expect(table.view.locator(".recent a")).to_have_text(["1.00×", "0.60×", "0.32×"])
    expect(table.balance).to_have_text("$998.92")
    expect(table.view.locator("#scene p")).to_have_count(0)
    table.wait_for("idle")


@pytest.mark.moving
def test_a_failed_drop_says_so_when_the_ball_before_it_has_landed(unopened, page):
    table = unopened.open("plinko")
    table.action.click()
    page.locator(".falling").wait_for()
    page.route("**/start/", lambda route: route.abort(), times=1)
    table.action.click()
    expect(table.balance).to_have_text("$1,039.00")
    expect(table.message).to_have_text("No answer came to your last move.")


@pytest.mark.moving
def test_a_drop_whose_answer_is_lost_is_shown_and_not_repeated(unopened, page):
    table = unopened.open("plinko")
    page.route("**/start/", lambda route: (route.fetch(), route.abort()), times=1)
    table.action.click()
    expect(page.locator("#ended")).to_contain_text("40.00× pays $40.00")
    assert Round.objects.count() == 1


@pytest.mark.moving
@pytest.mark.parametrize("slug", ["towers", "plinko", "wheel", "scratch", "coin-toss"])
def test_autoplay_and_the_other_pages(unopened, page, slug):
    table = unopened.open(slug)
    table.autoplay(games=2, turbo=slug != "plinko")
    expect(table.run).to_contain_text("all games played. 2 games")
    expect(page.locator("#total-rounds")).to_have_text("2")
    page.goto(page.locator("#last-round").get_attribute("href"))
    expect(page.get_by_role("link", name="Verify").last).to_be_visible()
    page.goto(f"/games/{slug}/odds/")
    assert_fits_a_phone(page)


def test_a_round_of_a_game_that_lives_only_in_the_tests(unopened, page):
    table = unopened.open("coin-toss")
    page.get_by_label("Call").select_option("tails")
    table.action.click()
    expect(page.locator(".coin")).to_have_text("tails")
    expect(table.balance).to_have_text("$1,000.94")
    assert_accessible(page)


@pytest.mark.parametrize(
    ("slug", "result"),
    [
        ("towers", "cashed! $1.45"),
        ("plinko", "40.00× pays"),
        ("wheel", "4.40× pays"),
        ("scratch", "pays $1,000.00"),
    ],
)
def test_a_round_by_touch_with_no_scripts(games, fates, new_context, slug, result):
    table = Table(new_context(java_script_enabled=False, has_touch=True).new_page()).open(slug)
    table.page.set_viewport_size({"width": 375, "height": 667})
    table.action.tap()
    if slug == "towers":
        table.tile(2).tap()
        table.page.get_by_role("button", name="Cash out").tap()
    expect(table.message).to_contain_text(result)


def test_a_table_whose_game_gets_another_engine_loads_that_one(table, page):
    towers = Game.objects.get(slug="towers")
    Game.objects.filter(slug="mines").update(engine="towers", grids=towers.grids)
    table.action.click()
    expect(table.grid).to_have_class(re.compile("tower"))
    expect(page.locator("link[href*='towers/styles.css']")).to_have_count(1)
