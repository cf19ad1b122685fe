import io
import threading

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.models import F

from accounts.models import LedgerEntry, Wallet
from games.history import audit
from games.models import DemoLink, Round


@pytest.fixture
def won(player):
    """A won round, among one of every other kind and a refill."""
    player.play("SM")
    player.start()
    player.post("quit")
    player.post("refill")
    player.play("S", mines=8)
    player.play("SSS", bet="100", grid="5x5", mines=17)
    player.win("SS")
    player.play("S")
    return Round.objects.filter(outcome="cashed")


def change_a_draw(won):
    round = won.get()
    round.picks[1]["draw"] = round.picks[1]["draw"] % 7 + 1  # still a safe one
    round.save()


def entry(won, kind):
    return won.get().ledger_entries.filter(kind=kind)


def overpay_consistently(won):
    won.update(payout=F("payout") + 1)
    entry(won, "payout").update(amount=F("amount") + 1)
    Wallet.objects.update(balance=F("balance") + 1, paid=F("paid") + 1)


def test_honest_play_is_clean(won):
    out = io.StringIO()
    call_command("audit", stdout=out)
    assert out.getvalue().startswith("Clean: 18 ")


@pytest.mark.parametrize(
    ("tamper", "finding"),
    [
        (change_a_draw, "Round id {id}: pick 2's draw is"),
        (lambda won: won.update(pick_log={}), "Round id {id}: its picks cannot be replayed"),
        (lambda won: won.update(server_seed="0" * 64), "does not match its hash"),
        (lambda won: won.update(outcome="limit"), "the seeds give cashed"),
        (lambda won: won.update(payout=2_000_000), "payout is $2.00, but the seeds give $1.2471"),
        *[
            (lambda won, term=term: Round.objects.filter(outcome="mine").update(**term), "on offer")
            for term in (
                {"rtp": 1},
                {"max_win": 10**12},
                {"setup": {"grid": "4x3", "mines": 1}},
                {"big_win_multiplier": 5},
            )
        ],
        (lambda won: won.update(big_win=True), "big-win mark"),
        (lambda won: Wallet.objects.update(server_seed="0" * 64), "does not match its hash"),
        (overpay_consistently, "payout is $1.247101, but the seeds give $1.2471"),
        (lambda won: entry(won, "bet").update(amount=-1), "ledger entry took $0.000001"),
        (lambda won: entry(won, "payout").delete(), "its ledger entry gave $0.00"),
        (lambda won: entry(won, "bet").update(balance_after=5), "but the sum gives"),
        (lambda won: LedgerEntry.objects.filter(kind="refill").update(amount=1), "ledger sums to"),
        (lambda won: Wallet.objects.update(balance=F("balance") + 1), "Wallet of guest {guest}"),
        (lambda won: won.delete(), "its round, number 5, does not exist"),
    ],
)
def test_tampering_is_named(won, tamper, finding):
    round, out = won.get(), io.StringIO()
    tamper(won)
    with pytest.raises(CommandError) as caught:
        call_command("audit", stdout=out)
    assert caught.value.returncode == 1
    assert finding.format(id=round.pk, guest=round.wallet_id) in out.getvalue()


def test_no_false_alarm_while_people_play(transactional_db, player, monkeypatch):
    """A whole round is played, on another connection, after every row that the audit reads."""
    monkeypatch.setattr(audit, "CHUNK", 1)
    player.win()
    player.play("S")

    def play():
        player.post("cash-out")
        player.play("S")
        connection.close()

    checked = 0
    for faults in audit.check_everything():
        assert faults == []
        checked += 1
        thread = threading.Thread(target=play)
        thread.start()
        thread.join()
    assert Round.objects.count() == 2 + checked


@pytest.mark.parametrize("kind", ["bet", "payout"])
def test_a_rounds_page_names_the_faults_in_its_balances(won, superuser, kind):
    def verdict(round):
        return superuser.get(f"/admin/games/round/{round.pk}/change/").one("#verdict")

    assert not any("bad" in verdict(round)["class"] for round in Round.objects.all())
    entry(won, kind).update(balance_after=5)
    first_fault = next(filter(None, audit.check_everything()))[0]
    assert "the balance after is $0.000005" in first_fault
    assert "bad" in verdict(won.get())["class"]
    assert first_fault in verdict(won.get()).text
    assert "good" in verdict(Round.objects.get(number=1))["class"]


def test_the_verdict_shows_no_balance_to_staff_who_may_not_see_one(won, editor, mines):
    won.update(link=DemoLink.objects.create(game=mines, label="Testers"))
    entry(won, "bet").update(balance_after=5)
    verdict = editor.get(f"/admin/games/round/{won.get().pk}/change/").text("#verdict.bad")
    assert "Its balances do not add up" in verdict
    assert "$" not in verdict
