import uuid
from contextlib import suppress

import pytest
from django.db import IntegrityError, transaction
from django.db.models import ProtectedError
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from accounts.guests import Guest
from accounts.models import LedgerEntry, Wallet
from games import host
from games.mines.engine.board import Board
from games.models import Game, Round
from games.models.options import Stake
from games.rules.errors import RuleError
from tests.player import snapshot

CENT = 10_000


def test_random_moves_keep_the_balance_equal_to_the_ledger(mines):
    games = st.sampled_from([mines, mines, mines, Game.objects.get(slug="mines-classic")])
    drifts = st.sampled_from([0, 0, 0, 0, 0, -1, 1])
    done = set()

    class Moves(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.guest = Guest(uuid.uuid4())
            self.expected = 100_000 * CENT
            host.change_options(guest=self.guest, game=mines, change=lambda seat: host.Options())

        def attempt(self, move, drift, **arguments):
            # Hypothesis replays its examples, so the draws must not differ between runs.
            number = host.look(self.guest).wallet.current_round
            Wallet.objects.filter(pk=self.guest.id).update(server_seed=f"{number:064x}")
            with suppress(host.Refused, host.BadBet, RuleError):
                seat = move(guest=self.guest, number=number + drift, **arguments)
                assert drift == 0
                done.add(seat.round.outcome if move is host.move else move.__name__)
                return seat
            return None

        @rule(
            game=games,
            drift=drifts,
            cents=st.sampled_from([10_000, 10, 137, 9, 10_001]),
            count=st.sampled_from([1, 2, 7, 8]),
            seed=st.text("abc", min_size=1, max_size=4),
        )
        def start(self, game, drift, cents, count, seed):
            stake = Stake(cents * CENT, game.engine_app, Board(3, 3, count))
            if self.attempt(host.start, drift, game=game, stake=stake, client_seed=seed):
                self.expected -= cents * CENT

        @rule(game=games, drift=drifts, tile=st.none() | st.integers(-1, 9))
        def pick_or_cash_out(self, game, drift, tile):
            def move(state, draw):
                return state.cash_out() if tile is None else state.pick(tile, draw)

            seat = self.attempt(host.move, drift, game=game, rule=move)
            if seat and not seat.round.is_open:
                self.expected += seat.round.bet // CENT * seat.round.multiplier

        @rule(game=games, seed=st.text("abc", min_size=1, max_size=4))
        def play_whole_rounds(self, game, seed):
            for count, tiles in ((1, [None]), (1, [0, None]), (7, [0, 1])):
                self.start(game, 0, 137, count, seed)
                for tile in tiles:
                    self.pick_or_cash_out(game, 0, tile)

        @rule(game=games, drift=drifts)
        def refill(self, game, drift):
            if self.attempt(host.refill, drift, game=game):
                self.expected = 100_000 * CENT

        @invariant()
        def books_balance(self):
            wallet = Wallet.objects.get(pk=self.guest.id)
            amounts = wallet.ledger.values_list("amount", flat=True)
            assert wallet.balance == sum(amounts) == self.expected >= 0

    run_state_machine_as_test(Moves, settings=settings(max_examples=20, stateful_step_count=20))
    assert done >= {"start", "refill", "open", "mine", "cashed", "no-win"}


def test_a_failure_while_paying_leaves_the_round_open_and_unpaid(player, monkeypatch):
    player.play("S")
    before = snapshot()
    monkeypatch.setattr(Wallet, "close_round", lambda *args: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        player.post("cash-out")
    assert snapshot() == before
    assert [kind for kind, _ in player.ledger] == ["opening", "bet"]


def copy_of(row, **changes):
    values = type(row).objects.filter(pk=row.pk).values().get() | {"id": None} | changes
    return type(row).objects.create(**values)


@pytest.mark.parametrize(
    "damage",
    [
        lambda: Wallet.objects.update(balance=-1),
        lambda: copy_of(Round.objects.get(number=2), number=3),
        lambda: copy_of(Round.objects.get(number=1)),
        lambda: copy_of(LedgerEntry.objects.get(kind="bet", round_number=1)),
        lambda: copy_of(LedgerEntry.objects.get(kind="payout")),
        lambda: Round.objects.filter(number=1).update(payout=None),
        lambda: Round.objects.filter(number=1).update(outcome=""),
        lambda: Round.objects.filter(number=2).update(server_seed="shown too early"),
    ],
)
def test_the_database_itself_refuses_damage(player, damage):
    player.win()
    player.start()
    with pytest.raises(IntegrityError), transaction.atomic():
        damage()


def test_nothing_cascades_into_rounds_or_the_ledger(player, mines):
    player.win()
    for row in (mines, Wallet.objects.get()):
        with pytest.raises(ProtectedError):
            row.delete()


def test_a_ledger_entry_cannot_be_changed_or_deleted(player):
    player.start()
    entry = LedgerEntry.objects.first()
    for change in (entry.save, entry.delete):
        with pytest.raises(TypeError):
            change()


@pytest.mark.parametrize("total", ["balance", "wagered", "paid"])
def test_a_round_that_could_overflow_a_total_is_never_started(player, total):
    player.win()
    Wallet.objects.update(**{total: 2**63 - 10**6})
    answer = player.start(bet="100")
    assert (answer.status, player.round.is_open) == (422, False)
    assert "too large" in answer.message
