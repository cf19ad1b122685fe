"""The one place that locks a wallet and changes a round.

Each move is one transaction: lock the wallet, read its latest round, check, write, commit.
A refusal rolls everything back. A game's rules say what happened and its multiplier; what is
paid is worked out here.
"""

import secrets
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext

from accounts import limits, prepared
from accounts.guests import Guest
from accounts.models import STARTING_BALANCE, LedgerEntry, Tombstone, Wallet
from games import fairness
from games.lib.phrases import Credits, phrase
from games.models import Game, Round
from games.models.options import Options, Stake
from games.rules import rounds
from games.rules.rounds import ONE_TIMES, Draw, State

_MAX_BIGINT = 2**63 - 1
_PICKED = ("pick_log", "pick_count")
_SETTLED = (*_PICKED, "outcome", "multiplier", "payout", "big_win", "server_seed", "ended_at")
_TOTALS = ("balance", "rounds_played", "wagered", "paid", "server_seed", "options")


class Refused(Exception):
    """The state of the round does not allow the move."""


class AlreadyOver(Refused):
    """The move came too late for the round that has just ended."""


class Closed(Refused):
    def __init__(self) -> None:
        super().__init__(phrase("This game is closed to new rounds."))


class Erased(Refused):
    def __init__(self) -> None:
        super().__init__(gettext("That wallet has been erased. You are now a new guest."))


class BadBet(Exception):
    """The bet cannot be taken."""


@dataclass(frozen=True, slots=True)
class Seat:
    """A wallet and its latest round, which may be open or finished."""

    wallet: Wallet
    round: Round | None

    @property
    def open_round(self) -> Round | None:
        return self.round if self.round and self.round.is_open else None

    @property
    def is_stored(self) -> bool:
        return not self.wallet._state.adding

    @property
    def commitment(self) -> str:
        return fairness.commitment(self.wallet.server_seed)


Rule = Callable[[State, Draw], State]
"""A move, given the open round and its next draws. It raises to refuse."""


def look(guest: Guest) -> Seat:
    """The guest's seat as it stands. Takes no lock and writes nothing."""
    # One statement, so that a move committing meanwhile is seen whole or not at all.
    latest = Round.objects.latest_with_wallet(guest.id)
    if latest and not latest.wallet.is_closed:
        return Seat(latest.wallet, latest)
    return Seat(Wallet.objects.of_guest(guest.id) or guest.unsaved_wallet(), None)


def start(
    *,
    guest: Guest,
    game: Game,
    number: int,
    stake: Stake,
    client_seed: str = "",
    unless_pinned: bool = False,
    commitment: str = "",
    run: str | None = None,
    then: Rule | None = None,
) -> Seat:
    """Take the bet and open a round. `then` plays on within the same transaction."""
    with _locked(guest, game, run) as seat:
        wallet = seat.wallet
        check_can_start(seat, game, number)
        if commitment and commitment != seat.commitment:
            raise Refused(
                phrase("That commitment is not this round's. The table shows the right one.")
            )
        check_bet(game, stake.bet, wallet.balance)
        # Refused now, because a round whose payout overflowed could never be ended.
        if (
            max(wallet.balance, wallet.paid, wallet.wagered) + game.max_win + stake.bet
            > _MAX_BIGINT
        ):
            raise BadBet(phrase("This wallet's totals are too large to record another round."))

        options = Options.of(wallet)
        pin = options.pinned_seed
        seeds = (pin, client_seed) if unless_pinned else (client_seed, pin)
        round = Round(
            wallet_id=wallet.pk,
            game_id=game.pk,
            link=game.recorded_link,
            number=number,
            autoplay=run is not None,
            engine=stake.engine.label,
            setup=stake.board.record,
            layout=stake.board.layout,
            bet=stake.bet,
            rtp=game.paid_rtp,
            max_win=game.max_win,
            big_win_multiplier=game.big_win_multiplier,
            client_seed=next(filter(None, seeds), None) or secrets.token_hex(16),
            server_seed_hash=seat.commitment,
        )
        draw = _draws(wallet, round)
        state = rounds.start(game.terms(stake.board, stake.bet), draw)
        _record(then(state, draw) if then and not state.outcome else state, round, wallet)
        prepared.insert(round)
        prepared.insert(wallet.book(LedgerEntry.Kind.BET, -stake.bet, number))
        # Autoplay raises and lowers its bet, which must not replace the one that the guest chose.
        if run is None:
            wallet.options = options.with_stake(game, stake).to_json()
        if not round.is_open:
            _pay(round, wallet)
        prepared.update(wallet, _TOTALS)
    return Seat(wallet, round)


def pick(*, guest: Guest, game: Game, number: int, tile: int) -> Seat:
    return move(guest=guest, game=game, number=number, rule=lambda s, draw: s.pick(tile, draw))


def cash_out(*, guest: Guest, game: Game, number: int) -> Seat:
    return move(guest=guest, game=game, number=number, rule=lambda s, draw: s.cash_out())


def move(*, guest: Guest, game: Game, number: int, rule: Rule, run: str | None = None) -> Seat:
    """Apply a rule to the open round, and pay if that ends it."""
    with _locked(guest, game, run) as seat:
        latest = seat.round
        if latest and latest.number == number and latest.game_id == game.pk and not latest.is_open:
            raise AlreadyOver(phrase("That round is already over."))
        _check_current(seat, number)
        if not seat.open_round:
            raise Refused(phrase("No round is in progress. Press Play to start one."))
        round, wallet = seat.open_round, seat.wallet
        draw = _draws(wallet, round)
        for below in round.state.board.ranges[: len(round.state.picks)]:
            draw(below)  # skip the draws that earlier picks used
        _record(rule(round.state, draw), round, wallet)
        prepared.update(round, _PICKED if round.is_open else _SETTLED)
        if not round.is_open:
            _pay(round, wallet)
            prepared.update(wallet, _TOTALS)
    return seat


def refill(*, guest: Guest, game: Game, number: int) -> Seat:
    with _locked(guest, game) as seat:
        check_between_rounds(seat)
        _check_current(seat, number)
        shortfall = STARTING_BALANCE - seat.wallet.balance
        if shortfall <= 0:
            raise Refused(
                phrase(
                    "A refill is for a balance below %(amount)s.", amount=Credits(STARTING_BALANCE)
                )
            )
        prepared.insert(seat.wallet.book(LedgerEntry.Kind.REFILL, shortfall))
        prepared.update(seat.wallet, ("balance",))
    return seat


def change_options(*, guest: Guest, game: Game | None, change: Callable[[Seat], Options]) -> Seat:
    """Store the options that `change` returns. It runs under the lock, and may raise to refuse."""
    with _locked(guest, game) as seat:
        seat.wallet.options = change(seat).to_json()
        prepared.update(seat.wallet, ("options",))
    return seat


def check_between_rounds(seat: Seat) -> None:
    if seat.open_round:
        raise Refused(phrase("A round is in progress. Finish it first."))


def check_can_start(seat: Seat, game: Game, number: int) -> None:
    check_between_rounds(seat)
    _check_current(seat, number)
    if not game.takes_bets:
        raise Closed


def check_bet(game: Game, bet: int, balance: int) -> None:
    if bet < game.min_bet:
        raise BadBet(phrase("The lowest bet is %(amount)s.", amount=Credits(game.min_bet)))
    if bet > game.max_bet:
        raise BadBet(phrase("The highest bet is %(amount)s.", amount=Credits(game.max_bet)))
    if bet > balance:
        raise BadBet(
            phrase("That bet is above your balance of %(amount)s.", amount=Credits(balance))
        )


@contextmanager
def noting_errors(seat: Seat) -> Iterator[None]:
    """Adds the round's id to any exception, so that the log names it."""
    try:
        yield
    except Exception as error:
        if seat.round:
            error.add_note(f"Round id {seat.round.pk} is the latest of guest {seat.wallet.pk}.")
        raise


def _check_current(seat: Seat, number: int) -> None:
    if number != seat.wallet.current_round:
        raise Refused(
            phrase("That move was for another round. The table has caught up: try again.")
        )


@contextmanager
def _locked(guest: Guest, game: Game | None, run: str | None = None) -> Iterator[Seat]:
    """A transaction that holds the guest's wallet. `run` is the autoplay run that is moving."""
    with ExitStack() as until_committed, transaction.atomic():
        wallet = lock_wallet(guest)
        # Read after locking: whoever held the lock before may have just ended this round.
        seat = Seat(wallet, Round.objects.latest_of(guest.id))
        until_committed.enter_context(noting_errors(seat))
        if game and seat.open_round and seat.open_round.game_id != game.pk:
            raise Refused(phrase("You have a round in progress in another game. Finish it first."))
        if run and run == Options.of(wallet).stopped_run:
            raise Refused(phrase("That run has been stopped."))
        yield seat


def lock_wallet(guest: Guest) -> Wallet:
    """Call it in a transaction. It creates a new guest's wallet, and refuses an erased one."""
    wallet = Wallet.objects.locked(guest.id) or _create_wallet(guest)
    if not wallet or wallet.is_closed:
        raise Erased
    return wallet


def _create_wallet(guest: Guest) -> Wallet | None:
    wallet = guest.unsaved_wallet()
    try:
        with transaction.atomic():
            wallet.save(force_insert=True)
    except IntegrityError:
        # Another first move by this guest inserted it first. Wait for that one's lock.
        return Wallet.objects.locked(guest.id)
    # They may have seen round 1's seed. Asked after the insert, so no erasure can come between.
    if Tombstone.exists_for(guest.id):
        raise Erased
    limits.spend("new wallets", guest.address)
    LedgerEntry.objects.create(
        wallet=wallet,
        kind=LedgerEntry.Kind.OPENING,
        amount=wallet.balance,
        balance_after=wallet.balance,
    )
    return wallet


def _draws(wallet: Wallet, round: Round) -> Draw:
    return fairness.Draws(wallet.server_seed, round.client_seed, round.number)


def _record(state: State, round: Round, wallet: Wallet) -> None:
    """Copy the state to the round, unsaved. The rules give the multiplier, never the payout."""
    multiplier, now = state.multiplier, timezone.now()
    payout = round.bet * multiplier // ONE_TIMES
    # Checked for an open round too, so that it can always be cashed out.
    if payout > round.max_win:
        raise Refused(
            phrase(
                "That move could pay more than the max win of %(amount)s.",
                amount=Credits(round.max_win),
            )
        )
    round.record_picks(state, now)
    if state.outcome:
        round.outcome = state.outcome
        round.multiplier = multiplier
        round.payout = payout
        round.big_win = multiplier >= round.big_win_multiplier
        round.server_seed = wallet.server_seed
        round.ended_at = now


def _pay(round: Round, wallet: Wallet) -> None:
    if round.payout:
        prepared.insert(wallet.book(LedgerEntry.Kind.PAYOUT, round.payout, round.number))
    wallet.close_round(round.bet, round.payout or 0)
    wallet.options = Options.of(wallet).with_finished(round).to_json()
