"""An operator's lobby: the way back to it, and the notice that its frames carry."""

from urllib.parse import urlencode

import pytest

from games.models import DemoLink, Game, Studio

LOBBY = "https://partner.example/casino?tab=new&from=97#top"
TABLE = "/games/mines/play/"


@pytest.fixture(autouse=True)
def _partners(settings):
    settings.EMBED_ORIGINS = ["https://partner.example", "https://*.group.example:8443"]


def launch(player, path, lobby):
    return player.get(f"{path}?{urlencode({'lobby_url': lobby})}")


def lobby_link(answer):
    link = answer.one("a#lobby")
    return link and link["href"]


def test_tables_frames_and_demo_links_lead_back_to_the_lobby(player, mines):
    demo = DemoLink.objects.create(game=mines, label="Madrid").get_absolute_url()
    for path in (TABLE, "/games/mines/embed/", demo):
        player.client.cookies.clear()
        assert lobby_link(player.get(path)) is None
        link = launch(player, path, LOBBY).one("a#lobby")
        assert (link["href"], link["target"]) == (LOBBY, "_top")


def test_a_launch_that_fails_leads_back_too_and_names_no_draft(player, mines):
    Game.objects.update(published=False)
    demo = DemoLink.objects.create(game=mines, label="Madrid", revoked=True).get_absolute_url()
    paths = ("/games/mines/embed/", "/games/none/embed/", demo)
    draft, unknown, dead = (launch(player, path, LOBBY) for path in paths)
    assert [lobby_link(page) for page in (draft, unknown, dead)] == [LOBBY] * 3
    assert draft.text("h1") == "This game is not available"
    assert draft.response.content == unknown.response.content


@pytest.mark.parametrize(
    "address",
    ["https://partner.example", "HTTPS://Partner.Example:443/", "https://es.group.example:8443/"],
)
def test_a_site_that_may_frame_us_is_known_however_it_is_written(player, address):
    assert lobby_link(launch(player, TABLE, address)) == address


@pytest.mark.parametrize(
    "address",
    [
        "",
        "/admin/",
        "//partner.example/",
        "http://partner.example/",
        "https://partner.example:8443/",
        "https://partner.example.other.test/",
        "https://partner.example@other.test/",
        "https://other.test\\@partner.example/",
        "https://other.test/https://partner.example/",
        "https://other.test/.group.example:8443",
        "https://group.example:8443/",
        "javascript:alert(1)//https://partner.example/",
        f"https://partner.example/{'a' * 1000}",
    ],
)
def test_any_other_address_makes_no_link_and_forgets_the_last(player, address):
    launch(player, TABLE, LOBBY)
    answer = launch(player, TABLE, address)
    assert (answer.status, lobby_link(answer), lobby_link(player.get(TABLE))) == (200, None, None)


def test_the_way_back_outlasts_a_redirect_but_not_the_browser_or_the_permission(player, settings):
    player.start()
    diverted = player.client.get("/games/towers/play/", {"lobby_url": LOBBY})
    assert (diverted.url, diverted.cookies["lobby"]["max-age"]) == (f"{TABLE}?asked=towers", "")
    assert lobby_link(player.get(TABLE)) == LOBBY
    settings.EMBED_ORIGINS = []
    assert lobby_link(player.get(TABLE)) is None


def test_the_age_notice_is_off_until_the_owner_sets_it_and_then_frames_show_it_too(player):
    pages = ("/", "/history/", TABLE, "/games/mines/embed/")
    assert [player.get(path).one(".age-notice") for path in pages] == [None] * 4
    Studio.objects.create(pk=1, minimum_age=21, help_url="https://help.example/")
    for path in pages:
        page = player.get(path)
        assert page.text(".age-notice").startswith("21+")
        assert page.one(".age-notice a")["href"] == "https://help.example/"
