import pytest
from playwright.sync_api import expect

from games.models import Game, Round
from tests.browser.table import (
    PHONE,
    assert_accessible,
    assert_fits_a_phone,
    in_a_frame,
)


@in_a_frame
def test_why_a_run_stopped_stays_on_screen_in_idle(table, fates):
    """tests/games/mines/table/test_runs.py has each of the reasons."""
    fates.update({1: "M", 2: "M"})
    table.set_stake(bet="30")
    table.autoplay(on_loss="raise", on_loss_percent=100, stop_on_win="50", stop_on_loss="500")
    expect(table.run).to_contain_text("2 games, net −$90.00")
    said = table.run.inner_text()
    table.wait_for("idle")
    table.view.get_by_role("button", name="Refill").click()
    expect(table.balance).to_have_text("$1,000.00")
    expect(table.run).to_have_text(said)
    assert Round.objects.filter(autoplay=True).count() == 2
    table.play()
    expect(table.run).to_be_empty()


def test_stop_mid_round_hands_the_round_over(table, page):
    page.get_by_role("button", name="Autoplay").click()
    for tile in (0, 6, 1, 7, 2, 8):
        table.tile(tile).click()
    expect(page.locator("#picks")).to_have_value("6")
    page.get_by_role("button", name="Start autoplay").click()
    expect(table.tile(0)).to_have_attribute("data-state", "safe")
    expect(table.action).to_have_text("Stop 10 left · net $0.00")
    expect(page.locator("#bet")).to_be_disabled()
    release = table.hold_back("stop")
    table.action.click()
    expect(table.action).to_have_attribute("data-ui-pressed", "")
    release()
    expect(table.run).to_contain_text("you pressed Stop")
    picks = Round.objects.get().pick_count
    page.wait_for_timeout(700)
    table.tile(4).click()
    expect(table.tiles("safe")).to_have_count(picks + 1)
    table.action.click()
    table.has_said("cashed!")


@in_a_frame
def test_a_reload_ends_the_run_and_recovers_the_round(table, page):
    table.autoplay(turbo=False, picks=7)
    expect(table.tiles("safe")).not_to_have_count(0)
    table.reload()
    expect(table.popup).to_be_visible()
    picks = Round.objects.get().pick_count
    page.wait_for_timeout(1000)
    assert (Round.objects.get().pick_count, table.run.get_attribute("data-run")) == (picks, None)


def test_a_network_failure_stops_the_run_and_recovers_the_round(table, page):
    table.autoplay(turbo=False, picks=7)
    table.wait_for("playing")
    page.route("**/step/", lambda route: route.abort(), times=1)
    table.popup.get_by_role("button", name="Resume").click()
    expect(table.run).to_contain_text("Autoplay stopped")
    expect(table.action).to_contain_text("Cash out")


def test_a_change_of_option_does_not_end_the_run(table, page):
    table.autoplay(turbo=False, games=2, picks=2)
    table.wait_for("playing")
    table.switch_on("Show Odds")
    expect(table.run).to_contain_text("all games played. 2 games")


@pytest.mark.moving
def test_a_turbo_run_is_still_and_silent_until_its_end_and_fills_history(table, page, monkeypatch):
    page.evaluate("""() => {
        window.rushed = [];
        const note = (what) => document.querySelector("[data-run]") && rushed.push(what);
        document.querySelector(".board").addEventListener("animationstart", () => note("moved"));
        AudioScheduledSourceNode.prototype.start = () => note("sounded");
        AudioScheduledSourceNode.prototype.stop = () => {};
    }""")
    table.autoplay(games=9)
    expect(table.run).to_contain_text("all games played. 9 games")
    assert page.evaluate("() => rushed") == []

    monkeypatch.setattr("games.history.views.PAGE_SIZE", 4)
    page.goto("/history/?page=3")
    expect(page.locator(".rounds tbody th a")).to_have_count(1)
    page.get_by_role("link", name="Newer").click()
    assert_accessible(page)
    assert_fits_a_phone(page)


def test_a_wrong_value_is_explained_and_the_mended_run_is_accessible(table, page):
    table.autoplay(games=5000, stop_on_win="12")
    expect(page.locator("#games-error")).to_contain_text("from 1 to 1,000")
    expect(page.locator("#stop_on_win")).to_have_value("12")
    assert_accessible(page)
    assert not Round.objects.exists()

    page.keyboard.press("Escape")
    page.get_by_label("Raise the bet").click()
    table.wait_for_stake("1.10")
    expect(page.locator("#stop_on_win")).to_have_value("12")
    Game.objects.update(round_over_delay=10_000)
    table.autoplay(turbo=False, games=10, picks=1)
    table.wait_for("over")
    assert_fits_a_phone(page)


def test_replay_of_another_grid_while_a_round_is_open(table, page):
    table.play(0, 5, grid="4x4")
    table.action.click()
    table.play(8, grid="3x3")
    page.locator("#last-round").click()
    expect(page.get_by_role("region", name="Replay")).to_contain_text("Replay")
    page.get_by_role("link", name="First step").click()
    expect(table.tiles("hidden")).to_have_count(16)
    page.get_by_role("link", name="Next step").click()
    expect(table.tiles("safe")).to_have_count(1)
    page.get_by_role("button", name="Play").click()
    table.has_said("cashed! $1.27")
    page.get_by_role("button", name="Play").click()
    page.get_by_role("button", name="Pause").click()
    page.wait_for_timeout(1200)
    expect(table.message).to_have_text("pick tile")
    assert_accessible(page)
    assert_fits_a_phone(page)
    assert table.open().states() == ["hidden"] * 8 + ["safe"]
    expect(table.balance).to_have_text("$999.27")


def test_a_double_click_on_stop_only_stops_and_a_phone_shows_why(table, page):
    page.set_viewport_size(PHONE)
    table.autoplay(turbo=False, picks=7)
    expect(table.tiles("safe")).not_to_have_count(0)
    table.action.click()
    expect(table.run).to_contain_text("you pressed Stop")
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    expect(table.run).to_be_in_viewport(ratio=1)
    page.wait_for_timeout(300)
    assert Round.objects.get().is_open


def test_a_step_on_its_way_at_a_reload_plays_nothing_and_the_run_is_summed_up(table, page, fates):
    fates[1] = fates[2] = "SM"
    steps = []  # the sixth, which would find round 2's mine, is held back

    def pass_five(route):
        steps.append(route.request)
        if len(steps) <= 5:
            route.continue_()

    page.route("**/step/", pass_five)
    table.autoplay(turbo=False, picks=7)
    while len(steps) < 6:
        page.wait_for_timeout(20)
    page.reload()
    expect(table.run).to_contain_text(
        "the page was left, which left a round for you to finish. 1 game, net −$1.00"
    )
    late = page.request.fetch(steps[5])
    assert (late.status, Round.objects.get(number=2).is_open) == (409, True)
    expect(table.action).to_have_text("Cash out $1.09")


def test_a_load_that_never_arrives_ends_the_run_and_no_step_is_sent_meanwhile(table, page):
    page.route("**/nowhere/", lambda route: route.fulfill(status=204))
    release = table.hold_back("step")
    with page.expect_request("**/step/"):
        table.autoplay(turbo=False, picks=7)
    with page.expect_response("**/nowhere/"):
        page.evaluate("() => location.assign('/nowhere/')")
    release()
    expect(table.run).to_contain_text("Autoplay stopped: the page was left")
    assert Round.objects.get().pick_count == 0


def test_a_phone_shows_the_bet_that_a_run_has_reached(table, page, fates):
    fates.update(dict.fromkeys(range(1, 5), "M"))
    page.set_viewport_size(PHONE)
    table.autoplay(turbo=False, picks=7, on_loss="raise", on_loss_percent="100%")
    expect(table.balance).to_have_text("$969.00")
    expect(page.locator("#bet")).to_have_value("16.00")
    expect(page.locator("#bet")).to_be_in_viewport()
