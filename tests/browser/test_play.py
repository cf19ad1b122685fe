from playwright.sync_api import expect

from games.models import Game, Round
from tests.browser.table import Table, in_a_frame, in_a_frame_too


def test_from_the_catalog_to_a_won_round_and_a_lost_one(unopened, page, fates, errors):
    fates[2] = "SM"
    table = unopened
    page.goto("/")
    page.get_by_role("link", name="Mines", exact=True).click()
    page.get_by_role("link", name="Play Mines →").click()
    table.play(4)
    table.action.click()
    table.has_said("cashed! $1.09")
    table.play(0, 1, bet="10")
    table.has_said("bomb!")
    expect(table.balance).to_have_text("$990.09")
    expect(table.message).to_have_text("place bet to start")
    assert table.states()[:3] == ["safe", "mine", "hidden"]
    assert errors == []
    seeds = set(Round.objects.values_list("client_seed", flat=True))
    assert len(seeds) == 2


def test_a_round_with_scripts_off(games, fates, new_context):
    table = Table(new_context(java_script_enabled=False).new_page()).open()
    table.page.get_by_label("Grid Size").select_option("4x4")
    table.page.get_by_role("button", name="Update the board").click()
    expect(table.tiles("hidden")).to_have_count(16)
    table.play(3)
    table.open()
    expect(table.popup).to_be_visible()
    table.tile(5).click()
    table.action.click()
    expect(table.message).to_have_text("cashed! $1.27")
    table.action.click()
    expect(table.message).to_have_text("pick tile")


@in_a_frame
def test_quit_warns_before_it_forfeits_the_bet(table):
    table.play()
    table.panel("Quit")
    expect(table.view.get_by_role("button", name="Keep playing")).to_be_focused()
    table.view.get_by_role("button", name="Keep playing").click()
    assert Round.objects.get().is_open
    table.panel("Quit")
    table.view.get_by_role("button", name="Forfeit the bet").click()
    table.has_said("no win")
    table.play(0)
    table.panel("Quit")
    table.has_said("cashed! $1.09")


def test_a_max_win_gets_the_big_win_scene_which_can_be_skipped(unopened, page):
    page.clock.install()
    table = unopened.open()
    table.play(mines=8)
    page.clock.pause_at(page.evaluate("() => Date.now() / 1000 + 60"))
    table.tile(0).click()
    expect(table.message).to_have_text("max win!")
    expect(page.locator("#big-win")).to_contain_text("$8.73")
    expect(table.action).to_be_disabled()
    page.get_by_role("button", name="Skip").click()
    expect(page.locator("#big-win")).to_have_count(0)
    page.clock.run_for(299)
    table.wait_for("over")
    page.clock.run_for(1)
    expect(table.action).to_be_enabled()


def test_reveal_map_timings(table, fates):
    fates[2] = "M"
    table.switch_on("Reveal Map")
    table.play(0, mines=3)
    end_hold = table.hold_back("state")
    table.action.click()
    expect(table.tiles("map-mine")).to_have_count(3)
    table.wait_for("over")
    end_hold()

    table.play()
    end_hold = table.hold_back("state")
    table.tile(0).click()
    table.wait_for("over")
    expect(table.tiles("hidden")).to_have_count(8)
    end_hold()
    expect(table.tiles("map-mine")).to_have_count(2)


def test_a_double_click_on_play_costs_one_bet_and_a_cash_out_waits_its_turn(table):
    table.action.dblclick()
    expect(table.message).to_have_text("pick tile")
    table.tile(0).click()
    expect(table.balance).to_have_text("$999.00")
    assert Round.objects.get().is_open

    expect(table.tiles("safe")).to_have_count(1)
    release = table.hold_back("reveal")
    table.tile(1).click()
    table.action.click()
    release()
    table.has_said("cashed! $1.24")


def test_clicks_behind_a_slow_play_or_pick_are_kept_in_order_and_the_stake_locks(table, page):
    release = table.hold_back("start")
    table.action.click()
    table.tile(3).click(force=True)
    expect(page.locator("#bet")).to_be_disabled()
    release()
    expect(table.tile(3)).to_have_attribute("data-state", "safe")

    release = table.hold_back("reveal")
    for index in (7, 2, 5):
        table.tile(index).click()
        expect(table.tile(index)).to_have_attribute("data-ui-pressed", "")
    page.wait_for_timeout(1500)
    release()
    expect(table.tiles("safe")).to_have_count(4)
    assert [pick["tile"] for pick in Round.objects.get().picks] == [3, 7, 2, 5]
    board = table.states()
    assert table.open().states() == board


def test_clicks_queued_when_the_round_ends_are_dropped(table, page, fates):
    fates[1] = "M"
    sent = []
    page.on("request", lambda request: request.url.endswith("/reveal/") and sent.append(request))
    table.play()
    release = table.hold_back("reveal")
    for index in range(3):
        table.tile(index).click()
    release()
    table.has_said("bomb!")
    table.play()
    expect(page.locator("[data-ui-pressed]")).to_have_count(0)
    assert (len(sent), table.states()) == (1, ["hidden"] * 9)


@in_a_frame_too
def test_a_whole_round_by_keyboard(table, page):
    table.grid.focus()
    page.keyboard.press("p")
    table.wait_for("playing")
    table.view.locator("h1 a").focus()
    page.keyboard.press("Tab")
    expect(table.tile(0)).to_be_focused()
    for key in ("ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(table.tile(4)).to_have_attribute("data-state", "safe")
    expect(table.tile(4)).to_be_focused()
    expect(table.tile(4)).to_be_disabled()
    page.keyboard.press("Enter")
    page.keyboard.press("r")
    expect(table.tiles("safe")).to_have_count(2)
    page.keyboard.press("c")
    table.has_said("cashed! $1.24")
    expect(table.view.get_by_role("status").locator("#message")).to_be_attached()


def test_options_survive_a_reload(table, page):
    table.set_stake(grid="5x5", mines=7, bet="2")
    table.panel("Options")
    for group, choice in [
        *[("Reveal Map", "Yes"), ("Show Odds", "Yes"), ("Sound", "No")],
        *[("Game Colour", "Ember"), ("Alt Colour", "Sky")],
    ]:
        page.get_by_role("group", name=group).get_by_label(choice).check()
    page.get_by_label("Bet Change").fill("0.50")
    page.get_by_role("button", name="Raise the bet").click()
    page.get_by_role("button", name="2×").click()
    expect(page.locator("#bet")).to_have_value("5.00")
    table.wait_for_stake("bet=5.00")
    page.reload()
    values = {"bet": "5.00", "choice-grid": "5x5", "choice-mines": "7", "bet_change": "0.50"}
    assert {name: page.input_value(f"#{name}") for name in values} == values
    checked = page.eval_on_selector_all("#preferences :checked", "all => all.map(e => e.value)")
    assert checked == ["yes", "yes", "no", "no", "ember", "sky"]
    expect(page.locator("#hint")).to_have_text("win odds: 72.0%")
    expect(table.tile(0)).to_have_css("--tile", "#58b7f7")  # Sky


def test_a_bet_typed_while_an_answer_is_on_its_way_is_not_overwritten(table, page):
    release = table.hold_back("options")
    page.get_by_label("Grid Size").select_option("4x4")
    page.fill("#bet", "7")
    release()
    expect(table.tiles("hidden")).to_have_count(16)
    page.keyboard.press("Enter")
    expect(table.balance).to_have_text("$993.00")


@in_a_frame
def test_a_pinned_seed_is_used(table):
    table.panel("Fairness")
    table.view.get_by_label("Pinned client seed").fill("lucky <b>")
    table.view.get_by_role("button", name="Save seed").click()
    expect(table.view.get_by_text("New rounds use your pinned seed.")).to_be_visible()
    table.play()
    assert Round.objects.get().client_seed == "lucky <b>"


def test_the_prizes_follow_the_round_and_fairness_has_the_hash_and_the_last_one(table, page):
    table.panel("Info")
    page.get_by_label("Odds & Prizes").check()
    table.play(0, 3)
    expect(page.locator("#prizes [aria-current]")).to_have_text("2 1.2471× 77.78% $1.24")

    table.action.click()
    table.wait_for("idle")
    table.panel("Fairness")
    expect(page.locator("#fairness-panel")).to_contain_text(
        table.grid.get_attribute("data-commitment")
    )
    page.get_by_role("link", name="Check your last round").click()
    expect(page.locator("h1")).to_contain_text(f"Round #{Round.objects.get().pk}")


def test_each_event_has_a_cue_of_its_own_unless_sound_is_off(table, page, fates):
    fates[2] = "M"
    Game.objects.update(round_over_delay=0)
    page.evaluate("""() => {
        window.cues = [];
        let notes = [];
        const set = AudioParam.prototype.setValueAtTime;
        AudioParam.prototype.setValueAtTime = function (value, at) {
            notes.push(Math.round(value));
            return set.call(this, value, at);
        };
        document.getElementById("table").addEventListener("answered", () => {
            if (notes.length) cues.push(notes.splice(0).join());
        });
    }""")
    table.play(0)
    table.action.click()
    table.play(0)
    table.play(0, mines=8)
    # Start, safe, cashed, mine and big win.
    assert len(set(page.evaluate("() => cues"))) == 5
    table.wait_for("idle")
    table.panel("Options")
    page.get_by_role("group", name="Sound").get_by_label("No").check()
    page.evaluate("() => cues.splice(0)")
    table.play(0, mines=1)
    table.action.click()
    table.wait_for("idle")
    assert page.evaluate("() => cues") == []


def test_a_refused_bet_keeps_the_focus_and_a_second_enter_on_play_picks_nothing(table, page):
    before = table.action.bounding_box()
    page.fill("#bet", "500")
    page.keyboard.press("Enter")
    expect(page.locator("#bet-error")).to_have_text("The highest bet is $100.00.")
    expect(page.locator("#bet")).to_be_focused()
    expect(table.action).not_to_have_attribute("data-ui-pressed", "")
    page.wait_for_function("() => document.getAnimations().length === 0")
    assert table.action.bounding_box() == before

    page.fill("#bet", "")
    page.keyboard.type("1")  # with no key between them, two quick Enters are one gesture
    table.action.press("Enter")
    table.wait_for("playing")
    page.keyboard.press("Enter")
    table.tile(4).click()
    expect(table.tile(4)).to_have_attribute("data-state", "safe")
    assert Round.objects.get().pick_count == 1
