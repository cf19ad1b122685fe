"""Every page, with long titles and large figures, at a phone's width and a laptop's."""

import re
from pathlib import Path

import pytest
from django.urls import get_resolver, resolve

from accounts.models import LedgerEntry
from games.history import share_links
from games.models import DemoLink, Game, Studio
from games.office.editor import images
from games.templatetags.site_tags import verify_url
from tests.browser.office import be_signed_in
from tests.browser.table import Table
from tests.pictures import plain
from tests.player import Player
from tests.staff import Staff

CLIPPING = (Path(__file__).parent / "clipping.js").read_text("utf-8")
PANELS = ("Options", "Info", "Autoplay", "Fairness", "Dev")
NOT_PAGES = (
    r".*(\.(cs[sv]|xml|txt|json|ico)|images/.*|embed/"
    r"|healthz|<slug:page>/|/play/.*|admin/|static.*)"
)


@pytest.fixture
def paths(games, page, live_server):
    owner, mines, player = Staff(is_superuser=True), Game.objects.get(slug="mines"), Player()
    owner.edit(mines, title="Unbroken" * 10, tagline="Tagline" * 28, designer="Designer" * 10)
    mines.sign_offs.create(name="Signer" * 25, fingerprint="0123456789abcdef" * 4)
    player.win("SSS", bet="0.37", grid="6x6", mines=24)
    player.win("SSSS", bet="9.99", grid="6x6", mines=24)
    player.post("options", bet="100", mines=17)
    cookie = {"name": "guest", "value": player.client.cookies["guest"].value}
    page.context.add_cookies([cookie | {"url": live_server.url}])
    be_signed_in(page, owner)

    link = DemoLink.objects.create(game=mines, label="Label" * 16)
    image = images.store("Name" * 24, plain("red", (2000, 900)))
    Studio(pk=1, name="Studio" * 10, logo=image.key, about=image.markdown).save()
    round, game = player.round, f"/admin/games/game/{mines.pk}"
    return [
        *("/", "/games/mines/", "/games/mines/play/", "/games/mines/odds/", "/history/", "/none/"),
        "/games/mines/odds/?grid=6x6&mines=17&picks=19&paid=8339571702",
        *(
            f"/games/{slug}/{rest}"
            for slug in ("towers", "plinko", "wheel", "scratch")
            for rest in ("", "play/", "odds/")
        ),
        *("/games/mines/sessions/?bankroll=1000000000&sessions=9", "/games/mines/sessions/?bet=0"),
        "/games/plinko/report/?against=mines",
        *(share_links.path(round), "/device/", "/device/none/"),
        f"/admin/games/round/overview/{mines.pk}/",
        *("/about/", link.get_absolute_url(), "/demo/none/", "/admin/games/studio/"),
        *(
            "/admin/games/image/",
            "/admin/games/image/add/",
            f"/admin/games/image/{image.pk}/change/",
        ),
        *("/admin/games/demolink/", f"/admin/games/demolink/{link.pk}/change/"),
        *("/verify/", verify_url(round), round.get_absolute_url()),
        *("/admin/", "/admin/games/game/", "/admin/games/game/add/", f"{game}/change/"),
        *(f"{game}/variant/", f"{game}/history/", f"{game}/history/{mines.history.earliest().pk}/"),
        *(f"{game}/change/?tab={tab}" for tab in ("texts", "look", "maths", "sharing")),
        f"{game}/sign-off/",
        *("/privacy/", "/privacy/erase/", "/privacy/erased/"),
        *("/admin/games/round/", f"/admin/games/round/{round.pk}/change/"),
        *("/admin/games/round/overview/", "/admin/accounts/user/", "/admin/accounts/wallet/"),
        f"/admin/accounts/wallet/{player.guest.id}/change/",
        "/admin/accounts/ledgerentry/",
        f"/admin/accounts/ledgerentry/{LedgerEntry.objects.last().pk}/change/",
    ]


def test_no_page_scrolls_sideways_or_cuts_a_figure(paths, page):
    faults, widths = {}, [360, 1280]

    def look_at(name):
        widths.reverse()  # so that the window is resized once for each page
        for width in widths:
            page.set_viewport_size({"width": width, "height": 720})
            faults[name, width] = page.evaluate(CLIPPING)

    for path in paths:
        page.goto(path)
        look_at(path)
    table = Table(page).open()
    for name in PANELS:
        page.keyboard.press("Escape")
        table.panel(name)
        look_at(name)
        if name == "Info":
            page.get_by_label("Odds & Prizes").check()
            look_at("Odds & Prizes")
    assert {where: found[:3] for where, found in faults.items() if found} == {}

    walked = {resolve(path.partition("?")[0]).route for path in paths if path != "/none/"}
    routes = {str(pattern.pattern) for pattern in get_resolver().url_patterns}
    assert {route for route in routes - walked if not re.fullmatch(NOT_PAGES, route)} == set()
