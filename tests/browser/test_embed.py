"""A table in another site's frame. Other files' tests marked `in_a_frame` also play there."""

import json
import time

import pytest
from django.core import signing
from playwright.sync_api import expect

from games.models import DemoLink, Round
from games.office.editor import images
from tests import chromium
from tests.browser.partner import Partner
from tests.browser.table import Table
from tests.factories import GameFactory
from tests.pictures import plain


@pytest.fixture
def wary_browser(browser_type, whole_chromium, tmp_path):
    """With "Block third-party cookies" on, a setting that the headless shell lacks."""
    (profile := tmp_path / "profile" / "Default").mkdir(parents=True)
    (profile / "Preferences").write_text(json.dumps({"profile": {"cookie_controls_mode": 1}}))
    options = {
        "executable_path": whole_chromium,
        "args": chromium.QUIET,
        "reduced_motion": "reduce",
    }
    context = browser_type.launch_persistent_context(profile.parent, **options)
    yield context
    context.close()


def test_a_round_in_a_frame_with_third_party_cookies_blocked(
    games, fates, live_server, partner, wary_browser
):
    rules = images.store("map.png", plain("red", (40, 30))).markdown
    draft = GameFactory(playable=True, published=False, how_it_plays=rules)
    link = DemoLink.objects.create(game=draft, label="Press")
    third_party = {"name": "tracker", "value": "1", "sameSite": "None", "secure": True}
    wary_browser.add_cookies([third_party | {"domain": "localhost", "path": "/"}])
    page = wary_browser.new_page()

    for number, path in enumerate(("/games/mines/embed/", link.get_absolute_url()), start=1):
        page.goto(partner.framing(path))
        frame = page.frames[1]
        assert "tracker" not in frame.evaluate("() => document.cookie")
        frame.locator("#action").click()
        frame.locator("#tile-0:not([aria-disabled])").click()
        expect(frame.locator("#message")).to_have_text("next: $1.24")
        frame.evaluate("() => location.reload()")
        frame.get_by_role("button", name="Resume").click()
        frame.locator("#action").click()
        expect(frame.locator("#balance")).to_have_text(["$1,000.09", "$1,000.18"][number - 1])

        for way_out, heading in (
            ("h1 a", Round.objects.latest("id").game.title),
            ("#last-round", "1.09×"),
        ):
            with wary_browser.expect_page() as opened:
                frame.locator(way_out).dispatch_event("click")
            expect(opened.value.locator("h1")).to_contain_text(heading)
            opened.value.close()

        if number == 2:
            frame.get_by_role("button", name="Info", exact=True).click()
            expect(frame.locator("#info-panel .prose img")).to_have_js_property("naturalWidth", 40)

        refused = page.expect_console_message(lambda line: "frame-ancestors" in line.text)
        with Partner(live_server.url) as other, refused:
            page.goto(other.framing(path))
        assert page.frames[1].locator("#grid").count() == 0
    assert list(Round.objects.order_by("id").values_list("link", flat=True)) == [None, link.pk]


def test_two_frames_both_play_for_a_new_visitor_and_share_opens_a_tab(games, fates, page, partner):
    mines, plinko = Table(page), Table(page)
    page.goto(partner.framing("/games/mines/embed/", "/games/plinko/embed/"))
    mines.look_in(page.frames[1])
    plinko.look_in(page.frames[2])
    # As when both load at once: each is given another guest, and the later one's cookies stay.
    page.context.clear_cookies()
    plinko.reload()
    assert len({table.grid.get_attribute("data-commitment") for table in (mines, plinko)}) == 2

    plinko.action.click()
    expect(plinko.balance).to_have_text("$1,039.00")
    plinko.wait_for("idle")  # or it would ask for its state later, and find Mines' round open
    mines.play(0)
    mines.action.click()
    expect(mines.balance).to_have_text("$1,039.09")
    plinko.action.click()
    expect(plinko.balance).to_have_text("$1,078.09")

    with page.context.expect_page() as opened:  # this frame may not use the clipboard
        mines.view.locator("a[data-share]").dispatch_event("click")
    expect(opened.value.locator("h1")).to_contain_text("1.09× on Mines")
    expect(mines.grid).to_be_visible()


def test_a_frame_whose_link_is_revoked_says_so_and_leads_to_the_lobby(games, page, partner):
    draft = GameFactory(playable=True, published=False)
    link = DemoLink.objects.create(game=draft, label="Press")
    page.goto(partner.framing(f"{link.get_absolute_url()}?lobby_url={partner.url}/"))
    DemoLink.objects.update(revoked=True)
    page.frames[1].locator("#action").click()
    expect(page.frames[1].locator("main h1")).to_have_text("This demo link is revoked")
    expect(page.frames[1].locator("#lobby")).to_have_attribute("href", f"{partner.url}/")


def test_credits_can_be_taken_from_a_frame_that_was_drawn_long_ago(
    games, page, partner, monkeypatch
):
    long_ago = signing.b62_encode(int(time.time()) - 900)
    with monkeypatch.context() as earlier:
        earlier.setattr(signing.TimestampSigner, "timestamp", lambda _: long_ago)
        page.goto(partner.framing("/games/mines/embed/"))
    link = page.frames[1].locator("#to-full-site")
    expired = link.get_attribute("href")
    page.frames[1].get_by_role("button", name="Options").click()
    expect(link).not_to_have_attribute("href", expired)
    with page.context.expect_page() as tab:
        link.click()
    expect(tab.value.locator(".lead")).to_contain_text("$1,000.00")
