import pytest
from django.test import Client

from accounts.models import Wallet
from games.models import DemoLink, SignOff
from tests.factories import GameFactory
from tests.games.contract import hand_off_reader as reader
from tests.player import Answer


def fetch(slug="mines", **headers):
    return Client().get(f"/games/{slug}/maths.json", headers=headers)


def test_it_has_the_terms_and_each_ways_exact_endings(mines):
    file = fetch("mines-classic").json()
    names = ("game", "engine", "rtp", "min_bet", "max_bet", "max_win", "sign_off")
    terms = ["mines-classic", "mines", "99.00", "0.10", "100.00", "10000.00", None]
    assert [file[name] for name in names] == terms
    three, twelve = file["setups"][2], file["setups"][11]
    assert three["setup"] == {"grid": "5x5", "mines": 3}
    assert three["ways"][2] == {
        "picks": 3,
        "highest_bet": "100.00",
        "endings": [{"chance": "77/115", "multiplier": "1.4786"}],
    }
    assert twelve["ways"][-1]["highest_bet"] is None  # 5,148,297×


def test_the_worked_draws_discard_words(mines):
    (vector,) = fetch().json()["stream_vectors"]
    draw, word, below = reader.stream(vector), reader.stream(vector), vector["below"]
    assert vector["draws"] == [draw(below) for _ in range(12)]
    assert vector["draws"] != [word(2**32) * below >> 32 for _ in range(12)]


def test_a_worked_round_is_what_the_table_records(player):
    vector = next(each for each in fetch().json()["vectors"] if each["round"] == 1)
    player.post("options", sound="no")
    Wallet.objects.update(server_seed=vector["server_seed"])
    player.start(bet=vector["bet"], client_seed=vector["client_seed"], **vector["setup"])
    for pick in vector["picks"]:
        player.post("reveal", tile=pick["tile"])
    player.post("cash-out")
    record = player.get(f"/rounds/{player.round.pk}/record.json").response.json()
    for pick in record["picks"]:
        del pick["at"]
    assert vector.items() <= record.items()


def test_only_the_terms_and_the_sign_off_change_its_bytes(mines, monkeypatch):
    first = fetch().content
    mines.title, mines.how_it_plays = "Another title", "Other rules"
    mines.grids = "\n".join(reversed(mines.grids.splitlines()))
    mines.save()
    assert fetch(accept_language="de").content == first

    SignOff.objects.create(game=mines, name="Zoë Li", fingerprint=mines.fingerprint)
    with monkeypatch.context() as patched:
        patched.delattr("games.maths.vectors.worked_rounds")  # worked out once for these terms
        signed = fetch().json()
    assert signed["sign_off"].items() >= {"name": "Zoë Li", "holds": True}.items()

    mines.max_win //= 2
    mines.save()
    changed = fetch().json()
    assert not changed["sign_off"]["holds"]
    assert changed["sign_off"]["fingerprint"] == signed["fingerprint"] != changed["fingerprint"]
    assert changed["setups"] != signed["setups"]


def test_a_drafts_is_for_staff_and_links_alone(editor):
    draft, page_only = GameFactory(playable=True, published=False), GameFactory()
    path, holder = f"/games/{draft.slug}/maths.json", Client()
    holder.get(DemoLink.objects.create(game=draft, label="Lab").get_absolute_url())
    for client in (editor.client, holder):
        answer = client.get(path)
        assert answer.json()["game"] == draft.slug
        assert "no-store" in answer["Cache-Control"]
    assert fetch(draft.slug).status_code == fetch(page_only.slug).status_code == 404


def test_the_largest_offers_worked_rounds_are_bounded(db):
    sides = range(2, 11)
    lines = [f"{w}x{h}: 1-{min(24, w * h - 1)}" for w in sides for h in sides]
    file = fetch(GameFactory(engine="mines", grids="\n".join(lines), rtp=10_000).slug).json()
    assert len(file["setups"]) == len(file["vectors"]) > 1500


@pytest.mark.parametrize("path", ["odds/", "sessions/?sessions=10", "report/", "odds/check/"])
def test_each_maths_page_is_a_tab_and_links_to_the_hand_off(mines, client, path):
    answer = Answer(client.get(f"/games/mines/{path}"))
    tabs = {tab.text: tab["href"] for tab in answer.soup.select(".maths-tabs a")}
    assert list(tabs.items()) == [
        ("Payouts", "/games/mines/odds/"),
        ("Session lab", "/games/mines/sessions/"),
        ("Report", "/games/mines/report/"),
        ("Table check", "/games/mines/odds/check/"),
    ]
    (current,) = answer.soup.select(".maths-tabs [aria-current]")
    assert current["href"] == f"/games/mines/{path.partition('?')[0]}"
    assert answer.one("#hand-off")["href"] == "/games/mines/maths.json"


@pytest.mark.parametrize(
    ("terms", "volatility", "top"),
    [
        ({}, "Low to Medium", "8.73×"),
        ({"max_win": 873_000}, "Low to Medium", "8.73×"),  # a win equal to the max win is allowed
        ({"max_win": 872_999}, "Low to Medium", "4.36×"),
        ({"max_win": 2 * 10**6, "min_bet": 10**6}, "Low", "1.74×"),
        ({"grids": "5x5: 24"}, "High", "24.25×"),
        ({"grids": "5x5: 23"}, "High to Very high", "291.00×"),
    ],
)
def test_a_games_page_and_the_feed_show_what_a_bet_can_reach(db, client, terms, volatility, top):
    game = GameFactory(**{"engine": "mines", "grids": "3x3: 1"} | terms)
    page = Answer(client.get(game.get_absolute_url()))
    assert page.text("#top-multiplier") == top
    assert len(page.soup.select("a[href$='/odds/']")) == 1
    assert client.get("/games.json").json()["games"][0]["volatility"] == volatility


@pytest.mark.parametrize("terms", [{}, {"playable": True, "max_win": 1}])
def test_a_game_that_takes_no_bet_has_no_profile(db, client, terms):
    page = Answer(client.get(GameFactory(**terms).get_absolute_url()))
    assert (page.status, page.one("#top-multiplier")) == (200, None)
