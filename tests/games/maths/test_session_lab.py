import json
import math
from collections import defaultdict
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from accounts.models import Usage
from games.maths.session_lab import summary
from games.models import Game
from minesite.urls import HEAVY

EVENING = "--grid 5x5 --mines 3 --picks 3 --bankroll 20 --games 200"
LAB = "/games/mines/sessions/"
SMALL = {"grid": "5x5", "mines": 3, "bankroll": 20, "games": 50, "sessions": 500}


def session(flags):
    call_command("session", *f"{EVENING} {flags} --format json".split(), stdout=(out := StringIO()))
    return json.loads(out.getvalue())


def exact_evening():
    """By the chance of each balance, in ten-thousandths of a dollar, game after game."""
    chance, prize = 1540 / 2300, 14487  # 0.97 × 2300 / 1540
    going, ended = {200_000: 1.0}, defaultdict(float)
    for _ in range(200):
        after = defaultdict(float)
        for balance, share in going.items():
            if balance < 10_000:
                ended[balance] += share
            else:
                after[balance - 10_000 + prize] += share * chance
                after[balance - 10_000] += share * (1 - chance)
        going = after
    finals = sorted(
        (balance / 10_000, share) for balance, share in (*going.items(), *ended.items())
    )
    return sum(going.values()), finals


def test_an_evening_has_the_figures_of_an_exact_calculation():
    finished, finals = exact_evening()
    ahead = sum(share for balance, share in finals if balance > 20)
    net = sum(share * (balance - 20) for balance, share in finals)
    assert (f"{finished:.2%}", f"{ahead:.2%}", f"{net:.2f}") == ("86.33%", "24.67%", "-5.78")

    found = session("--seed 1")
    variance = sum(share * (balance - 20 - net) ** 2 for balance, share in finals)
    error = math.sqrt(variance / 100_000)
    assert found["sessions"] == 100_000
    assert found["finished"] == pytest.approx(finished, abs=0.004)
    assert found["stopped"]["balance"] == pytest.approx(1 - finished, abs=0.004)
    assert found["ahead"] == pytest.approx(ahead, abs=0.005)
    assert found["mean_net"] == pytest.approx(net, abs=4 * error)
    assert found["mean_net_margin"] == pytest.approx(1.96 * error, rel=0.02)
    for name, amount in found["final_balance"].items():
        below = sum(share for balance, share in finals if balance < amount)
        at = sum(share for balance, share in finals if balance == amount)
        assert at > 0
        assert below - 0.005 <= int(name[1:]) / 100 <= below + at + 0.005
    assert found["fan"][0] == {"games": 0} | dict.fromkeys(found["final_balance"], 20)
    assert found["fan"][-1] == {"games": 200} | found["final_balance"]


def test_a_seed_repeats_a_run():
    first = session("--sessions 200") | {"seconds": 0}
    assert session(f"--sessions 200 --seed {first['seed']}") | {"seconds": 0} == first
    assert session("--sessions 200 --seed 1")["fan"] != session("--sessions 200 --seed 2")["fan"]


def test_doubling_on_a_loss_does_not_change_the_edge():
    found = session("--on-loss raise --on-loss-percent 100 --on-win reset --seed 1")
    assert abs(found["rtp"] - 97) < 2 * found["rtp_margin"] < 0.3


def test_only_the_first_sessions_are_kept_and_all_are_counted(monkeypatch):
    monkeypatch.setattr(summary, "CHUNK", 10)
    first = session("--games 20 --sessions 20 --seed 1")
    monkeypatch.setattr(summary, "MOST_RANKED", 20)
    monkeypatch.setattr(summary, "MOST_IN_FAN", 20)
    found = session("--games 20 --sessions 95 --seed 1")
    assert (found["sessions"], found["ranked_sessions"], found["mean_wagered"]) == (95, 20, 20)
    assert (found["drawdown"], found["fan"]) == (first["drawdown"], first["fan"])


def test_the_largest_amounts_do_not_overflow():
    most = " ".join(f"--{name} 1000000000" for name in ("bankroll", "max-bet", "max-win"))
    found = session(f"{most} --bet 1000000 --games 1000 --sessions 20000 --seed 1")
    assert found["mean_wagered"] == 10**9
    assert found["mean_net"] == pytest.approx(-3e7, rel=0.03)


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("--bankroll 0", "--bankroll: .* more than zero"),
        ("--bankroll 1000000000.01", "--bankroll: The lab takes amounts up to"),
        ("--max-win 1000000000.01", "--max-win: The lab takes amounts up to"),
        ("--min-bet 0", "--min-bet: It must be more than zero"),
        ("--min-bet 101", "--min-bet: It is above --max-bet"),
        ("--bet 21", "--bet: .* above the bankroll"),
        ("--bet 0.09", r"--bet: The bet must be from \$0.10 to \$100.00"),
        ("--max-win 1", r"--bet: .* highest bet that fits is \$0.90"),
        ("--bet-change 101", "--bet-change: .* highest bet"),
        ("--games 1001", "--games: .* from 1 to 1,000"),
        ("--sessions 100000001", "--sessions: .* to 100,000,000"),
        ("--picks 8", "--picks: .* from 1 to 7"),
        ("--mines 23", "--picks: .* from 1 to 2"),
        ("--on-loss double", "--on-loss: .* keep, reset"),
        ("--on-loss raise", "--on-loss-percent: Enter the percentage"),
        ("--stop-on-loss 0.50", "--stop-on-loss: .* less than one bet"),
    ],
)
def test_the_command_names_the_flag_that_it_refuses(flags, reason):
    with pytest.raises(CommandError, match=reason) as refusal:
        session(flags)
    assert refusal.value.returncode == 2


def test_the_page_has_the_commands_figures_and_a_link_that_repeats_them(player):
    page = player.get(LAB, data=SMALL)
    seed = page.text("#results .small").split("seed ")[1].split(".")[0]
    found = session(f"--games 50 --sessions 500 --seed {seed}")
    assert f"End ahead{found['ahead']:.2%}" in page.text("#figures")
    assert player.get(page.one("#results a")["href"]).text("#figures") == page.text("#figures")


def test_a_preset_replaces_one_strategys_bet_rules(player):
    page = player.get(LAB, data=SMALL | {"on_win": "up", "preset": "doubling", "b_on_win": "up"})
    names = [heading.text.split(",")[0] for heading in page.soup.select("#figures thead th")]
    assert names == ["Strategy", "A: Doubling on a loss", "B: Your own rules"]
    assert page.one("#on_win [selected]")["value"] == "reset"


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        ({"grid": "2x2", "mines": 9}, "Number of Mines: The 2x2 grid takes 1-3 mines."),
        ({"games": 1000, "sessions": 10_001}, "Sessions: This page plays up to 10,000 sessions"),
        ({"games": 1, "sessions": 25_001}, "Sessions: Sessions must be a whole number"),
        ({"b_bet": "21"}, "Strategy B, First bet ($): The bet is above the bankroll"),
        ({"bankroll": ""}, "Bankroll ($): Enter an amount"),
        ({"games": [1, 2]}, "Number of Games: It was sent more than once."),
    ],
)
def test_the_page_names_the_field_that_it_refuses_and_counts_nothing(player, asked, reason):
    page = player.get(LAB, data=SMALL | asked)
    assert (page.status, len(page.soup.select("[aria-invalid]"))) == (422, 1)
    assert reason in page.text("[role=alert]")
    assert not Usage.objects.exists()


def test_the_page_is_heavy_work_and_counts_as_a_simulation(player, settings):
    settings.HOURLY_LIMITS = settings.HOURLY_LIMITS | {"simulations": 1}
    assert [player.get(LAB, data=data).status for data in ({}, SMALL, SMALL)] == [200, 200, 429]
    assert player.client.get(LAB).resolver_match.url_name in HEAVY


@pytest.mark.parametrize("change", [{"published": False}, {"engine": ""}])
def test_a_draft_or_a_game_with_no_engine_has_no_lab(player, change):
    Game.objects.update(**change)
    assert player.get(LAB).status == 404


def test_each_heading_gives_its_sides_bet_and_picks(player):
    page = player.get("/games/mines/sessions/?sessions=5&bet=2&picks=1&b_bet=0.5&b_picks=4")
    assert [heading.text for heading in page.soup.select("#figures thead th")[1:]] == [
        "A: Flat betting, $2.00 first bet, 1 pick",
        "B: Doubling on a loss, $0.50 first bet, 4 picks",
    ]
