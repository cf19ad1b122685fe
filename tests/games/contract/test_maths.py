import csv
import json
import math
from io import StringIO

import pytest
from django.core.management import call_command

from games import engines
from games.maths.simulation import simulate
from games.rules import rounds
from tests.factories import GameFactory
from tests.games.contract.walk import check_board
from tests.player import Player, won

DOLLAR = 10**6


def test_every_way_of_playing_every_setup_pays_the_rtp(engine):
    assert engine.starters
    for starter in engine.starters:
        rtp = starter.get("rtp", 9700)
        for board in engine.offer(starter["grids"], rtp).boards.values():
            board.check_offer(rtp)
            check_board(board, rtp)


def test_a_board_is_built_again_from_its_record(engine, game):
    for setup, board in game.offer.boards.items():
        assert engine.board(json.loads(json.dumps(board.record)), game.rtp) == board
        assert engine.setup(board) == setup
        assert len(board.layout) <= 40
    assert all(0 < len(outcome) <= 20 and outcome != "open" for outcome in engine.outcomes)


@pytest.mark.parametrize(("is_fast", "count"), [(True, 200_000), (False, 3000)])
def test_a_simulation_meets_each_ending_as_often_as_it_should(engine, player, is_fast, count):
    terms, picks = player.game.terms(player.board, DOLLAR), min(2, player.board.depths[-1])
    report = simulate(engine.play_many, terms, picks, count, seed=1, real_rules=not is_fast)
    assert report.rounds == count
    for ending, met in zip(report.exact, report.endings, strict=True):
        assert abs(met - ending.chance * count) <= 4 * math.sqrt(ending.chance * count) + 1


def command(name, engine, board, *arguments):
    flags = [f"--{key}={value}" for key, value in engine.chosen(board).items()]
    call_command(name, f"--engine={engine.label}", *flags, *arguments, stdout=(out := StringIO()))
    return out.getvalue()


@pytest.mark.parametrize("form", ["table", "csv", "json"])
def test_the_commands_take_its_setup(engine, player, form):
    board, form = player.board, f"--format={form}"
    top = f"{board.multiplier(board.depths[-1], 9700) / 10_000:.4f}"
    assert top in command("paytable", engine, board, form)
    picks = ["--picks=1"] * board.has_picks
    assert "4321" in command("simulate", engine, board, form, "--rounds=10", "--seed=4321", *picks)


def test_verify_finds_what_was_played(engine, player):
    player.finish(won)
    record = player.client.get(f"/rounds/{player.round.pk}/record.json").json()
    seeds = [
        f"--{name.replace('_', '-')}={record[name]}" for name in ("server_seed", "client_seed")
    ]
    asked = [*seeds, "--round=1", f"--picks={len(record['picks'])}"]
    found = json.loads(command("verify", engine, player.board, *asked, "--format=json"))
    assert found["payout"] == record["payout"]
    assert found["draws"][: found["picks"]] == [pick["draw"] for pick in record["picks"]]
    assert f"= ${record['payout']}." in command("verify", engine, player.board, *asked)


def test_its_odds_page_par_sheet_and_maths_sim(player, game):
    board = player.board
    top = f"{board.multiplier(board.depths[-1], game.rtp) / 10_000:.4f}"
    assert top in player.get(f"/games/{game.slug}/odds/").text("main")
    assert top in player.client.get(f"/games/{game.slug}/odds/par.csv").text
    assert top in player.get(f"{player.url}prizes/").text("table")
    simulated = player.post("simulate", **player.stake, picks=1, rounds=1000)
    assert simulated.text("p").startswith("1,000 rounds")


def test_the_par_sheet_follows_the_rtp_on_screen(player, game):
    link = player.get(f"/games/{game.slug}/odds/?rtp=98.5").one("#par-sheet")["href"]
    response = player.client.get(link)
    assert "what-if-98.50" in response["Content-Disposition"]
    for row in csv.DictReader(StringIO(response.text)):
        assert float(row["rtp"]) == pytest.approx(98.5, abs=0.005)


def check_report(player, game, monkeypatch):
    monkeypatch.setattr("games.maths.report.SIMULATED_ROUNDS", 1)
    parts, boards = [player.get(f"/games/{game.slug}/report/")], game.offer.boards.values()
    parts += [player.get(link["href"]) for link in parts[0].soup.select("a[href*='?part=']")[1:]]
    rows = [row for part in parts for row in part.soup.select(".ways tbody tr")]
    strategies = [(board, picks) for board in boards for picks in board.depths]
    for row, (board, picks) in zip(rows, strategies, strict=True):
        endings = board.endings(picks, game.rtp)
        assert f"{board.multiplier(picks, game.rtp) / 10_000:.4f}×" in row.text
        assert f"{rounds.hit_rate(endings)}\n" in row.text
        assert f"{rounds.deviation(endings):,.4f}" in row.text
    assert sum(len(part.soup.select("#simulated tbody tr")) for part in parts) == len(boards)


def test_its_report_has_every_way_of_playing(player, game, monkeypatch):
    check_report(player, game, monkeypatch)


def test_a_game_of_200_setups_passes_too(mines, monkeypatch):
    sizes = [(w, h) for w in range(1, 11) for h in range(1, 11) if 6 <= w * h <= 24]
    grids = "\n".join(f"{w}x{h}: {w * h - 5}-{w * h - 1}" for w, h in sizes[:40])
    game = GameFactory(playable=True, grids=grids, default_grid="")
    assert len(game.offer.boards) == 200
    check_report(Player(), game, monkeypatch)


def test_two_engines_may_name_one_outcome_differently(monkeypatch):
    monkeypatch.setattr(engines.named("towers"), "outcomes", {"mine": "Trap"})
    assert engines.outcomes()["mine"] == "Mine / Trap"
    names = [engines.outcome_name(label, "mine") for label in ("mines", "towers", "removed")]
    assert names == ["Mine", "Trap", "mine"]
    assert engines.outcome_name("towers", "open") == "Open"
