"""What is said follows what is seen. Each ball here hangs in the air until the test lands it."""

import pytest
from playwright.sync_api import expect

from games.models import Game
from tests.browser.table import in_a_frame

pytestmark = pytest.mark.moving

HANG_THE_BALLS = """new MutationObserver(() => {
    for (const ball of document.querySelectorAll(".falling")) {
        for (const fall of ball.getAnimations()) if (fall.playState === "running") fall.pause();
    }
}).observe(document, { subtree: true, childList: true });"""
COUNT_THE_FLASHES = """() => {
    window.flashes = 0;
    new MutationObserver((changes) => {
        flashes += changes.filter((change) => change.addedNodes[0]?.className === "flash").length;
    }).observe(document.querySelector(".pegs"), { childList: true });
}"""
# A script for the coin, whose result is shown when the player clicks it.
TURN_BY_HAND = """() => document.getElementById("table").addEventListener("moving", (event) => {
    const coin = document.querySelector(".coin");
    event.detail.waitUntil(new Promise((done) => coin.addEventListener("click", done)));
})"""
LABELS = """(labels) => labels.map((label) => {
    const [text, slot] = [label, label.parentNode].map((each) => each.getBoundingClientRect());
    const { writingMode, rotate, fontSize } = getComputedStyle(label);
    const isUpright = writingMode === "horizontal-tb" && rotate === "none";
    const fits = text.left >= slot.left && text.right <= slot.right;
    const isOnScreen = slot.left >= 0 && slot.right <= innerWidth;
    return isUpright && fits && isOnScreen && parseFloat(fontSize) >= 11;
})"""


def land(view):
    view.locator(".falling").first.evaluate("(ball) => ball.getAnimations()[0].finish()")


def stop_the_clock(page):
    page.clock.pause_at(page.evaluate("() => Date.now() / 1000 + 60"))


@in_a_frame
def test_the_balance_the_results_and_a_big_win_follow_the_balls(unopened, page, fates):
    fates.update({1: "M", 2: "MMMMMM", 3: "MM", 4: "MMMM"})  # 10×, 0.3298×, 4×, 0.4389×
    page.add_init_script(HANG_THE_BALLS)
    page.clock.install()
    table = unopened.open("plinko")
    view, balls = table.view, table.view.locator(".falling")
    stop_the_clock(page)
    for count, balance in enumerate(("$999.00", "$998.00", "$997.00"), start=1):
        table.action.click()
        expect(balls).to_have_count(count)
        expect(table.balance).to_have_text(balance)
    view.evaluate(COUNT_THE_FLASHES)
    page.clock.run_for(2000)
    assert view.evaluate("() => flashes") == 3 * 12

    # Another board waits for these balls, and so does a ball that is dropped on it.
    view.get_by_label("Rows").select_option("8")
    table.action.click()
    expect(table.balance).to_have_text("$996.00")
    expect(table.message).to_have_text("the ball falls")
    for said, balance in (("10.00× pays $10.00", "$1,006.00"), ("0.32× pays $0.32", "$1,006.32")):
        expect(view.locator(".slots li")).to_have_count(13)
        land(view)
        expect(table.message).to_have_text(said)
        expect(table.balance).to_have_text(balance)
    land(view)
    expect(table.message).to_have_text("4.00× pays $4.00")
    expect(view.locator(".slots li")).to_have_count(13)
    page.clock.run_for(1000)
    expect(view.locator(".slots li")).to_have_count(9)
    expect(table.message).to_have_text("4.00× pays $4.00")

    # A new bet lets the last result be read before Idle.
    view.get_by_role("button", name="Raise the bet").click()
    expect(view.get_by_label("Bet", exact=True)).to_have_value("1.10")
    table.wait_for_stake("bet=1.10")
    land(view)
    expect(table.message).to_have_text("0.43× pays $0.43")
    expect(table.balance).to_have_text("$1,010.76")
    page.clock.run_for(1000)
    expect(table.message).to_have_text("place bet to start")
    expect(view.locator("#last-result")).to_have_text("Last round: 0.43× pays $0.43")

    # The big win has outlasted all of that, and the smaller one has its turn after it.
    expect(view.locator("#big-win b")).to_have_text("$10.00")
    page.clock.run_for(1500)
    expect(view.locator("#big-win b")).to_have_text("$4.00")
    view.get_by_role("button", name="Skip").click()
    expect(view.locator("#scene p")).to_have_count(0)


def test_a_runs_net_is_told_when_its_last_ball_lands(unopened, page, fates):
    fates.update({1: "MMMM", 2: "MMM"})  # 1× and 2×
    page.add_init_script(HANG_THE_BALLS)
    table = unopened.open("plinko")
    table.autoplay(games=2, turbo=False)
    expect(page.locator(".falling")).to_have_count(2)
    expect(table.action).to_have_text("Play")
    land(page)
    expect(page.locator("#total-rounds")).to_have_text("1")
    expect(table.run).not_to_contain_text("net")
    land(page)
    expect(table.run).to_contain_text("2 games, net +$1.00")
    expect(table.run).to_be_visible()

    # Bets that have no answer yet are seen as balls in the hopper.
    release, hopper = table.hold_back("start"), page.locator(".hopper .ball:visible")
    for _ in range(3):
        table.action.click()
    expect(hopper).to_have_count(3)
    release()
    expect(page.locator(".falling")).to_have_count(3)
    expect(hopper).to_have_count(1)


def test_a_games_script_says_when_its_move_has_been_shown(unopened, page, monkeypatch):
    monkeypatch.setattr("tests.coin.apps.CoinDisplay.duration", 1)
    page.emulate_media(reduced_motion="reduce")
    table = unopened.open("coin-toss")
    page.evaluate(TURN_BY_HAND)
    page.get_by_label("Call").select_option("tails")
    table.action.click()
    expect(table.balance).to_have_text("$999.00")
    expect(table.message).to_have_text("in play")
    page.locator(".coin").click()
    expect(table.balance).to_have_text("$1,000.94")


def test_with_instant_on_a_cleared_boards_amount_shows_and_stays(unopened, page):
    Game.objects.update(round_over_delay=10_000)
    page.clock.install()
    table, last = unopened.open(), page.locator("#last-result")
    table.switch_on("Instant")
    table.play(0, mines=8)
    page.set_viewport_size({"width": 320, "height": 568})
    expect(last).to_have_text("Last round: max win! $8.73")
    page.clock.run_for(10_000)
    expect(table.message).to_have_text("place bet to start")
    expect(last).to_have_text("Last round: max win! $8.73")
    expect(last).to_be_in_viewport(ratio=1)


def test_sixteen_rows_on_the_smallest_phone_and_in_forced_colours(unopened, page):
    page.emulate_media(reduced_motion="reduce")
    table = unopened.open("plinko")
    page.get_by_label("Rows").select_option("16")
    page.get_by_label("Risk").select_option("high")
    table.action.click()
    expect(page.locator("#total-rounds")).to_have_text("1")
    assert page.locator(".falling, .flash").count() == 0
    page.set_viewport_size({"width": 320, "height": 568})
    assert page.locator(".slots span").evaluate_all(LABELS) == [True] * 17
    table.panel("Stats")
    expect(page.get_by_role("button", name="Reset")).to_be_in_viewport(ratio=1)

    def style(selector, name):
        return page.locator(selector).first.evaluate("(it, n) => getComputedStyle(it)[n]", name)

    for scheme in ("light", "dark"):
        page.emulate_media(forced_colors="active", color_scheme=scheme)
        ink, paper = style("#message", "color"), style(".backboard", "fill")
        assert ink != paper != style(".resting .ball", "backgroundColor")
        assert style(".peg", "stroke") == style(".profit polyline", "stroke") == ink
        assert (style(".slots li", "color"), style(".slots li", "backgroundColor")) == (ink, paper)
        assert style(".slots [aria-current]", "backgroundColor") == ink
        assert style(".recent a", "borderTopStyle") == "solid"
