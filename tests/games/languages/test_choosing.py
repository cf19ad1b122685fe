"""Which language and currency a request gets."""

import pytest
from django.test import Client

from games.models import DemoLink
from tests.player import Answer, Player

TABLE = "/games/mines/play/"
IDLE = {
    "en": "place bet to start",
    "es": "apuesta para empezar",
    "de": "setze, um zu starten",
    "pt-br": "aposte para começar",
}


def seen(answer):
    """The language of a table's words, and its balance."""
    [language] = [code for code, words in IDLE.items() if words == answer.message]
    assert answer.response["Content-Language"] == language
    return language, answer.text("#balance")


@pytest.mark.parametrize(
    ("query", "accepted", "expected"),
    [
        ("", "", ("en", "$1,000.00")),
        ("lang=de&currency=EUR", "es", ("de", "1.000,00 €")),
        ("lang=pt&currency=brl", "", ("pt-br", "R$ 1.000,00")),
        ("lang=pt_BR", "", ("pt-br", "US$ 1.000,00")),
        ("lang=es-MX&currency=JPY", "", ("es", "1.000,00 JPY")),
        ("lang=en-US&currency=CHF", "de", ("en", "CHF 1,000.00")),
        ("currency=KWD", "", ("en", "KWD 1,000.00")),
        ("", "fr-CH, fr;q=0.9, de;q=0.8, en;q=0.7", ("de", "1.000,00 $")),
        ("", "de;q=0, fr", ("en", "$1,000.00")),
        ("lang=xx&currency=EURO", "es-AR", ("es", "1.000,00 US$")),
        (f"lang=%00../{'a' * 999}&currency=%ff<b>", "*;;;", ("en", "$1,000.00")),
    ],
)
def test_the_address_comes_before_the_browser(player, query, accepted, expected):
    page = player.get(f"{TABLE}?{query}", headers={"Accept-Language": accepted})
    assert seen(page) == expected
    assert page.one("html")["lang"] == expected[0]
    assert {"Accept-Language", "Cookie"} <= set(page.response["Vary"].split(", "))


def test_the_players_choice_comes_before_a_demo_links_and_that_before_the_browsers(mines):
    spanish = DemoLink.objects.create(game=mines, label="Madrid", language="es", currency="EUR")
    plain = DemoLink.objects.create(game=mines, label="Anyone")
    player = Player(headers={"Accept-Language": "de"})
    assert seen(player.get(spanish.get_absolute_url())) == ("es", "1.000,00 €")
    assert seen(player.state()) == ("es", "1.000,00 €")
    assert seen(player.get(plain.get_absolute_url())) == ("de", "1.000,00 $")

    assert player.post("options", htmx=False, lang="pt-br").status == 302
    assert seen(player.get(spanish.get_absolute_url())) == ("pt-br", "€ 1.000,00")
    assert seen(player.get(f"{spanish.get_absolute_url()}?lang=en")) == ("en", "€1,000.00")
    assert seen(player.post("options", lang="xx", currency="GBP")) == ("en", "£1,000.00")
    assert seen(player.table()) == ("en", "£1,000.00")


def test_a_page_keeps_its_language_when_another_tab_chooses_one(player):
    german = player.get(f"{TABLE}?lang=de&currency=EUR")
    player.get(f"{TABLE}?lang=es&currency=USD")
    assert german.one("body")["hx-headers"] == '{"X-Locale": "de EUR"}'
    answer = player.get(f"{TABLE}state/", headers={"HX-Request": "true", "X-Locale": "de EUR"})
    assert seen(answer) == ("de", "1.000,00 €")


def test_a_frame_remembers_it_and_hands_it_to_the_tabs_that_it_opens(mines, settings):
    settings.EMBED_ORIGINS = ["https://lobby.example"]
    first = Answer(Client().get("/games/mines/embed/?lang=de&currency=EUR"))
    framed = Client()
    for name, cookie in first.response.cookies.items():
        if cookie["samesite"] == "None":  # all that a browser keeps in another site's frame
            framed.cookies[name] = cookie.value
    page = Answer(framed.get("/games/mines/embed/"))
    assert seen(page) == ("de", "1.000,00 €")
    for link in ("h1 a", ".brand", "#to-full-site", "#more [href*=privacy]"):
        assert Client().get(page.one(link)["href"])["Content-Language"] == "de"


def test_staff_and_maths_pages_stay_in_english_and_dollars(superuser, mines):
    superuser.get("/?lang=de&currency=EUR")
    for path in ("/games/mines/odds/", "/games/mines/report/", "/verify/", "/admin/games/game/"):
        page = superuser.get(f"{path}?lang=de" if "admin" not in path else path)
        assert page.one("html")["lang"] == "en"
        assert "€" not in page.text()
        assert "97,00" not in page.text()


def test_an_error_page_is_translated(player):
    assert player.get("/none/?lang=de").text("h1") == "Unter diesem Feld liegt nichts"


def test_two_players_on_one_worker_never_see_each_others_words(mines):
    players = {"de&currency=EUR": Player(), "de": Player(), "en": Player(), "es": Player()}
    found = []
    for query, player in players.items():
        player.get(f"/?lang={query}")
        answer = player.play("S")
        tile, rung = answer.one("#tile-1")["aria-label"], answer.text("#ladder li")
        found.append((tile, rung, answer.text("#action")))
    assert found == [
        ("Reihe 1, Spalte 2: verdeckt", "1,09× 1 Zug", "Auszahlen 1,09 €"),
        ("Reihe 1, Spalte 2: verdeckt", "1,09× 1 Zug", "Auszahlen 1,09 $"),
        ("Row 1, column 2: face down", "1.09× 1 pick", "Cash out $1.09"),
        ("Fila 1, columna 2: boca abajo", "1,09× 1 jugada", "Cobrar 1,09 US$"),
    ]
