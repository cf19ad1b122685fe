"""Every route, asked for a draft by people who may not see it, or no longer may."""

import re

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver

from games.history import share_links
from games.models import DemoLink, Game, Round
from tests.factories import GameFactory
from tests.player import Answer, Player

LATER = {
    "title": "Secret Title",
    "slug": "secret-slug",
    "tagline": "Secret tagline",
    "how_it_plays": "Secret rules",
    "design_document": "Secret design",
    "rtp": 9123,
    "grids": "7x9: 13-15 (default 14)",
    "default_grid": "7x9",
    "max_win": 7_654_000_000,
    "scene_colour": "ember",
}
# The grid must be a whole word, since one random CSRF token in 2,000 holds its three characters.
SECRETS = re.compile(
    r'secret[ -](title|slug|tagline|rules|design)|91\.23|\b7x9\b|7,?654\.|"replay scene-ember', re.I
)
MOVE = {"bet": "1", "grid": "3x3", "mines": "1", "picks": "1", "games": "1", "rounds": "9"}


def routes(patterns=None, prefix="/"):
    for each in patterns or get_resolver().url_patterns:
        if not isinstance(each, URLResolver):
            yield prefix + str(each.pattern)
        elif each.namespace != "admin":
            yield from routes(each.url_patterns, prefix + str(each.pattern))


def addresses(round, link):
    """A new route with another parameter fails here, until it is given a value."""
    for route in routes():
        if "(?P<key>" in route:  # tests/games/office/test_studio.py has the images
            continue
        tokens = {"demo": link.token, "shared": share_links.token(round), "device": "none"}
        values = {"slug": "draft", "round_id": round.pk, "page": "check"}
        values["token"] = tokens.get(route.split("/")[1])
        yield re.sub(r"<\w+:(\w+)>", lambda match: str(values[match[1]]), route)  # noqa: B023
    yield "/games/draft/play/?after=1"
    yield "/games/mines/report/?against=draft"
    yield "/history/?game=draft"
    yield "/history/?game=nothing"


def all_that_is_said(client, method, address, **options):
    response = getattr(client, method)(address, **options)
    body = response.getvalue().decode(errors="replace")
    return f"{response.headers} {body}"


@pytest.fixture
def link(mines):
    draft = GameFactory(playable=True, published=False, slug="draft", title="First Title")
    return DemoLink.objects.create(game=draft, label="Testers")


@pytest.fixture
def tester(link):
    tester = Player()
    tester.url = "/games/draft/play/"
    tester.get(link.get_absolute_url())
    return tester


def revoke_and_edit(link):
    DemoLink.objects.update(revoked=True)
    for name, value in LATER.items():
        setattr(link.game, name, value)
    link.game.save()


@pytest.mark.parametrize("is_open", [False, True])
def test_no_route_tells_a_former_tester_of_a_later_edit(tester, link, is_open):
    tester.win()
    if is_open:
        tester.play("S")
    revoke_and_edit(link)
    first, client, leaks = Round.objects.earliest("pk"), tester.client, []
    for address in addresses(first, link):
        said = all_that_is_said(client, "get", address)
        if "/play/" in address or "/embed/" in address:
            for htmx in ("true", ""):
                data = MOVE | {"round": 9}
                said += all_that_is_said(client, "post", address, data=data, HTTP_HX_REQUEST=htmx)
        leaks += [(address, found[0]) for found in SECRETS.finditer(said)]
    device = all_that_is_said(Client(), "post", Answer(client.get("/device/")).text("#device-link"))
    assert (leaks, SECRETS.search(device)) == ([], None)

    for address in ("/history/", first.get_absolute_url(), share_links.path(first)):
        assert "First Title" in tester.get(address).text("main")
    assert "3x3 with 1 mine" in tester.get(f"{tester.url}prizes/").text("p")
    assert tester.post("simulate", **MOVE).status == 404
    if is_open:
        assert tester.post("cash-out").message == "cashed! $1.09"
    assert tester.start().status == 409


def test_no_route_tells_a_stranger_of_a_draft(tester, link):
    tester.win()
    revoke_and_edit(link)
    for address in addresses(tester.round, link):
        if "draft" in address.partition("?")[0]:
            for slug in ("draft", LATER["slug"]):
                assert Client().get(address.replace("draft", slug)).status_code in (404, 405)
        else:
            assert not SECRETS.search(all_that_is_said(Client(), "get", address)), address


def test_staff_and_a_live_link_see_the_edit(tester, link, reviewer):
    tester.win()
    revoke_and_edit(link)
    assert "Secret Title" in reviewer.get(tester.round.get_absolute_url()).text("main")
    DemoLink.objects.update(revoked=False)
    assert "Secret Title" in tester.get("/history/").text("main")


def test_a_round_can_be_finished_after_another_game_takes_its_slug(tester, link):
    tester.play("S")
    revoke_and_edit(link)
    GameFactory(playable=True, slug="draft")
    page = tester.get("/games/draft/play/", follow=True)
    assert (page.phase, page.text("h1")) == ("playing", "First Title")
    finish = page.one("#cash-out-form")["action"]
    assert tester.client.post(finish, {"round": 1}).status_code == 302
    assert tester.round.outcome == "cashed"
    assert Game.objects.get(pk=link.game_id).slug == LATER["slug"]
