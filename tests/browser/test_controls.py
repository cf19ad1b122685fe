"""The controls, on anyone's keyboard and display."""

from playwright.sync_api import expect

from games.models import Round
from games.table.forms import ADJUSTMENTS
from tests.browser.table import PHONE, in_a_frame_too
from tests.player import Player

# The controls in view that have no border, of their own or from the box that holds them.
WITHOUT_AN_EDGE = """() => [...document.querySelectorAll(
    ":is(.masthead, .controls, .panel) :is(button, select, input, a.button, .all-games)"
)].filter((control) => {
    const { borderTopWidth, borderTopStyle } = getComputedStyle(
        control.matches("#bet, .switch *") ? control.closest(".stepper, span") : control
    );
    return control.checkVisibility() && (borderTopStyle === "none" || borderTopWidth === "0px");
}).map((control) => control.outerHTML.slice(0, 60))"""
# In one step, since a request that times out meanwhile puts the saved bet back.
ADJUST = """(bet, [typed, how]) => {
    bet.value = typed;
    bet.dispatchEvent(new Event("input", { bubbles: true }));
    document.querySelector(`[name=adjust][value=${how}]`).click();
    return bet.value;
}"""
TEXT_IS_CUT = """(select) => {
    const { font, paddingLeft, paddingRight } = getComputedStyle(select);
    const ruler = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font });
    const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    return ruler.measureText(select.selectedOptions[0].text).width > room;
}"""


def test_hotkeys_on_russian_dvorak_and_azerty_keyboards(table, page):
    keyboard = page.context.new_cdp_session(page)

    def press(key, place):
        for kind in ("keyDown", "keyUp"):
            keyboard.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": place})

    for play, pick, cash_out in (
        [("з", "KeyP"), ("к", "KeyR"), ("с", "KeyC")],  # noqa: RUF001
        [("p", "KeyR"), ("r", "KeyO"), ("c", "KeyI")],
        [("P", "KeyP"), ("R", "KeyR"), ("C", "KeyC")],
    ):
        table.wait_for("idle")
        press(*play)
        table.wait_for("playing")
        press(*pick)
        expect(table.tiles("safe")).to_have_count(1)
        press(*cash_out)
        table.has_said("cashed!")

    table.wait_for("idle")
    press("l", "KeyP")  # Dvorak's L, where QWERTY has P
    expect(table.action).not_to_have_attribute("data-ui-pressed", "")
    table.autoplay(turbo=False, picks=7)
    table.wait_for("playing")
    press("ы", "KeyS")
    expect(table.run).to_contain_text("you pressed Stop")
    assert Round.objects.filter(autoplay=False).count() == 3


def test_the_bet_buttons_need_no_answer_and_agree_with_the_server(table, page):
    player, bet = Player(), page.locator("#bet")
    page.route("**/options/", lambda route: None)
    for typed in ("1", " $1,25", "60", "0.10", "500"):
        for how in ADJUSTMENTS:
            saved = player.post("options", bet=typed, adjust=how).one("#bet")["value"]
            assert bet.evaluate(ADJUST, [typed, how]) == saved, (typed, how)

    page.locator("#balance").evaluate("(balance) => (balance.dataset.micros = 12_349_000)")
    assert bet.evaluate(ADJUST, ["1", "max"]) == "12.34"


def test_in_forced_colours_controls_have_edges_and_choices_are_seen(table, page):
    def colour(part, name="backgroundColor"):
        return part.evaluate("(part, name) => getComputedStyle(part)[name]", name)

    table.panel("Options")
    labels = page.get_by_role("group", name="Sound").locator("label")
    swatches = page.get_by_role("group", name="Game Colour").get_by_role("radio")
    for scheme in ("light", "dark"):
        page.emulate_media(forced_colors="active", color_scheme=scheme)
        assert page.evaluate(WITHOUT_AN_EDGE) == []
        assert colour(labels.last) not in (colour(labels.first), colour(page.locator("body")))
        assert colour(swatches.first, "boxShadow") != colour(swatches.last, "boxShadow")
        assert "gradient" in colour(swatches.last, "backgroundImage")


def test_chosen_tiles_are_counted_bounded_and_kept_for_their_game(table, page):
    count = page.locator("#autoplay-panel .tile-count")
    table.set_stake(mines=6)
    table.panel("Autoplay")
    expect(count).to_have_text("Tiles chosen: 0 (3 at most)")
    for tile in (0, 2, 4, 6):
        table.tile(tile).click()
    expect(count).to_have_text("Tiles chosen: 3 (3 at most)")
    expect(table.tile(6)).to_have_attribute("aria-pressed", "false")
    page.locator("#on_loss").select_option("raise")
    assert not page.locator("#on_loss").evaluate(TEXT_IS_CUT)
    page.wait_for_function("() => !document.querySelector('.htmx-request')")

    table.open("plinko").autoplay(games=2)
    expect(table.run).to_contain_text("all games played")
    table.open().panel("Autoplay")
    expect(page.locator("[data-ui-chosen]")).to_have_count(3)
    expect(page.locator("#games")).to_have_value("10")
    with page.expect_response("**/options/"):
        page.get_by_role("button", name="Clear").click()
    table.reload()
    table.panel("Autoplay")
    expect(count).to_contain_text("Tiles chosen: 0")


@in_a_frame_too
def test_the_hash_dev_and_the_other_games_are_one_tap_away(table, page, is_framed):
    view = table.view
    the_hash = view.get_by_text(table.grid.get_attribute("data-commitment"))
    dev, games = view.get_by_role("button", name="Dev"), view.locator(".all-games")
    for size in (page.viewport_size, PHONE):
        page.set_viewport_size(size)
        expect(the_hash).to_be_hidden()
        expect(dev).to_be_hidden()
        view.get_by_role("button", name="Fairness", exact=True).click()
        expect(the_hash).to_be_visible()
        page.keyboard.press("Escape")
        view.get_by_role("button", name="More").click()
        expect(view.get_by_role("link", name="Odds", exact=True)).to_be_visible()
        assert dev.is_visible() == games.is_visible() == (not is_framed)
        page.keyboard.press("Escape")
    if not is_framed:
        games.click()
        expect(page.get_by_role("link", name="Towers", exact=True)).to_be_visible()
