import pytest

from games.catalog import feed
from games.models import Game
from tests.factories import GameFactory

SITE = "http://testserver"


def test_any_site_can_read_a_games_facts_and_follow_its_addresses(mines, client):
    answer = client.get("/games.json", headers={"Origin": "https://lobby.example"})
    assert (answer["Access-Control-Allow-Origin"], dict(answer.cookies)) == ("*", {})
    plinko = next(game for game in answer.json()["games"] if game["slug"] == "plinko")
    assert client.get(plinko.pop("image_url"))["Content-Type"] == "image/jpeg"
    assert plinko == {
        "slug": "plinko",
        "title": "Plinko",
        "tagline": "Drop a ball through the pegs, and hope for the edge.",
        "designer": "97 Plus",
        "state": "maths-complete",
        "rtp": "97.00",
        "volatility": "Low to High",
        "top_multiplier": "500.0000",
        "languages": ["en", "de", "es", "pt-br"],
        "url": f"{SITE}/games/plinko/",
        "play_url": f"{SITE}/games/plinko/play/",
        "embed_url": f"{SITE}/games/plinko/embed/",
    }


def test_a_lobby_that_adds_headers_passes_the_preflight(client):
    asked = {"Access-Control-Request-Method": "GET", "Access-Control-Request-Headers": "hx-request"}
    answer = client.options("/games.json", headers={"Origin": "https://lobby.example", **asked})
    assert (answer.status_code, answer["Access-Control-Allow-Origin"]) == (204, "*")
    assert answer["Access-Control-Allow-Headers"] == "*, Authorization"


def test_it_is_the_same_for_everyone_and_holds_no_draft(superuser, client):
    Game.objects.filter(slug="towers").update(published=False)
    public = client.get("/games.json").content
    assert b"towers" not in public
    assert superuser.client.get("/games.json", headers={"Accept-Language": "de"}).content == public


def test_a_game_with_no_engine_has_only_a_page(db, client):
    GameFactory(rtp=None)
    (game,) = client.get("/games.json").json()["games"]
    empty = {name for name, value in game.items() if value is None}
    assert empty == {"rtp", "volatility", "top_multiplier", "play_url", "embed_url"}


def test_a_long_catalog_comes_in_pages(db, client, monkeypatch, django_assert_num_queries):
    monkeypatch.setattr(feed, "PAGE_SIZE", 2)
    for slug, position in (("c", None), ("b", 2), ("a", 1)):
        GameFactory(slug=slug, position=position, playable=True)
    with django_assert_num_queries(2):
        first = client.get("/games.json").json()
    last = client.get(first["next"]).json()
    assert [game["slug"] for game in first["games"] + last["games"]] == ["a", "b", "c"]
    assert last["next"] is None


@pytest.mark.parametrize("number", ["0", "2", "x", "\0", "9" * 5000], ids=range(5))
def test_a_wrong_page_is_refused_in_json(db, client, number):
    answer = client.get("/games.json", {"page": number})
    assert (answer.status_code, answer["Access-Control-Allow-Origin"]) == (404, "*")
    assert answer.json() == {"error": "The page must be a whole number from 1 to 1."}
