import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.models import Game
from tests.player import AnyPlayer, won

SEEDS = ["--server-seed=server seed", "--client-seed=client seed"]
AT_94 = "0x 11, 1.5x 4, 2x 3, 3x 1, 3.8x 1"


def run(*arguments):
    call_command(*arguments, "--format=json", stdout=(out := StringIO()))
    return json.loads(out.getvalue())


@pytest.mark.parametrize(
    ("engine", "draws", "multipliers"),
    [
        ("wheel", [14, 10, 4, 17], [1.5, 0, 0, 2]),
        ("scratch", [746703, 538626, 230961, 875691], [1, 0, 0, 2]),
    ],
)
def test_worked_rounds(engine, draws, multipliers):
    asked = ["verify", f"--engine={engine}", "--risk=medium", *SEEDS]
    for number, (draw, multiplier) in enumerate(zip(draws, multipliers, strict=True), start=1):
        found = run(*asked, f"--round={number}", f"--draws={draw}")
        assert (found["draws"], found["multiplier"]) == ([draw], f"{multiplier:.4f}")
        assert found["checks"]["draws"] == "good"


def test_the_commands_take_prizes_and_all_but_verify_hold_them_to_the_rtp():
    asked = ["--engine=wheel", f"--prizes={AT_94}"]
    assert run("paytable", *asked, "--rtp=94")[-1]["multiplier"] == "3.8000"
    assert run("simulate", *asked, "--rtp=94", "--rounds=10")["expected_rtp"] == 94
    assert run("session", *asked, "--rtp=94", "--sessions=5", "--games=5", "--bankroll=9")
    assert run("verify", *asked, *SEEDS, "--round=1")["multiplier"] == "1.5000"
    for command in ("paytable", "simulate"):
        with pytest.raises(CommandError, match=r"pays 94\.00%, and must pay 97\.00%"):
            run(command, *asked)
    with pytest.raises(CommandError, match="one of: low, medium, high"):
        run("paytable", "--engine=wheel", "--risk=wild")


def test_a_simulation_draws_below_a_billion_and_counts_a_repeated_prize_once():
    prizes = "--prizes=0x 250000000, 1.94x 500000000, 0x 250000000"
    found = run("simulate", "--engine=scratch", prizes, "--rounds=100000", "--seed=1")
    assert found["rounds_by_ending"] == pytest.approx([50_000, 50_000], abs=700)


def test_a_round_keeps_its_own_prizes(mines):
    player = AnyPlayer(Game.objects.get(slug="wheel"))
    player.finish(lambda state: state.multiplier == 44_000)
    Game.objects.filter(slug="wheel").update(rtp=9400)
    record = player.client.get(f"/rounds/{player.round.pk}/record.json").json()
    prizes = [["0.0000", 11], ["1.5000", 4], ["2.0000", 3], ["3.0000", 1], ["4.4000", 1]]
    assert record["setup"] == {"risk": "medium", "prizes": prizes}
    assert (record["outcome"], record["payout"]) == ("landed", "4.40")
    assert [pick["draw"] for pick in record["picks"]] == [19]
    link = player.get(player.round.get_absolute_url()).one("a[href^='/verify/?']")["href"]
    assert "$4.40 is what these seeds pay" in player.get(link).text("#verdict")


@pytest.mark.parametrize("engine", ["wheel", "scratch"])
@pytest.mark.parametrize(
    "prizes", ["?x 1", "0.5x 1, ?x 1", ", ".join(["?x 4", *(f"0.{n}x 4" for n in range(11, 40))])]
)
def test_every_page_takes_an_unusual_table(mines, engine, prizes):
    Game.objects.filter(slug=engine).update(grids=f"odd: {prizes}", default_grid="")
    player = AnyPlayer(Game.objects.get(slug=engine))
    assert player.finish().phase == "over"
    for page in ("", "odds/", "report/", "sessions/?games=9", "maths.json", "play/prizes/"):
        assert player.client.get(f"/games/{engine}/{page}").status_code == 200, page
    assert player.post("simulate", **player.stake, rounds=1000).status == 200


@pytest.mark.parametrize(
    "prizes", [[], "", [["0", 1]], [["2", -1]], [["2", 1.5]], [["1/0", 1]], [[None, 1]], [["2"]]]
)
def test_a_round_with_damaged_prizes_is_named_as_such(mines, reviewer, prizes):
    player = AnyPlayer(Game.objects.get(slug="wheel"))
    player.finish(won)
    player.game.rounds.update(setup={"risk": "medium", "prizes": prizes})
    page = reviewer.get(f"/admin/games/round/{player.round.pk}/change/")
    assert "bad" in page.one("#verdict")["class"]


def test_the_odds_page_charts_each_prize_by_its_name(player):
    chances, paid = (pre.text for pre in player.get("/games/wheel/odds/").soup.select(".chart pre"))
    assert chances.splitlines()[1:3] == ["0×\t550000", "1.5×\t200000"]
    assert paid.splitlines()[-1] == "4.4×\t220000"
