from contextlib import suppress
from datetime import datetime
from functools import cached_property
from typing import Any, TypedDict

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from simple_history.models import HistoricalRecords

from accounts.models import LedgerEntry, Wallet
from accounts.money import CENT, DOLLAR
from games import engines
from games.display import Display
from games.engines import OPEN, Engine
from games.rules import rounds
from games.rules.errors import RuleError
from games.rules.offers import Offer
from games.rules.rounds import Board, Draw, State, Terms

LOWEST_RTP = 8_000
HIGHEST_RTP = 10_000
PICKS_FORMAT = 2  # format 1 is the same, but that every pick has a tile


class SceneColour(models.TextChoices):
    """Each has a `scene-…` class in static/css/palettes.css."""

    MIDNIGHT = "midnight"
    OCEAN = "ocean"
    FOREST = "forest"
    PLUM = "plum"
    EMBER = "ember"
    SLATE = "slate"


class TileColour(models.TextChoices):
    """Each has a `tiles-…` class. None is green or red, which mean safe and mine."""

    YELLOW = "yellow"
    SKY = "sky"
    VIOLET = "violet"
    PINK = "pink"
    SAND = "sand"
    SILVER = "silver"


class RevisionDetails(models.Model):
    """What a revision holds besides the game."""

    author = models.CharField(max_length=150, blank=True)  # outlives the user
    draft = models.CharField(max_length=32, blank=True)  # the browser's draft that it ended
    submission = models.CharField(max_length=64, blank=True)  # a hash, to know a repeated save

    class Meta:
        abstract = True


class Game(models.Model):
    """A catalog page and, if it has an engine, the terms of its new rounds.

    Amounts are in millionths of a dollar, the RTP in hundredths of a percent, and the
    multiplier in ten-thousandths.
    """

    class State(models.TextChoices):
        IDEA = "idea"
        IN_DESIGN = "in-design"
        MATHS_COMPLETE = "maths-complete"
        IN_DEVELOPMENT = "in-development"
        RELEASED = "released"
        RETIRED = "retired"

    slug = models.SlugField(unique=True)
    title = models.CharField(max_length=80)
    tagline = models.CharField(max_length=200, blank=True)
    designer = models.CharField(max_length=80)
    state = models.CharField(max_length=20, choices=State, default=State.IDEA)
    published = models.BooleanField(default=False)
    how_it_plays = models.TextField(blank=True)
    design_document = models.TextField(blank=True)
    design_created = models.DateField(default=timezone.localdate)
    design_modified = models.DateField(default=timezone.localdate)
    scene_colour = models.CharField(
        max_length=20, choices=SceneColour, default=SceneColour.MIDNIGHT
    )
    tile_colour = models.CharField(max_length=20, choices=TileColour, default=TileColour.YELLOW)

    engine = models.CharField(max_length=20, blank=True)
    rtp = models.IntegerField("RTP", default=9_700)
    grids = models.TextField("set-ups", blank=True)  # the offer, as its engine reads it
    default_grid = models.CharField("default set-up", max_length=40, blank=True)
    min_bet = models.BigIntegerField(default=10 * CENT)
    max_bet = models.BigIntegerField(default=100 * DOLLAR)
    max_win = models.BigIntegerField(default=10_000 * DOLLAR)
    big_win_multiplier = models.BigIntegerField("big-win multiplier", default=30_000)
    round_over_delay = models.IntegerField(
        "round-over delay (ms)",
        default=1000,
        validators=[MinValueValidator(0), MaxValueValidator(10_000)],
    )

    history = HistoricalRecords(bases=[RevisionDetails])

    class Meta:
        permissions = [("change_game_maths", "Can change a game's maths")]
        constraints = [
            models.CheckConstraint(
                condition=Q(rtp__range=(LOWEST_RTP, HIGHEST_RTP)), name="game_rtp_in_range"
            ),
            models.CheckConstraint(
                condition=Q(min_bet__gt=0, max_bet__gte=F("min_bet"), max_win__gt=0),
                name="game_limits_in_order",
            ),
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.slug])

    @property
    def label(self) -> str:
        """A variant may have its original's title."""
        return f"{self.title} ({self.slug})"

    @property
    def takes_bets(self) -> bool:
        return self.published and bool(self.engine_app)

    @property
    def engine_app(self) -> Engine | None:
        return engines.find(self.engine)

    @property
    def offer(self) -> Offer:
        return self.engine_app.offer(self.grids, self.rtp) if self.engine_app else Offer({})

    def terms(self, board: Board, bet: int) -> Terms:
        """Those that a new round would have."""
        return Terms(board, self.rtp, bet, self.max_win)


class DamagedRecord(Exception):
    """A stored round cannot be read as a round. Play never leaves one so."""


class RecordedPick(TypedDict):
    tile: int | None
    draw: int
    at: str


def _is_a_pick(entry: object) -> bool:
    match entry:
        case {"tile": int() | None, "draw": int(), "at": str(at)}:
            with suppress(ValueError):
                return bool(datetime.fromisoformat(at))
    return False


def no_picks() -> dict[str, Any]:
    return {"format": PICKS_FORMAT, "picks": []}


class Round(models.Model):
    """The record of one round, with the terms that it started under. Units are as in `Game`."""

    wallet = models.ForeignKey(Wallet, models.PROTECT, related_name="rounds", db_index=False)
    game = models.ForeignKey(Game, models.PROTECT, related_name="rounds", db_index=False)
    number = models.BigIntegerField()
    autoplay = models.BooleanField(default=False)
    started_at = models.DateTimeField(default=timezone.now)

    engine = models.CharField(max_length=20)
    setup = models.JSONField("set-up")  # its board's `record`
    layout = models.CharField(max_length=40)  # its board's too, as a column to filter by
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
    def outcome_name(self) -> str:
        return engines.outcomes().get(self.outcome, self.outcome)

    @property
    def engine_app(self) -> Engine:
        if engine := engines.find(self.engine):
            return engine
        raise DamagedRecord(f"its engine, {self.engine}, is not installed")

    @property
    def terms(self) -> Terms:
        try:
            board = self.engine_app.board(self.setup, self.rtp)
            return Terms(board, self.rtp, self.bet, self.max_win)
        except (ValueError, LookupError, TypeError) as error:
            raise DamagedRecord(f"its terms are not a round’s: {error}") from error

    @property
    def board_name(self) -> str:
        """For lists, which must show a damaged round too."""
        with suppress(DamagedRecord):
            return self.terms.board.name
        return self.layout

    @property
    def had_picks(self) -> bool:
        engine = engines.find(self.engine)
        return bool(engine and engine.depth)

    @property
    def picks(self) -> list[RecordedPick]:
        match self.pick_log:
            case {"format": 1 | 2, "picks": list(picks)} if all(map(_is_a_pick, picks)):
                return picks
        raise DamagedRecord("they are not in the form that picks are stored in")

    @property
    def ledger_entries(self) -> models.QuerySet[LedgerEntry]:
        entries = LedgerEntry.objects.filter(wallet_id=self.wallet_id, round_number=self.number)
        return entries.order_by("id")

    @cached_property
    def state(self) -> State:
        """It is replayed, so that a damaged round is never shown or played on."""
        return self.replay()[-1]

    @property
    def display(self) -> Display:
        return self.engine_app.display(self.state)

    def replay(self, draw: Draw | None = None) -> list[State]:
        """The recorded tiles put through the rules, on the recorded draws unless given others."""
        picks = self.picks
        recorded = (pick["draw"] for pick in picks)
        tiles = [pick["tile"] for pick in picks]
        try:
            draw = draw or (lambda below: next(recorded, -1))
            return rounds.replay(self.terms, tiles, draw, finished=not self.is_open)
        except RuleError as error:
            raise DamagedRecord(error) from error

    def record_picks(self, state: State, at: datetime) -> None:
        """Log those of its picks that are new."""
        picks, time = self.picks, at.isoformat(timespec="milliseconds")
        picks += [
            {"tile": tile, "draw": draw, "at": time} for tile, draw in state.picks[len(picks) :]
        ]
        self.pick_count, self.state = len(picks), state
