import pytest

from accounts.models import Wallet
from games.catalog import views
from games.catalog.starters import install_games
from games.models import Game, Studio
from tests.factories import GameFactory, StaffFactory


def test_the_catalog_lists_only_published_games(player):
    GameFactory(title="Secret", published=False)
    titles = [card.text for card in player.get("/").soup.select(".game-card h2")]
    assert titles == ["Mines", "Mines Classic", "Towers", "Plinko", "Wheel", "Scratch", "Coin Toss"]


@pytest.mark.parametrize(("page_size", "has_form"), [(7, False), (6, True)])
def test_only_a_catalog_of_several_pages_offers_its_search(
    player, monkeypatch, page_size, has_form
):
    monkeypatch.setattr(views, "PAGE_SIZE", page_size)
    found = player.get("/?q=key")
    assert [card.text for card in found.soup.select(".game-card h2")] == ["Towers"]
    assert found.text("main a[href='/']") == "Show all games"
    assert [bool(page.one("[role=search]")) for page in (found, player.get("/"))] == [has_form] * 2


def test_a_games_page_has_every_element(player):
    page = player.get("/games/mines/")
    for text in (
        "Reveal tiles, avoid the mines, cash out when you like.",
        "Designerplayer1 RTP97.00% StateMaths Complete",
        "Play Mines → Opens 97 Plus in demo mode: virtual credits, no sign-up.",
        "How it plays Set your stake.",
        "Original Design document Created 16 September 2026 · Last modified 16 September 2026",
        "Game design may differ from the content below.",
        "restatement",
    ):
        assert text in page.text()
    assert page.one("a[href='/games/mines/play/']")
    assert "RTP99.00%" in player.get("/games/mines-classic/").text()


def test_a_game_with_no_engine_has_a_page_but_no_table(player):
    game = GameFactory()
    text = player.get(f"/games/{game.slug}/").text()
    assert "Details to come." in text
    assert "Play" not in text
    assert player.get(f"/games/{game.slug}/play/").status == 404


@pytest.mark.parametrize("suffix", ["", "play/", "odds/"])
def test_only_staff_can_preview_an_unpublished_game(client, db, suffix):
    url = f"/games/{GameFactory(playable=True, published=False).slug}/{suffix}"
    assert client.get(url).status_code == 404
    client.force_login(StaffFactory())
    assert client.get(url).status_code == 200


def test_the_starter_games_are_installed_once(mines):
    Game.objects.filter(slug="mines").update(slug="renamed", title="Edited")
    Game.objects.exclude(slug="renamed").delete()
    install_games()
    assert list(Game.objects.values_list("title", flat=True)) == ["Edited"]
    Game.objects.get().delete()
    install_games()
    assert not Game.objects.exists()


def test_looking_writes_no_row(player):
    for path in ("/", "/games/mines/", player.url, f"{player.url}state/", "/history/"):
        assert player.get(path).status == 200
    assert not Wallet.objects.exists()


def test_an_older_site_gets_new_games_unpublished_and_keeps_its_slugs(db):
    GameFactory(slug="towers", playable=True)
    renamed = GameFactory(slug="plinko")
    renamed.slug = "pegs"
    renamed.save()
    install_games()
    install_games()
    added = Game.objects.filter(engine__in=["towers", "plinko"]).order_by("id")
    assert list(added.values_list("slug", "published")) == [
        ("towers-2", False),
        ("plinko-2", False),
    ]
    assert Game.objects.filter(engine="mines").count() == 1


def test_the_studios_name_stands_alone_over_the_headline(player):
    Studio(pk=1, name="Red Fox Games").save()
    assert player.get("/").text(".eyebrow") == "Red Fox Games"
