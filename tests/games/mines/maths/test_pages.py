import csv
import io
import re

import pytest

from games.models import Game
from tests.player import Answer, snapshot

ODDS = "/games/mines/odds/"
EXAMPLE = f"{ODDS}?grid=5x5&mines=3&picks=3&rtp=99"
RUN = {"bet": "1", "grid": "5x5", "mines": 3, "picks": 3, "simulation_seed": 1}


def test_the_worked_audit(player):
    figures = [step.text for step in player.get(EXAMPLE).soup.select(".working b")]
    assert figures == ["2,300", "1,540", "66.96%", "1.4935×", "1.4786×"]


def test_the_matrix_has_every_mine_count_and_its_cells_are_links(player):
    page = player.get(EXAMPLE)
    rows = page.soup.select("#matrix tbody tr")
    assert [len(row.select("a")) for row in rows] == list(range(24, 0, -1))
    assert page.text("#matrix [aria-current=true]") == "1.4786"
    assert player.get(ODDS + rows[23].a["href"]).text(".working li:last-child b") == "24.7500×"
    assert "Chance of a mine" in page.text(".chart svg")


def test_the_page_starts_from_the_games_own_terms(player):
    assert player.get(ODDS).text("#audit-title") == "3 picks on 3x3 with 1 mine"
    assert player.client.get(f"{ODDS}?grid=20x20&mines=24&picks=376").status_code == 200
    assert player.get(f"{ODDS}?grid=1x2").text(".working li:last-child b") == "1.9400×"


@pytest.mark.parametrize(
    ("default", "query", "board"),
    [
        ("5x5 3", "", "5x5 with 3 mines"),
        ("5x5", "", "5x5 with 2 mines"),
        ("5x5 3", "?mines=10", "5x5 with 10 mines"),
        ("5x5 3", "?grid=6x6", "6x6 with 2 mines"),
    ],
)
def test_the_default_setup_may_name_its_mines_too(player, default, query, board):
    Game.objects.update(default_grid=default)
    assert player.get(ODDS + query).text("#audit-title") == f"3 picks on {board}"


@pytest.mark.parametrize(
    ("paid", "verdict"),
    [
        ("1.47", "98.43% and a house edge of 1.57%. That fits"),
        ("1.40", "93.74% and a house edge of 6.26%. That does not fit"),
        ("1.4", "That does not fit"),
        ("1,48x", "That fits"),
        ("1.470", "That does not fit"),
    ],
)
def test_what_a_site_pays(player, paid, verdict):
    assert verdict in player.get(f"{EXAMPLE}&paid={paid}").text("#verdict")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        *[
            ("grid=21x21", "1 to 20"),
            ("grid=5x5&mines=3&picks=23", "1 to 22"),
            ("rtp=0", "above 0"),
        ],
        *[("mines=9", "1 to 8"), ("paid=-1", "above zero"), ("paid=1,479", "thousands or")],
    ],
)
def test_a_bad_question_gets_one_reason(player, query, cause):
    page = player.get(f"{ODDS}?{query}")
    assert page.status == 422
    assert cause in page.text("#question-failure")


def test_the_games_par_sheet_has_every_rung_and_passes_the_table_check(player):
    text = player.client.get(f"{ODDS}par.csv").text
    rows = list(csv.DictReader(io.StringIO(text)))
    assert len(rows) == 691
    assert (rows[0]["grid"], rows[0]["multiplier"], rows[0]["highest_bet"]) == (
        "2x2",
        "1.2933",
        "7732.15",
    )
    answer = Answer(player.client.post(f"{ODDS}check/", {"table": text}))
    assert "RTP 97.00% (inferred). Of 691 cells, none" in answer.text("#findings")


def test_the_table_check_asks_and_takes_its_answers(player):
    fields = {"table": "\nOLD = [12.5, 300]\nNEW = [12.25, 294, 999]"}
    for name, value in (("table_column", "NEW"), ("table_mines", "23")):
        answer = Answer(player.client.post(f"{ODDS}check/", fields))
        assert (answer.status, answer.one("#findings a")["href"]) == (422, f"#{name}")
        assert f">\n{fields['table']}</textarea>" in answer.response.text
        fields[name] = value
    answer = Answer(player.client.post(f"{ODDS}check/", fields))
    assert "23 mines given. The multipliers are from 'NEW'" in answer.text("#reading")
    assert "no such rung" in answer.text("#findings tbody")


def test_the_table_checks_hourly_limit_says_when_to_come_back(player, settings):
    settings.HOURLY_LIMITS = settings.HOURLY_LIMITS | {"table checks": 0}
    response = player.client.post(f"{ODDS}check/", {"table": "1,1,1.03"})
    assert response.status_code == 429
    assert 0 < int(response["Retry-After"]) <= 3600


def test_a_pasted_table_is_kept_as_text_when_it_is_refused(player):
    answer = Answer(player.client.post(f"{ODDS}check/", {"table": "</textarea><b>"}))
    assert (answer.status, answer.text("#table")) == (422, "</textarea><b>")
    assert player.client.post(f"{ODDS}check/", {"table": "1" * (2**20 + 1)}).status_code == 413


def test_maths_sim_moves_no_money_and_honours_the_max_win(player):
    before = snapshot()
    answer = player.post("simulate", **RUN | {"bet": "100", "mines": 17, "picks": 7})
    assert "1,000,000 rounds of 3 picks" in answer.text("p")
    assert "the max win ends a round at pick 3" in answer.response.text
    assert snapshot() == before


@pytest.mark.parametrize("wrong", [{"rounds": "1,000,001"}, {"grid": "2x2", "picks": 2}])
def test_a_bad_simulation_is_explained(player, wrong):
    answer = player.post("simulate", **RUN | wrong)
    assert answer.status == 422
    assert "from 1 to 1" in answer.text(".callout")


@pytest.mark.parametrize(("change", "most"), [({"grid": "2x2", "mines": 2}, 2), ({"picks": ""}, 7)])
def test_maths_sim_says_how_many_picks_it_takes(player, change, most):
    answer = player.post("simulate", **RUN | change)
    assert answer.status == 422
    assert re.search(rf"from 1 to {most}\b", answer.text(".callout"))


def test_a_setting_hides_the_dev_menu(player, settings):
    assert player.table().one("#dev-panel")
    settings.DEV_MENU = False
    assert not player.table().one("#dev-panel")
    assert player.post("simulate", **RUN).status == 404


def test_one_round_is_not_plural(player):
    assert "1 round of" in player.post("simulate", **RUN, rounds=1).text("p")
