import json
import uuid
from contextlib import suppress
from datetime import datetime
from typing import Any

from django.db import models
from django.db.models import Q, QuerySet, TextField
from django.db.models.functions import Cast
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts import prepared
from accounts.models import GuestRowManager, LedgerEntry, Wallet
from games import engines
from games.display import Display
from games.engines import OPEN, Engine
from games.models import stored_play
from games.models.demo_link import DemoLink
from games.models.game import Game
from games.models.stored_play import PICKS_FORMAT, DamagedRecord, RecordedPick
from games.rules.rounds import State, Terms


def no_picks() -> dict[str, Any]:
    return {"format": PICKS_FORMAT, "picks": []}


def plain_rows(rounds: QuerySet["Round"], *columns: str) -> QuerySet[Any]:
    """Named tuples, for a long read: building a model of each would double its time.

    The columns `guest` and `setup_text` are text, so that each is parsed once and not in every row.
    """
    texts = {"guest": Cast("wallet", TextField()), "setup_text": Cast("setup", TextField())}
    return rounds.prefetch_related(None).annotate(**texts).values_list(*columns, named=True)


class RoundManager(GuestRowManager["Round"]):
    # These two find a closed wallet's round too, since the host checks the wallet itself. Leaving
    # it out would halve PostgreSQL's estimate, and tempt it to sort all of the guest's rounds.

    @prepared.first
    def latest_of(self, guest_id: uuid.UUID) -> QuerySet["Round"]:
        return Round._base_manager.filter(wallet_id=guest_id).order_by("-number")

    @prepared.first
    def latest_with_wallet(self, guest_id: uuid.UUID) -> QuerySet["Round"]:
        rounds = Round._base_manager.select_related("wallet")
        return rounds.filter(wallet_id=guest_id).order_by("-number")


class Round(models.Model):
    """The record of one round, with the terms that it started under. Units are as in `Game`."""

    class Result(models.TextChoices):
        """What a round did to the balance. Its `outcome` is how it ended, in its engine's terms."""

        WON = "won", pgettext_lazy("a round", "Won")
        LOST = "lost", pgettext_lazy("a round", "Lost")
        EVEN = "even", pgettext_lazy("a round", "Broke even")
        OPEN = "open", gettext_lazy("Open")

    wallet = models.ForeignKey(Wallet, models.PROTECT, related_name="rounds", db_index=False)
    game = models.ForeignKey(Game, models.PROTECT, related_name="rounds", db_index=False)
    link = models.ForeignKey(
        DemoLink, models.PROTECT, related_name="rounds", null=True, blank=True, db_index=False
    )
    number = models.BigIntegerField()
    autoplay = models.BooleanField(default=False)
    started_at = models.DateTimeField(default=timezone.now)

    engine = models.CharField(max_length=20)
    setup = models.JSONField("set-up")  # the board's `record`
    layout = models.CharField(max_length=40)  # the board's `layout`, for filters
    rtp = models.IntegerField("RTP")
    bet = models.BigIntegerField()
    max_win = models.BigIntegerField()
    big_win_multiplier = models.BigIntegerField("big-win multiplier")

    client_seed = models.CharField(max_length=64)
    server_seed_hash = models.CharField(max_length=64)
    server_seed = models.CharField(max_length=64, blank=True)  # empty while the round is open

    pick_log = models.JSONField(default=no_picks)
    pick_count = models.SmallIntegerField("picks", default=0)

    outcome = models.CharField(max_length=20, default=OPEN)
    multiplier = models.BigIntegerField(null=True, blank=True)
    payout = models.BigIntegerField(null=True, blank=True)
    big_win = models.BooleanField(default=False)
    ended_at = models.DateTimeField(null=True, blank=True)

    objects = RoundManager()

    class Meta:
        default_permissions = ("view",)
        constraints = [
            models.UniqueConstraint(fields=["wallet", "number"], name="round_number_once"),
            models.UniqueConstraint(
                fields=["wallet"], condition=Q(outcome="open"), name="one_open_round"
            ),
            models.CheckConstraint(condition=Q(bet__gt=0), name="round_has_a_bet"),
            models.CheckConstraint(
                condition=Q(
                    outcome="open", ended_at=None, multiplier=None, payout=None, server_seed=""
                )
                | Q(
                    ~Q(server_seed=""),
                    ~Q(outcome__in=["open", ""]),
                    ended_at__isnull=False,
                    multiplier__isnull=False,
                    payout__isnull=False,
                    payout__gte=0,
                ),
                name="round_is_open_or_settled",
            ),
        ]
        # One for each of the admin's filters, ending in its sort key.
        indexes = [
            models.Index(fields=["started_at", "id"], name="round_by_time"),
            models.Index(fields=["game", "started_at", "id"], name="round_by_game"),
            models.Index(fields=["outcome", "started_at", "id"], name="round_by_outcome"),
            models.Index(fields=["layout", "started_at", "id"], name="round_by_layout"),
            models.Index(
                fields=["started_at", "id"], condition=Q(big_win=True), name="round_big_wins"
            ),
            models.Index(
                fields=["link", "started_at", "id"],
                condition=Q(link__isnull=False),
                name="round_by_link",
            ),
        ]

    def __str__(self) -> str:
        return f"Round {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("round", args=[self.pk])

    @property
    def is_open(self) -> bool:
        return self.outcome == OPEN

    @property
    def is_won(self) -> bool:
        return (self.payout or 0) > self.bet

    @property
    def result(self) -> Result:
        if self.is_open:
            return self.Result.OPEN
        if self.payout == self.bet:
            return self.Result.EVEN
        return self.Result.WON if self.is_won else self.Result.LOST

    @property
    def outcome_name(self) -> str:
        return engines.outcome_name(self.engine, self.outcome)

    @property
    def engine_app(self) -> Engine:
        return stored_play.read_engine(self.engine)

    @property
    def terms(self) -> Terms:
        setup = json.dumps(self.setup)
        return stored_play.read_terms(self.engine, setup, self.rtp, self.bet, self.max_win)

    @property
    def board_name(self) -> str:
        """Never raises, because lists must show damaged rounds too."""
        with suppress(DamagedRecord):
            return self.terms.board.name
        return self.layout

    @property
    def had_picks(self) -> bool:
        engine = engines.find(self.engine)
        return bool(engine and engine.depth)

    @property
    def picks(self) -> list[RecordedPick]:
        return stored_play.read_picks(self.pick_log)

    @property
    def ledger_entries(self) -> QuerySet[LedgerEntry]:
        entries = LedgerEntry.objects.filter(wallet_id=self.wallet_id, round_number=self.number)
        return entries.order_by("id")

    @cached_property
    def state(self) -> State:
        """Found by replaying the picks, so a damaged round is never shown or played on."""
        return self.replay()[-1]

    @property
    def display(self) -> Display:
        return self.engine_app.display(self.state)

    def replay(self) -> list[State]:
        """The state after each move, from the recorded draws."""
        picks = self.picks
        draws = (pick["draw"] for pick in picks)
        return stored_play.replay(picks, self.terms, lambda _: next(draws, -1), not self.is_open)

    def record_picks(self, state: State, at: datetime) -> None:
        """Add the state's new picks to the log."""
        picks, time = self.picks, at.isoformat(timespec="milliseconds")
        picks += [
            {"tile": tile, "draw": draw, "at": time} for tile, draw in state.picks[len(picks) :]
        ]
        self.pick_count, self.state = len(picks), state
