"""The table as a player uses it, and checks that any page can be put through."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE = {"width": 360, "height": 640}
LISTEN = """window.said = [];
    new MutationObserver(() => said.push(document.getElementById("message")?.textContent))
        .observe(document, { subtree: true, childList: true, characterData: true });"""

# Every sound is still built, but opening a sound device would cost each test a tenth of its time.
NO_SPEAKERS = """window.AudioContext = class extends OfflineAudioContext {
    constructor() { super(1, 1, 44100); }
    resume() {}
};"""

# A frame runs the page's scripts, with less to rely on. Play both ways where the server differs.
in_a_frame = pytest.mark.parametrize("is_framed", [True], ids=["frame"])
in_a_frame_too = pytest.mark.parametrize("is_framed", [False, True], ids=["page", "frame"])


def assert_accessible(page):
    page.wait_for_load_state()  # a click on a link returns before the new page has its styles
    page.wait_for_function("() => !document.querySelector('.htmx-request')")
    page.evaluate("() => document.getAnimations().forEach((animation) => animation.cancel())")
    is_loaded = page.evaluate("() => 'axe' in window")
    # Preloading would copy the admin's imported styles inline, which the CSP refuses.
    options = {"reporter": "no-passes", "preload": False}
    results = (Axe("null") if is_loaded else Axe()).run(page, options=options)
    assert results.violations_count == 0, results.generate_report()


def assert_fits_a_phone(page):
    page.wait_for_load_state()
    page.set_viewport_size(PHONE)
    assert page.evaluate("() => document.documentElement.scrollWidth") <= PHONE["width"]
    assert_accessible(page)


class Table:
    def __init__(self, page):
        self.page = page  # for the keyboard, the mouse and the network
        page.add_init_script(LISTEN)
        page.add_init_script(NO_SPEAKERS)
        self.look_in(page)

    def look_in(self, view):
        self.view = view  # the page or frame that holds the table
        self.grid = view.locator("#grid")
        self.action = view.locator("#action")
        self.message = view.locator("#message")
        self.balance = view.locator("#balance")
        self.popup = view.locator("dialog#recovery")
        self.run = view.locator("#autoplay")

    def open(self, slug="mines"):
        self.page.goto(f"/games/{slug}/play/")
        return self

    def reload(self):
        self.view.goto(self.view.url)

    def tile(self, index):
        return self.view.locator(f"#grid button[value='{index}']")

    def tiles(self, state):
        return self.view.locator(f"#grid [data-state={state}]")

    def states(self):
        return self.view.eval_on_selector_all(
            "#grid button", "all => all.map(t => t.dataset.state)"
        )

    def has_said(self, words):
        """Since the last time of asking. A result is on show too briefly to poll for."""
        asked = "(words) => said.some((each) => each?.includes(words)) && said.splice(0)"
        self.view.wait_for_function(asked, arg=words, polling=50, timeout=15_000)

    def wait_for(self, phase):
        expect(self.grid).to_have_attribute("data-phase", phase)

    def play(self, *tiles, bet=None, grid=None, mines=None):
        self.wait_for("idle")
        self.set_stake(bet=bet, grid=grid, mines=mines)
        self.action.click()
        self.wait_for("playing")
        for index in tiles:
            self.tile(index).click()
            expect(self.tile(index)).not_to_have_attribute("data-state", "hidden")

    def set_stake(self, bet=None, grid=None, mines=None):
        if is_folded := (grid or mines) and self.view.locator("#setup-summary").is_visible():
            self.view.locator("#setup-summary").click()
        if grid:
            with self.page.expect_response("**/options/"):
                self.view.get_by_label("Grid Size").select_option(grid)
            self.wait_for_stake(grid)
        if mines:
            self.view.get_by_label("Number of Mines").select_option(str(mines))
        if is_folded:
            self.view.get_by_role("button", name="Done").click()
        if bet:
            self.view.get_by_label("Bet", exact=True).fill(bet)

    def wait_for_stake(self, part):
        """Until the server has accepted it. The fields themselves change before that."""
        expect(self.view.locator("#stake [name=shown]")).to_have_value(re.compile(re.escape(part)))

    def panel(self, name):
        tool = self.view.get_by_role("button", name=name, exact=True)
        if not tool.is_visible():
            self.view.get_by_role("button", name="More").click()
            # Retrying a moving button, Playwright scrolls, and the menu follows a frame late.
            slid = "(menu) => Promise.all(menu.getAnimations().map((each) => each.finished))"
            self.view.locator("#more").evaluate(slid)
        tool.click()

    def switch_on(self, option):
        self.panel("Options")
        with self.page.expect_response("**/options/"):
            self.view.get_by_role("group", name=option).get_by_label("Yes").check()
        self.page.keyboard.press("Escape")

    def double_click(self, control, tap=False):
        """Two presses at one place, whatever is under the second."""
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        at = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        for count in (1, 2):
            if tap:
                self.page.touchscreen.tap(*at)
            else:
                self.page.mouse.move(*at)
                self.page.mouse.down(click_count=count)
                self.page.mouse.up(click_count=count)
            self.page.wait_for_timeout(60)

    def hold_back(self, move):
        """Keep the next such request from the server. Returns a function that lets it go."""
        held = []
        self.page.route(f"**/{move}/", lambda route: held.append(route), times=1)

        def release():
            while not held:
                self.page.wait_for_timeout(20)
            held[0].continue_()

        return release

    def add_latency(self, milliseconds):
        network = self.page.context.new_cdp_session(self.page)
        unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", unlimited | {"latency": milliseconds})

    def autoplay(self, turbo=True, **settings):
        self.panel("Autoplay")
        for name, value in settings.items():
            field = self.view.locator(f"#{name}")
            (field.select_option if name in ("on_win", "on_loss") else field.fill)(str(value))
        self.view.get_by_role("group", name="Turbo").get_by_label("Yes" if turbo else "No").check()
        self.view.get_by_role("button", name="Start autoplay").click()


class FramedTable(Table):
    """In a frame on another site, with the oldest snippet that staff were given."""

    def __init__(self, page, partner):
        super().__init__(page)
        self.partner = partner

    def open(self, slug="mines"):
        self.page.goto(self.partner.framing(f"/games/{slug}/embed/"))
        self.look_in(self.page.frames[1])
        return self
