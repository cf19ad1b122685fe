"""A table in another site's frame. The site is on localhost, and its partners on 127.0.0.1."""

import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from games.models import DemoLink, Round
from tests.factories import GameFactory


@pytest.fixture
def partners(tmp_path):
    """Two other sites, which serve the same folder."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    servers = [ThreadingHTTPServer(("127.0.0.1", 0), handler) for _ in range(2)]
    for server in servers:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    yield [f"http://127.0.0.1:{server.server_port}" for server in servers]
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def wary_browser(browser, browser_type, browser_type_launch_args, whole_chromium, tmp_path):
    """With "Block third-party cookies" on, a setting that the headless shell lacks."""
    (profile := tmp_path / "profile" / "Default").mkdir(parents=True)
    (profile / "Preferences").write_text(json.dumps({"profile": {"cookie_controls_mode": 1}}))
    options = browser_type_launch_args | {"executable_path": whole_chromium}
    context = browser_type.launch_persistent_context(profile.parent, **options)
    yield context
    context.close()


def test_a_round_in_a_frame_with_third_party_cookies_blocked(
    games, fates, live_server, settings, partners, wary_browser, tmp_path
):
    allowed, other = partners
    settings.EMBED_ORIGINS = [allowed]
    link = DemoLink.objects.create(game=GameFactory(playable=True, published=False), label="Press")
    third_party = {"name": "tracker", "value": "1", "sameSite": "None", "secure": True}
    wary_browser.add_cookies([third_party | {"domain": "localhost", "path": "/"}])
    page = wary_browser.new_page()

    for number, path in enumerate(("/games/mines/embed/", link.get_absolute_url()), start=1):
        html = f'<iframe src="{live_server.url}{path}" width="900" height="600"></iframe>'
        (tmp_path / f"{number}.html").write_text(html)
        page.goto(f"{allowed}/{number}.html")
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

        with page.expect_console_message(lambda line: "frame-ancestors" in line.text):
            page.goto(f"{other}/{number}.html")
        assert page.frames[1].locator("#grid").count() == 0
    assert list(Round.objects.order_by("id").values_list("link", flat=True)) == [None, link.pk]
