import csv
import json
from io import StringIO
from math import comb

import pytest
from django.core.management import call_command

from games.maths import report
from games.models import Game
from minesite.urls import HEAVY
from tests.factories import GameFactory


@pytest.fixture(autouse=True)
def short_simulations(monkeypatch):
    monkeypatch.setattr(report, "SIMULATED_ROUNDS", 20)


@pytest.fixture
def small(mines):
    """Its rungs pay 1.2933, 1.94 and 3.88; 1.94 and 5.82; and 3.88."""
    terms = {"grids": "2x2: 1-3", "default_grid": "2x2", "min_bet": 10**6, "max_win": 5 * 10**6}
    return GameFactory(playable=True, slug="small", **terms)


def sheet(player, slug, **query):
    response = player.client.get(f"/games/{slug}/odds/par.csv", query)
    return list(csv.DictReader(StringIO(response.text)))


def rows(page, selector):
    return [" ".join(row.text.split()) for row in page.soup.select(f"{selector} tbody tr")]


def test_62_of_mines_691_rungs_are_out_of_reach(player):
    rungs = sheet(player, "mines")
    for rung in rungs:
        tiles, mines, picks = int(rung["grid"][0]) ** 2, int(rung["mines"]), int(rung["picks"])
        win_at_ten_cents = 0.097 * comb(tiles, picks) / comb(tiles - mines, picks)
        assert rung["reachable"] == str(win_at_ten_cents <= 10_000)
    assert list(rungs[0])[-3:] == ["highest_bet", "reachable", "highest_win"]
    page = player.get("/games/mines/report/")
    marked = [row for row in rows(page, "#ways") if row.endswith("out of reach")]
    assert (len(marked), len(rows(page, "#ways")), len(rungs)) == (62, 691, 691)
    assert "691, on 46 set-ups 62 out of reach" in page.text("#summary")


def test_the_report_has_exact_figures_and_the_highest_win_within_reach(player, small):
    page = player.get("/games/small/report/")
    assert rows(page, "#setup-2") == [
        "1 1.9400× 50.0000% 1/2 97.0000% 0.9700 $2.57",
        "2 5.8200× 16.6667% 1/6 97.0000% 2.1690 out of reach",
    ]
    top = "$4.992138 1 pick on 2x2 with 1 mine, at $3.86. The odds are 1 in 1.33."
    assert page.text(".top-win") == top
    assert "Highest multiplier 3.8800×" in page.text("#summary")
    assert page.response.resolver_match.url_name in HEAVY


def test_either_edge_of_plinko_gives_its_highest_win(player):
    top = "$10,000.00 On 16 rows, medium risk, at $100.00. The odds are 1 in 32,768."
    assert player.get("/games/plinko/report/").text(".top-win") == top


def test_the_simulate_command_repeats_a_row_of_the_report(player, small):
    flags = "--grid 2x2 --mines 2 --picks 1 --seed 2 --rounds 20 --format json"
    call_command("simulate", *flags.split(), stdout=(out := StringIO()))
    row = rows(player.get("/games/small/report/"), "#simulated")[1]
    assert row.startswith(
        f"2x2 with 2 mines, 1 pick 2 97.000% {json.loads(out.getvalue())['rtp']:.3f}%"
    )


def test_a_game_that_no_bet_can_play_still_has_a_report(player, small):
    Game.objects.update(max_win=10**6)
    assert "6 out of reach" in player.get("/games/small/report/").text("#summary")


def test_a_long_report_comes_in_parts_under_one_summary(player, small, monkeypatch):
    monkeypatch.setattr(report, "MOST_STRATEGIES", 3)
    first, second, third = (player.get(f"/games/small/report/?part={n}") for n in (1, 2, 3))
    assert (len(rows(first, "#ways")), len(rows(second, "#ways")), third.status) == (3, 3, 404)
    assert first.text("#summary") == second.text("#summary")


def test_it_is_set_only_beside_a_game_that_the_reader_may_see(player, small, superuser):
    GameFactory(playable=True, slug="draft", title="Secret", published=False)
    GameFactory(slug="idea")
    page = player.get("/games/small/report/?against=towers")
    assert [name.text for name in page.soup.select("#summary h3")] == [small.title, "Towers"]
    for slug in ("draft", "idea", "none", "%00"):
        page = player.get(f"/games/small/report/?against={slug}")
        assert (page.status, "Secret" in page.text()) == (404, False)
    assert player.get("/games/draft/report/").status == 404
    shown = superuser.client.get("/games/small/report/?against=draft")
    assert ("beside Secret" in shown.text, shown["X-Robots-Tag"]) == (True, "noindex")


def test_the_odds_pages_mark_what_is_out_of_reach(player, small):
    page = player.get("/games/small/odds/?mines=2&picks=2")
    assert [cell.text for cell in page.soup.select("#matrix a:has(sup)")] == ["5.8200†"]
    assert [row.endswith("out of reach") for row in rows(page, "#ladder")] == [False, True]
    assert "$2.57" in rows(page, "#ladder")[0]

    page = player.get("/games/towers/odds/?difficulty=master")
    assert [row.endswith("out of reach") for row in rows(page, "#prizes")] == [False] * 8 + [True]
    assert "63569.9200×" in page.text(".setups [aria-current]")


def test_paytable_takes_the_bet_limits():
    flags = "--grid 2x2 --mines 2 --min-bet 1 --max-bet 2 --max-win 5 --format json"
    call_command("paytable", *flags.split(), stdout=(out := StringIO()))
    found = [(row["reachable"], row["highest_win"]) for row in json.loads(out.getvalue())]
    assert found == [(True, "3.88"), (False, "0.00")]


def test_a_par_sheet_at_an_impossible_rtp_is_refused_with_the_reason(player):
    for rtp, reason in (("101", "at most 100%"), ("50", "middle slot would be negative")):
        response = player.client.get("/games/plinko/odds/par.csv", {"rtp": rtp})
        assert (response.status_code, reason in response.text) == (422, True)
