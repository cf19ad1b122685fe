"""Checks the record against the seeds, and every balance against the ledger.

A row is read in one statement with everything that it must agree with. A statement sees every
move whole or not at all, so play can go on meanwhile. The outer query leaves out a guest who is
being erased, so its subqueries use `_base_manager` and need not ask again.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django.db.models import Case, Count, F, Max, OuterRef, Q, QuerySet, Subquery, Sum, When
from django.db.models.functions import Coalesce

from accounts import money
from accounts.models import STARTING_BALANCE, LedgerEntry, Wallet
from games import fairness
from games.engines import OPEN
from games.history.past_terms import OfferedTerms
from games.lib import figures
from games.lib.batches import in_batches
from games.models import DamagedRecord, Round, plain_rows, stored_play
from games.models.options import Options
from games.models.session import Session
from games.models.stored_play import RecordedPick
from games.rules.rounds import State, Terms
from games.summary.check import check_summaries

CHUNK = 1000
WALLETS_A_CHUNK = 20  # few, because each one sums all of its rounds

Kind = LedgerEntry.Kind
_NO_ROUNDS = {"rounds": 0, "won": 0, "lost": 0, "wagered": None, "net": None, "best": None}

_ROUND_COLUMNS = (
    *("pk", "game_id", "number", "engine", "setup_text", "layout", "rtp", "bet", "max_win"),
    *("big_win_multiplier", "client_seed", "server_seed_hash", "server_seed", "live_seed"),
    *("pick_log", "pick_count", "outcome", "multiplier", "payout", "big_win"),
    *("debited", "credited"),
)
_ENTRY_COLUMNS = ("pk", "wallet_id", "round_number", "amount", "balance_after", "its_round")


def size() -> int:
    """About how many rows `check_everything` will yield for."""
    return Round.objects.count() + LedgerEntry.objects.count() + Wallet.objects.count()


def check_everything() -> Iterator[list[str]]:
    """Yields a list of faults for each row, which is usually empty."""
    yield from (faults for _, faults in check_rounds(Round.objects.filter(pk__lte=_newest(Round))))
    yield from _check_ledger()
    yield from _check_wallets()
    yield from filter(None, check_summaries())


def _newest(model: type[Round | LedgerEntry]) -> int:
    """The audit stops at this id, or on a busy site it might never finish."""
    return int(model.objects.aggregate(newest=Max("pk", default=0))["newest"])


def check_rounds(selection: QuerySet[Round]) -> Iterator[tuple[int, list[str]]]:
    """Each round's id and faults."""
    ledger = LedgerEntry._base_manager
    entries = ledger.filter(wallet=OuterRef("wallet"), round_number=OuterRef("number"))
    rows = selection.annotate(
        live_seed=F("wallet__server_seed"),
        debited=Coalesce(Subquery(entries.filter(kind=Kind.BET).values("amount")), 0),
        credited=Coalesce(Subquery(entries.filter(kind=Kind.PAYOUT).values("amount")), 0),
    )
    offered = OfferedTerms()
    for round in in_batches(plain_rows(rows.order_by("pk"), *_ROUND_COLUMNS), CHUNK):
        faults = _round_faults(round, offered)
        yield round.pk, [f"Round id {round.pk}: {fault}." for fault in faults]


def _round_faults(round: Any, offered: OfferedTerms) -> Iterator[str]:
    terms = None
    with suppress(DamagedRecord):  # reported below, with its cause
        terms = _terms(round)
    if not (terms and offered.include(round, terms.board)):
        yield "its terms were never on offer in its game"
    yield from _differs("the bet", round.bet, "its ledger entry took", -round.debited)
    yield from _differs("the payout", round.payout or 0, "its ledger entry gave", round.credited)

    finished = round.outcome != OPEN
    server_seed = round.server_seed if finished else round.live_seed
    if fairness.commitment(server_seed) != round.server_seed_hash:
        yield "the server seed does not match its hash"
    try:
        picks = stored_play.read_picks(round.pick_log)
        draws = fairness.Draws(server_seed, round.client_seed, round.number)
        states = stored_play.replay(picks, terms or _terms(round), draws, finished)
        yield from _state_faults(round, picks, states[-1])
    except DamagedRecord as error:
        yield f"its picks cannot be replayed ({str(error).rstrip('.')})"


def _terms(round: Any) -> Terms:
    return stored_play.read_terms(
        round.engine, round.setup_text, round.rtp, round.bet, round.max_win
    )


def _differs(name: str, recorded: int, source: str, expected: int) -> list[str]:
    if recorded == expected:
        return []
    return [f"{name} is {money.exact(recorded)}, but {source} {money.exact(expected)}"]


def _state_faults(round: Any, picks: list[RecordedPick], state: State) -> Iterator[str]:
    for number, (recorded, real) in enumerate(zip(picks, state.picks, strict=False), start=1):
        if recorded["draw"] != real.draw:
            yield f"pick {number}'s draw is {recorded['draw']}, but the seeds give {real.draw}"
    if len(picks) != len(state.picks):
        yield f"it lists {len(picks)} picks, but the seeds give {len(state.picks)}"
    if round.pick_count != len(picks):
        yield f"its count of picks is {round.pick_count}, but it lists {len(picks)}"
    if round.layout != state.board.layout:
        yield f"it is listed under {round.layout}, but was played on {state.board.layout}"
    if round.outcome != (outcome := state.outcome or OPEN):
        yield f"the outcome is {round.outcome}, but the seeds give {outcome}"
    if round.outcome == OPEN:
        return
    multiplier = state.multiplier
    if round.big_win != (multiplier >= round.big_win_multiplier):
        yield "its big-win mark is wrong"
    if round.multiplier != multiplier:
        yield f"the multiplier should be {figures.multiplier(multiplier)}"
    win = state.terms.pays(multiplier)
    yield from _differs("the payout", round.payout or 0, "the seeds give", win)


def check_entries(selection: QuerySet[Round]) -> Iterator[tuple[int, list[str]]]:
    """The faults in each ledger entry of these rounds, after its round's id."""
    earlier = LedgerEntry._base_manager.filter(wallet=OuterRef("wallet"), pk__lt=OuterRef("pk"))
    before = Coalesce(Subquery(earlier.order_by("-pk").values("balance_after")[:1]), 0)
    theirs = Q(wallet__rounds__in=selection, wallet__rounds__number=F("round_number"))
    rows = LedgerEntry.objects.filter(theirs).annotate(before=before, its_round=F("wallet__rounds"))
    for entry in rows.order_by("pk").values_list(*_ENTRY_COLUMNS, "before", named=True):
        yield entry.its_round, _entry_faults(entry, entry.before)


def _check_ledger() -> Iterator[list[str]]:
    rounds = Round._base_manager.filter(wallet=OuterRef("wallet"), number=OuterRef("round_number"))
    entries = (
        LedgerEntry.objects.filter(pk__lte=_newest(LedgerEntry))
        # For `Exists`, PostgreSQL would read every round again for each batch.
        .annotate(its_round=Subquery(rounds.values("number")))
        .order_by("wallet_id", "pk")
        .values_list(*_ENTRY_COLUMNS, named=True)
    )
    wallet, balance = None, 0
    for entry in in_batches(entries, CHUNK):
        if entry.wallet_id != wallet:
            wallet, balance = entry.wallet_id, 0
        yield _entry_faults(entry, balance)
        balance = entry.balance_after


def _entry_faults(entry: Any, before: int) -> list[str]:
    after = entry.balance_after
    faults = _differs("the balance after", after, "the sum gives", before + entry.amount)
    if entry.round_number is None:
        faults += _differs("the balance after", after, "a top-up ends at", STARTING_BALANCE)
    elif entry.its_round is None:
        faults.append(f"its round, number {entry.round_number}, does not exist")
    return [f"Ledger entry {entry.pk} of guest {entry.wallet_id}: {fault}." for fault in faults]


def _check_wallets() -> Iterator[list[str]]:
    def total(rows: QuerySet[Round] | QuerySet[LedgerEntry], aggregate: Count | Sum) -> Coalesce:
        own = rows.filter(wallet=OuterRef("pk")).values("wallet")
        return Coalesce(Subquery(own.annotate(total=aggregate).values("total")), 0)

    finished = Round._base_manager.exclude(outcome=OPEN)
    wallets = Wallet.objects.defer("server_seed").annotate(
        in_ledger=total(LedgerEntry._base_manager.all(), Sum("amount")),
        finished=total(finished, Count("pk")),
        bets=total(finished, Sum("bet")),
        payouts=total(finished, Sum("payout")),
    )
    for wallet in in_batches(wallets.order_by("pk"), WALLETS_A_CHUNK):
        faults = [
            *_differs("the balance", wallet.balance, "its ledger sums to", wallet.in_ledger),
            *_differs("the total wagered", wallet.wagered, "its rounds sum to", wallet.bets),
            *_differs("the total paid", wallet.paid, "its rounds sum to", wallet.payouts),
        ]
        if wallet.rounds_played != wallet.finished:
            faults.append(f"its count of rounds is {wallet.rounds_played}, not {wallet.finished}")
        faults += _session_faults(wallet)
        if faults and not Wallet.objects.filter(pk=wallet.pk).exists():
            faults = []  # erased before its sessions' rounds were read
        yield [f"Wallet of guest {wallet.pk}: {fault}." for fault in faults]


def _session_faults(wallet: Wallet) -> Iterator[str]:
    sessions = {int(pk): Session(**stored) for pk, stored in Options.of(wallet).sessions.items()}
    if not sessions:
        return
    # Not filtered by game, so that the database reads the wallet's rounds once, in order.
    since = Case(*(When(game=pk, then=each.since) for pk, each in sessions.items()))
    its_rounds = wallet.rounds.filter(number__gte=since, number__lte=wallet.rounds_played)
    by_game = its_rounds.values("game").annotate(
        rounds=Count("pk"),
        won=Count("pk", filter=Q(payout__gt=F("bet"))),
        lost=Count("pk", filter=Q(payout__lt=F("bet"))),
        wagered=Sum("bet"),
        net=Sum(F("payout") - F("bet")),
        best=Max("multiplier"),
    )
    real = {row.pop("game"): row for row in by_game}
    for game_id, session in sessions.items():
        totals = real.get(game_id, _NO_ROUNDS)
        if wrong := [name for name, total in totals.items() if getattr(session, name) != total]:
            yield f"its session in game {game_id} is wrong in {', '.join(wrong)}"
