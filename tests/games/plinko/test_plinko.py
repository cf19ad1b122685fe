import json
from fractions import Fraction
from io import StringIO
from math import comb

import pytest
from django.core.management import CommandError, call_command

from games import engines
from games.models import Game
from games.rules.errors import RuleError
from tests.player import AnyPlayer

plinko = engines.named("plinko")
MIDDLES = {8: (5474, 4389, 2103), 12: (4529, 3298, 1592), 16: (6032, 3578, 1449)}


@pytest.fixture
def player(mines):
    return AnyPlayer(Game.objects.get(slug="plinko"))


def pays(multiplier):
    return lambda state: state.multiplier == multiplier


def verify(*flags):
    seeds = ("--server-seed=server seed", "--client-seed=client seed", "--round=1")
    call_command(
        "verify", "--engine=plinko", *seeds, *flags, "--format=json", stdout=(out := StringIO())
    )
    return json.loads(out.getvalue())


def test_the_worked_middles(player):
    for rows, middles in MIDDLES.items():
        boards = [player.game.offer.boards[rows, risk] for risk in ("low", "medium", "high")]
        assert tuple(board.multipliers[rows // 2] for board in boards) == middles
    assert player.stake == {"bet": "1.00", "rows": 12, "risk": "medium"}


def test_the_worked_slots_need_no_risk():
    assert [verify(f"--rows={rows}")["slot"] for rows in (8, 16)] == [7, 12]
    assert (len(verify("--rows=11")["draws"]), verify("--rows=11")["payout"]) == (11, None)
    assert verify("--rows=8", "--risk=low")["payout"] == "2.00"


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ((), "--rows: plinko needs it"),
        (("--rows=7",), "8 to 16"),
        (("--rows=8", "--mines=3"), "--mines is for"),
    ],
)
def test_a_wrong_flag_is_named(flags, reason):
    with pytest.raises(CommandError, match=reason):
        verify(*flags)


def test_an_odd_number_of_rows_has_two_solved_middles():
    [board] = plinko.offer("9 own: 10, 3, 1.5, 0.8", 9650).boards.values()
    assert board.multipliers == board.multipliers[::-1]
    paid = sum(Fraction(comb(9, slot), 512) * pays for slot, pays in enumerate(board.multipliers))
    assert abs(paid - 9650) <= Fraction(1, 4)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        # 2 × (30 + 8 × 3.5 + 28 × 1.4 + 56 × 0.35) / 256
        ("8 high: 30, 3.5, 1.4, 0.35", "lowest RTP that this table allows is 91.25%"),
        ("8 low: 5, 2, 1.2", "8 rows take 4 multipliers"),
        ("17 low: 1, 1, 1, 1, 1, 1, 1, 1", "from 8 to 16"),
        ("8 low: 5, 2, -1, 0.5", "“-1” is not a multiplier"),
        ("8 low: 5, 2, 1.23456, 0.5", "four decimals"),
        ("8 low: 1,000,2,1", "“000” is not a multiplier"),
        ("8 low: 5, 2, 1,2", "Write the rows"),
    ],
)
def test_a_bad_table_gets_its_reason(line, reason):
    with pytest.raises(RuleError, match=reason):
        plinko.offer(line, 9000)


def test_a_drop_is_settled_at_once_and_keeps_its_multipliers(player, superuser):
    answer = player.finish(pays(6000))
    assert (answer.phase, answer.message) == ("over", "0.60× pays $0.60")
    assert not answer.one("#action").has_attr("disabled")
    assert (answer.one("#scene p"), answer.one("#last-round")["class"]) == (None, ["lost"])
    assert answer.one("#balance")["data-win"] == "600000"
    assert (player.pick(0).status, player.post("cash-out").status) == (409, 409)

    superuser.edit(player.game, grids="12 medium: 9, 5, 3, 2, 1, 0.9")
    record = player.client.get(f"/rounds/{player.round.pk}/record.json").json()
    assert record["setup"]["multipliers"][5:8] == ["0.6000", "0.3298", "0.6000"]
    assert (record["grid"], record["mines"], record["outcome"]) == (None, None, "landed")
    assert len(record["picks"]) == 12
    assert record["slot"] == sum(pick["draw"] for pick in record["picks"]) in (5, 7)
    assert player.get(player.round.get_absolute_url()).message == "0.60× pays $0.60"


@pytest.mark.parametrize(
    ("multiplier", "bet"), [(20_000, "1.10"), (10_000, "1.00"), (6000, "0.90")]
)
def test_only_more_than_the_bet_goes_to_on_win(player, multiplier, bet):
    token = player.post("autoplay", **player.stake, games=2, on_win="up", on_loss="down").run
    seed = player.seed_where(pays(multiplier), 0)
    assert player.post("autoplay/step", run=token, client_seed=seed).one("#bet")["value"] == bet


def test_a_bet_that_the_top_slot_takes_past_the_max_win_is_refused(player):
    answer = player.post("start", bet="20.01", rows=16, risk="high")
    assert (answer.status, player.round) == (422, None)
    assert answer.message.endswith("The highest bet that fits is $20.00.")


def test_new_rows_keep_the_risk(player):
    player.post("options", risk="high")
    chosen = player.post("options", rows=8).soup.select("#stake [selected]")
    assert [option["value"] for option in chosen] == ["8", "high"]


@pytest.mark.parametrize(("language", "point"), [("en", "."), ("de", ","), ("pt-br", ",")])
def test_a_slot_under_one_keeps_its_zero_however_narrow(player, language, point):
    slots = player.get(f"/games/plinko/play/?lang={language}").soup.select(".slots span")[5:8]
    assert [slot.text for slot in slots] == [f"0{point}6", f"0{point}32", f"0{point}6"]
    # A narrow slot hides all but its first part.
    assert [slot.node.child.text() for slot in slots] == [f"0{point}6", f"0{point}3", f"0{point}6"]
