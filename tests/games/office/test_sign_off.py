import hashlib

import pytest

from games.models import Game, SignOff
from tests.factories import GameFactory

GRIDS = "3x3: 1-3 (default 1)\n4x4: 2, 3"
HOLDS, LAPSED = "Maths signed off by Ada King on", "changed since it was signed off by Ada King"


@pytest.fixture
def game(mines):
    return GameFactory(playable=True, grids=GRIDS, how_it_plays="It returns 97%.")


@pytest.fixture
def ada(designer):
    return designer


def address(game):
    return f"/admin/games/game/{game.pk}/sign-off/"


def sign(staff, game):
    assert staff.submit(staff.get(address(game)), "#sign").status == 302


def said(staff, game):
    return staff.open_game(game).text("#sign-off")


def test_the_fingerprint_keeps_the_form_that_sign_offs_store():
    game = Game(engine="mines", grids="2x2: 1")
    terms = (
        rb'["mines", 9700, 100000, 100000000, 10000000000, ["{\"grid\": \"2x2\", \"mines\": 1}"]]'
    )
    assert game.fingerprint == hashlib.sha256(terms).hexdigest()


@pytest.mark.parametrize(
    "change",
    [
        {"rtp": "96.99"},
        {"min_bet": "0.20"},
        {"max_bet": "99"},
        {"max_win": "9999"},
        {"grids": "3x3: 1-3"},
        {"grids": "3x3: 1-4\n4x4: 2, 3"},
        {"engine": "towers", "grids": "easy: 9 floors, 4 tiles, 1 mine", "default_grid": ""},
        {"engine": ""},
    ],
    ids=str,
)
def test_it_lapses_on_a_change_to_a_payout_and_holds_again_after_a_revert(game, ada, change):
    sign(ada, game)
    ada.edit(game, **change)
    assert LAPSED in said(ada, game)
    revert = ada.get(f"/admin/games/game/{game.pk}/history/{game.history.earliest().pk}/")
    ada.submit(revert, "#revert")
    assert HOLDS in said(ada, game)


def test_no_other_change_lapses_it(game, ada):
    sign(ada, game)
    ada.edit(
        game,
        grids="4x4:3,2 (default 3)\n\n  3X3 : 3, 1-2",
        default_grid="4x4",
        big_win_multiplier="5",
        round_over_delay=5,
        reveal_map="on",
        scene_colour="plum",
        tile_colour="sky",
        state="released",
        **dict.fromkeys(("title", "slug", "tagline", "designer", "how_it_plays"), "other"),
    )
    assert (game.slug, game.default_grid, game.reveal_map) == ("other", "4x4", True)
    assert HOLDS in said(ada, game)


@pytest.mark.parametrize(
    ("engine", "signed", "same", "other"),
    [
        (
            "plinko",
            "8 low: 5, 2, 1.2, 0.9",
            "8 Low: 5, 2.0, 1.20, 0.90",
            "8 low: 5, 2, 1.2, 0.9001",
        ),
        (
            "towers",
            "a: 9 floors, 3 tiles, 1 mine",
            "A:9 floors 3 tiles 1 mine",
            "a: 8 floors, 3 tiles, 1 mine",
        ),
    ],
)
def test_a_setup_is_signed_by_what_it_means(engine, signed, same, other):
    found = [Game(engine=engine, grids=text).fingerprint for text in (signed, same, other)]
    assert found[0] == found[1] != found[2]


def test_the_report_and_the_back_office_say_how_it_stands(game, ada, monkeypatch):
    monkeypatch.setattr("games.maths.report.SIMULATED_ROUNDS", 1)
    pages = (f"/games/{game.slug}/report/", f"/admin/games/game/{game.pk}/change/", address(game))
    assert "Not signed off" in ada.get(pages[0]).text("#summary")
    sign(ada, game)
    assert all(HOLDS in ada.get(page).text() for page in pages)
    ada.edit(game, max_win="500")
    listed = ada.get("/admin/games/game/")
    assert LAPSED.split(" by ")[0] in listed.text(".messagelist")
    assert "Changed since sign-off" in listed.text("#result_list")
    assert all(LAPSED in ada.get(page).text() for page in pages)


def test_what_is_signed_is_what_was_seen_and_only_once(game, ada, superuser):
    seen = ada.get(address(game))
    superuser.edit(game, rtp="90")
    refused = ada.submit(seen, "#sign")
    assert (refused.status, SignOff.objects.count()) == (200, 0)
    assert "90.00%" in refused.text(".signed")
    assert [ada.submit(refused, "#sign").status for _ in range(2)] == [302, 302]
    assert SignOff.objects.get().fingerprint == game.fingerprint


def test_an_earlier_sign_off_holds_again_and_outlives_its_signer(game, ada, superuser):
    sign(ada, game)
    superuser.edit(game, rtp="90")
    sign(superuser, game)
    ada.user.delete()
    superuser.edit(game, rtp="97")
    assert HOLDS in said(superuser, game)
    superuser.client.post(f"/admin/games/game/{game.pk}/delete/", {"post": "yes"})
    assert not SignOff.objects.exists()


def test_no_public_page_has_a_sign_in_name(game, superuser, player, monkeypatch):
    monkeypatch.setattr("games.maths.report.SIMULATED_ROUNDS", 1)
    name, page = superuser.user.username, game.get_absolute_url()
    sign(superuser, game)
    assert f"signed off by {name}" in said(superuser, game)
    superuser.user.delete()
    assert "signed off" not in player.get(page).text()
    report = player.get(f"{page}report/")
    assert "signed off by a member of staff" in report.text("#summary")
    assert name not in report.response.text + player.client.get(f"{page}maths.json").text


def test_a_confirmation_warns_only_if_a_sign_off_will_lapse(game, ada):
    def warning(**change):
        return ada.submit(ada.open_game(game), **change).one("#confirm").select("#lapses")

    assert not warning(rtp="96")
    sign(ada, game)
    assert "Ada King will lapse" in warning(rtp="96")[0].text
    assert not warning(big_win_multiplier="7")


def test_only_the_maths_permission_signs(game, editor):
    assert editor.client.post(address(game), {"fingerprint": game.fingerprint}).status_code == 403
    assert not editor.open_game(game).one(f'[href="{address(game)}"]')


def test_a_variant_is_unsigned(game, ada):
    sign(ada, game)
    ada.submit(ada.get(f"/admin/games/game/{game.pk}/variant/"), slug="lean")
    assert Game.objects.get(slug="lean").standing is None
