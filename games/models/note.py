from collections import Counter
from datetime import timedelta
from typing import Any, NamedTuple

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import Wallet
from games.models.demo_link import DemoLink
from games.models.game import Game
from games.models.round import Round

LONGEST_NOTE = 2000
RATINGS = range(1, 6)
# The same note again within this time is a double tap, a reload, or a retry after a lost answer.
REPEAT_TIME = timedelta(minutes=30)
REPEATS_SEARCHED = 1000  # since the search is made under a lock
RATINGS_SEARCHED = 1000  # the latest notes, since a full count would grow with them


class Ratings(NamedTuple):
    counts: Counter[int]  # by rating
    among: int | None  # this many of the latest notes, if there are more

    @property
    def total(self) -> int:
        return self.counts.total()

    @property
    def bars(self) -> list[tuple[str, int]]:
        return [(f"{rating} ★", self.counts[rating]) for rating in reversed(RATINGS)]

    @property
    def mean(self) -> float:
        return sum(rating * count for rating, count in self.counts.items()) / self.total


class NoteManager(models.Manager["Note"]):
    def ratings(self) -> Ratings:
        """Each player's latest rating counts once."""
        latest = list(self.order_by("-pk").values_list("wallet", "rating")[: RATINGS_SEARCHED + 1])
        by_guest = {guest: rating for guest, rating in latest[:RATINGS_SEARCHED][::-1] if rating}
        among = RATINGS_SEARCHED if len(latest) > RATINGS_SEARCHED else None
        return Ratings(Counter(by_guest.values()), among)

    def repeated_by(self, fields: dict[str, Any]) -> "Note | None":
        newest = self.filter(pk__in=self.order_by("-pk").values("pk")[:REPEATS_SEARCHED])
        same = newest.filter(**fields, created_at__gt=timezone.now() - REPEAT_TIME).last()
        if same and same.rating:  # going back to an earlier rating is no repeat
            since = newest.filter(wallet=same.wallet_id, game=same.game_id, pk__gt=same.pk)
            return None if since.exclude(rating=None).exists() else same
        return same


class Note(models.Model):
    """A remark on a game, by a player or, with no wallet, by staff. Only staff ever read one."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="notes", db_index=False)
    revision = models.IntegerField(null=True, blank=True)  # the game's `history_id`
    link = models.ForeignKey(
        DemoLink, models.RESTRICT, related_name="notes", null=True, blank=True, db_index=False
    )
    wallet = models.ForeignKey(Wallet, models.CASCADE, related_name="notes", null=True, blank=True)
    round = models.ForeignKey(Round, models.SET_NULL, related_name="notes", null=True, blank=True)

    name = models.CharField(max_length=150, blank=True)  # as a player typed it, or a username
    question = models.CharField(max_length=200, blank=True)  # the link's, which may change later
    text = models.TextField()
    rating = models.SmallIntegerField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    done = models.BooleanField(default=False)

    objects = NoteManager()

    class Meta:
        constraints = [
            models.CheckConstraint(condition=Q(rating__range=(1, 5)), name="note_rating_in_range"),
        ]
        # For the list's filters, ending in its sort key. No move writes a note, so they are cheap.
        indexes = [
            models.Index(fields=["id"], condition=Q(done=True), name="note_done"),
            models.Index(fields=["id"], condition=Q(done=False), name="note_new"),
            *(
                models.Index(fields=[*by, "id"], condition=only, name=f"{name}_by_{'_'.join(by)}")
                for by in (["rating"], ["game"], ["game", "rating"], ["link"], ["link", "rating"])
                for name, only in (("note", None), ("note_new", Q(done=False)))
            ),
        ]

    def __str__(self) -> str:
        return f"Note #{self.pk}"

    @property
    def stars(self) -> str:
        return ("★" * (self.rating or 0)).ljust(len(RATINGS), "☆")
