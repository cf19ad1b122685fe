import re

from playwright.sync_api import expect

from games.models import Round
from tests.browser.table import in_a_frame_too

FAILURES = {
    "server error": lambda route: route.fulfill(status=500, body="<h1>oops</h1>"),
    "network": lambda route: route.abort(),
}


def test_the_round_comes_back_by_itself_after_an_outage_and_after_a_reload(table, page):
    table.play(0)
    page.context.set_offline(True)
    table.tile(1).click()
    expect(table.message).to_contain_text("Connection lost")
    expect(page.locator("[data-ui-pressed]")).to_have_count(0)
    page.context.set_offline(False)
    expect(table.popup).to_be_visible()
    expect(table.message).to_have_text("next: $1.24")

    table.popup.get_by_role("button", name="Resume").click()
    table.tile(4).click()
    expect(table.tiles("safe")).to_have_count(2)
    board = table.states()
    page.reload()
    expect(table.popup).to_contain_text("game in progress")
    page.keyboard.press("Escape")
    expect(table.popup).to_be_hidden()
    assert table.states() == board
    table.action.click()
    table.has_said("cashed! $1.24")


def test_a_failed_play_says_so_and_a_failed_move_resumes_and_is_not_repeated(table, page):
    page.route("**/start/", FAILURES["network"], times=1)
    table.action.click()
    expect(table.message).to_have_text("No answer came to your last move.")
    table.play(0, bet="2")
    expect(table.balance).to_have_text("$998.00")

    for move, control in (("reveal", table.tile(1)), ("cash-out", table.action)):
        for failure in FAILURES.values():
            page.route(f"**/{move}/", failure, times=1)
            control.click()
            table.popup.get_by_role("button", name="Resume").click()
            assert table.states() == ["safe"] + ["hidden"] * 8
            assert (Round.objects.get().pick_count, Round.objects.get().is_open) == (1, True)
    table.tile(1).click()
    expect(table.action).to_contain_text("$2.49")


def test_a_cash_out_whose_answer_was_lost_shows_its_result(table, page):
    table.play(0)
    page.route("**/cash-out/", lambda route: (route.fetch(), route.abort()), times=1)
    table.action.click()
    table.has_said("cashed! $1.09")
    expect(table.balance).to_have_text("$1,000.09")
    for _ in range(3):  # the player keeps pressing
        page.wait_for_timeout(450)
        page.mouse.down()
        page.mouse.up()
    expect(page.locator("#ended")).to_contain_text("cashed! $1.09")
    assert Round.objects.count() == 1


def test_a_move_that_lands_after_a_reload_is_shown(table, page, fates):
    fates[1] = "SM"
    table.play(0)
    page.route("**/reveal/", lambda route: None)
    with page.expect_request("**/reveal/") as pick:
        table.tile(1).click()
    page.reload()
    page.request.fetch(pick.value)
    expect(page.locator("#ended")).to_contain_text("bomb!")


@in_a_frame_too
def test_a_stale_csrf_token_makes_no_pick_and_play_goes_on(table, page):
    table.play(0)
    page.context.clear_cookies(name=re.compile("csrftoken"))
    table.tile(1).click()
    expect(table.popup).to_contain_text("expired")
    assert Round.objects.get().pick_count == 1
    page.keyboard.press("Escape")
    table.tile(1).click()
    expect(table.tiles("safe")).to_have_count(2)
    expect(table.balance).to_have_text("$999.00")


def test_back_and_forward_give_whole_pages_with_the_current_balance(unopened, page):
    page.goto("/history/")
    page.goto("/history/?outcome=cashed")
    table = unopened.open()
    table.play(0)
    table.action.click()
    expect(table.balance).to_have_text("$1,000.09")
    for go in (page.go_back, page.go_back, page.go_forward):
        go()
        expect(page.get_by_role("heading", name="History")).to_be_visible()
        expect(table.balance).to_have_text("$1,000.09")
    page.go_forward()
    expect(table.message).to_have_text("place bet to start")
    expect(table.balance).to_have_text("$1,000.09")


@in_a_frame_too
def test_after_finishing_a_round_the_player_is_offered_the_game_that_they_asked_for(table):
    table.play(0)
    table.open("plinko").view.get_by_role("button", name="Resume").click()
    table.action.click()
    table.view.get_by_role("link", name="Go on to Plinko").click()
    expect(table.grid).to_have_attribute("data-engine", "plinko")
