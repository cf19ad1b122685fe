from datetime import timedelta
from typing import Any, NamedTuple

from django.db import models
from django.db.models import Count, Q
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


class Ratings(NamedTuple):
    counts: dict[int, int]  # by rating, the best first

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    @property
    def mean(self) -> float:
        return sum(rating * count for rating, count in self.counts.items()) / self.total


class NoteManager(models.Manager["Note"]):
    def ratings(self) -> Ratings:
        rated = self.filter(rating__in=RATINGS).values_list("rating").annotate(Count("pk"))
        return Ratings(dict.fromkeys(reversed(RATINGS), 0) | dict(rated))

    def repeated_by(self, fields: dict[str, Any]) -> "Note | None":
        newest = self.filter(pk__in=self.order_by("-pk").values("pk")[:REPEATS_SEARCHED])
        return newest.filter(**fields, created_at__gt=timezone.now() - REPEAT_TIME).first()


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
            models.Index(fields=["id"], condition=Q(done=False), name="note_new"),
            models.Index(fields=["id"], condition=Q(done=True), name="note_done"),
            models.Index(fields=["rating", "id"], name="note_by_rating"),
            models.Index(fields=["game", "id"], name="note_by_game"),
            models.Index(fields=["game", "id"], condition=Q(done=False), name="note_new_by_game"),
            models.Index(fields=["game", "rating", "id"], name="note_by_game_rating"),
            models.Index(fields=["link", "id"], name="note_by_link"),
            models.Index(fields=["link", "rating", "id"], name="note_by_link_rating"),
        ]

    def __str__(self) -> str:
        return f"Note #{self.pk}"

    @property
    def stars(self) -> str:
        return ("★" * (self.rating or 0)).ljust(len(RATINGS), "☆")
