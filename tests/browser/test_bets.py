"""A bet is only ever the one that the player saw and chose."""

import pytest
from playwright.sync_api import expect

from accounts.models import Wallet
from accounts.money import DOLLAR
from games.models import Game, Round
from tests.browser.table import PHONE, Table, assert_accessible, in_a_frame


def bets():
    return [bet / DOLLAR for bet in Round.objects.order_by("number").values_list("bet", flat=True)]


def tap_play(table, times):
    box = table.action.bounding_box()
    for _ in range(times):
        table.page.mouse.click(box["x"] + 20, box["y"] + 20)


def test_play_after_a_run_bets_the_players_own_stake(table, page, fates):
    fates.update(dict.fromkeys([1, 2, 3, 4, 5], "M"))
    table.switch_on("Instant")
    held = []
    page.route("**/state/", lambda route: held.append(route))  # Idle would bring the bet back
    table.autoplay(games=3, on_loss="raise", on_loss_percent=100)
    expect(table.run).to_contain_text("all games played")
    assert page.input_value("#bet") == "1.00"
    page.unroute_all()
    table.play(0)

    # Stop hands over a round at the run's bet, and the player ends it.
    table.wait_for("idle")
    table.autoplay(turbo=False, picks=7)
    expect(table.tiles("safe")).not_to_have_count(0)
    table.action.click()
    expect(table.run).to_contain_text("for you to finish")
    expect(page.locator("#bet")).to_have_value("2.00")
    page.route("**/state/", lambda route: held.append(route))
    table.action.click()
    expect(table.action).to_have_text("Play")
    assert page.input_value("#bet") == "1.00"
    page.unroute_all()
    table.play()
    assert bets() == [1, 2, 4, 1, 1, 2, 1]


@pytest.mark.parametrize(("step", "bets"), [("250", ["1.10", "1.20"]), ("2", ["3.00", "5.00"])])
def test_the_bet_steps_only_by_what_the_server_took(table, page, step, bets):
    table.panel("Options")
    release = table.hold_back("options")
    page.fill("#bet_change", step)
    page.get_by_label("Raise the bet").click()
    release()
    expect(page.locator("#bet")).to_have_value(bets[0])
    page.get_by_label("Raise the bet").click()
    expect(page.locator("#bet")).to_have_value(bets[1])


def test_the_bet_buttons_read_a_figure_as_the_server_does(table, page):
    for typed, raised in {"\uff15": "5.10", "1e2": "1e2", "-5": "-5"}.items():
        page.fill("#bet", typed)
        page.get_by_label("Raise the bet").click()
        assert page.input_value("#bet") == raised


def test_a_refill_waits_for_a_covered_card(unopened, page, fates):
    fates[1] = "M"
    table = unopened.open("plinko")
    table.action.click()
    expect(page.locator("#total-rounds")).to_have_text("1")
    Wallet.objects.update(balance=500 * DOLLAR)
    Game.objects.filter(slug="scratch").update(grids="medium: 0x 3, ?x 1")
    table.open("scratch").action.click()
    expect(table.action).to_have_text("Reveal all")
    page.get_by_role("button", name="Refill").click()
    with page.expect_response("**/options/"):  # which is sent once the refill has been answered
        page.get_by_label("Raise the bet").click()
    assert Round.objects.get(number=2).is_won
    assert table.balance.inner_text() == "$499.00"
    table.action.click()
    expect(table.balance).to_have_text("$1,000.00")


def test_another_tabs_stake_never_replaces_this_ones(table, page, fates):
    fates.update(dict.fromkeys([1, 2, 3], "M"))
    other = Table(page.context.new_page()).open()

    def raise_the_other():
        other.page.get_by_label("Grid Size").select_option("5x5")
        with other.page.expect_response(lambda sent: "bet=100" in (sent.request.post_data or "")):
            other.page.get_by_role("button", name="Max").click()

    raise_the_other()
    with page.expect_response("**/options/"):
        table.set_stake(mines=2)
    table.play(0)

    raise_the_other()
    other.play(0)
    table.switch_on("Show Odds")
    expect(page.locator("#hint")).to_have_text("win odds: 77.8%")
    table.play(0)
    other.page.close()
    mine = {"grid": "3x3", "mines": 2}
    assert bets() == [1, 100, 1]
    assert list(Round.objects.filter(bet=DOLLAR).values_list("setup", flat=True)) == [mine] * 2


@in_a_frame
def test_quick_taps_wait_in_view_each_at_its_own_stake(unopened, page):
    table = unopened.open("plinko")
    bet, waiting = table.view.locator("#bet"), table.view.locator("#waiting span:visible b")
    table.view.evaluate("""() => {
        window.counts = [];
        const table = document.getElementById("table");
        table.addEventListener("waiting", ({ detail }) => counts.push(detail.count));
    }""")
    release = table.hold_back("start")
    tap_play(table, 17)
    bet.fill("2")
    tap_play(table, 2)
    table.view.get_by_role("button", name="2×").click()
    expect(bet).to_have_value("4.00")
    tap_play(table, 1)
    expect(waiting).to_have_text("20")
    bet.fill("0.50")
    tap_play(table, 12)
    expect(table.view.get_by_text("Full: 30 waiting")).to_be_visible()
    release()
    expect(table.view.locator("#total-rounds")).to_have_text("30")
    expect(waiting).to_have_count(0)
    assert bets() == [1] * 17 + [2, 2, 4] + [0.5] * 10
    assert table.view.evaluate("() => counts") == [*range(1, 30), *range(30, -1, -1)]


def test_waiting_bets_that_cannot_be_made_are_counted(unopened, page, fates):
    fates.update(dict.fromkeys(range(1, 9), "M" * 6))  # the middle slot, which pays 0.3298×
    page.set_viewport_size(PHONE)
    table, dropped = unopened.open("plinko"), page.locator(".dropped")
    page.locator("#setup-summary").click()
    with page.expect_response("**/options/"):
        page.get_by_role("button", name="Max").click()
    expect(page.locator(".sheet-bet")).to_have_text("Bet $100.00")
    expect(page.locator(".sheet-bet")).to_be_in_viewport()
    page.keyboard.press("Escape")
    Wallet.objects.update(balance=200 * DOLLAR)
    release = table.hold_back("start")
    for _ in range(5):
        page.keyboard.press("p")
    release()
    expect(dropped).to_have_text("Bets not placed: 3")
    expect(table.message).to_contain_text("above your balance")
    assert_accessible(page)

    # A bet that waits behind a refused change of stake.
    table.reload()
    Wallet.objects.update(balance=500 * DOLLAR)
    release = table.hold_back("options")
    page.fill("#bet", "lots")
    table.action.click()
    release()
    expect(dropped).to_have_text("Bets not placed: 1")

    table.reload()
    held = []
    page.route("**/start/", lambda route: held.append(route))
    tap_play(table, 3)
    expect(page.locator(".queued")).to_have_text("3 waiting")
    held[0].abort()
    expect(dropped).to_have_text("Bets not placed: 2")
    expect(table.message).to_have_text("No answer came to your last move.")
    assert (bets(), len(held)) == ([100, 100], 1)


@pytest.fixture
def unscripted(games, fates, new_context):
    page = new_context(java_script_enabled=False, has_touch=True).new_page()
    page.set_viewport_size(PHONE)
    return Table(page).open()


def test_without_scripts_no_stray_tap_picks_or_bets(unscripted):
    table, page = unscripted, unscripted.page

    def control_at(box):
        at = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
        return page.evaluate("(at) => document.elementFromPoint(...at).closest('button')?.id", at)

    # The shields fade by the page's clock, so that is stopped while they are looked at.
    clock = page.context.new_cdp_session(page)
    table.play()
    tile = table.tile(4).bounding_box()
    page.get_by_role("button", name="More").tap()
    assert control_at(tile) is None
    page.touchscreen.tap(tile["x"] + 9, tile["y"] + 9)
    expect(page.locator("#more")).to_be_hidden()

    table.open()
    clock.send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.get_by_role("button", name="Resume").tap()
    expect(table.popup).to_be_hidden()
    assert (control_at(tile), Round.objects.get().pick_count) == (None, 0)
    clock.send("Animation.setPlaybackRate", {"playbackRate": 1})
    table.tile(4).tap()
    expect(table.tile(4)).to_have_attribute("data-state", "safe")

    clock.send("Animation.setPlaybackRate", {"playbackRate": 0})
    table.action.tap()
    expect(table.action).to_have_text("Play")
    assert control_at(table.action.bounding_box()) is None


def test_without_scripts_a_phone_shows_the_setup_that_play_bets_on(unscripted):
    table, page = unscripted, unscripted.page
    page.locator("#setup-summary").tap()
    page.get_by_label("Grid Size").select_option("4x4")
    page.keyboard.press("Escape")
    expect(page.get_by_label("Grid Size")).to_be_in_viewport()
    page.get_by_role("button", name="Update the board").tap()
    expect(page.locator("#setup-summary")).to_have_text("4x4 with 2 mines")
    expect(table.tiles("hidden")).to_have_count(16)
    table.play()
    assert Round.objects.get().setup == {"grid": "4x4", "mines": 2}
