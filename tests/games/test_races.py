"""SQLite hides a missing row lock, so these matter most when they run on PostgreSQL."""

from collections import Counter

import pytest

from games.models import Round
from tests.player import assert_books_balance, at_once

pytestmark = pytest.mark.usefixtures("transactional_db")

STAKE = {"bet": "1.00", "grid": "3x3", "mines": 1}


def test_32_cash_outs_pay_once(player):
    player.play("S")
    statuses = at_once(player, [("cash-out", {"round": 1})] * 32)
    assert Counter(statuses) == {200: 1, 409: 31}
    assert player.ledger == [("opening", 10**9), ("bet", -(10**6)), ("payout", 1_091_300)]
    assert_books_balance()


@pytest.mark.parametrize("rounds_before", [0, 1])
def test_32_plays_charge_once(player, rounds_before):
    for _ in range(rounds_before):
        player.play("M")
    statuses = at_once(player, [("start", {"round": rounds_before + 1, **STAKE})] * 32)
    assert Counter(statuses) == {200: 1, 409: 31}
    assert player.ledger == [("opening", 10**9), *[("bet", -(10**6))] * (rounds_before + 1)]
    assert_books_balance()


@pytest.mark.parametrize("fate", ["SS", "SM"])
def test_a_pick_racing_a_cash_out_has_one_result(player, fate):
    # Pick status, cash-out status, outcome, picks, payout.
    pick_first = (200, 200, "cashed", 2, 1_247_100) if fate == "SS" else (200, 409, "mine", 2, 0)
    cash_out_first = (409, 200, "cashed", 1, 1_091_300)
    for number in range(1, 13):
        player.start(fate)
        player.pick(0)
        moves = [("reveal", {"round": number, "tile": 1}), ("cash-out", {"round": number})]
        statuses = at_once(player, moves)
        round = Round.objects.get(number=number)
        result = (*statuses, round.outcome, len(round.picks), round.payout)
        assert result in (pick_first, cash_out_first)
        assert sum(entry.amount for entry in round.ledger_entries) == round.payout - round.bet
    assert_books_balance()


def test_racing_refills_top_up_once(player):
    player.play("M", bet="10")
    assert Counter(at_once(player, [("refill", {"round": 2})] * 16)) == {200: 1, 409: 15}
    assert player.balance == 10**9
    assert_books_balance()
