"""What needs attention today. Each part is None for a user who may not see it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Any, NamedTuple

from django.db import OperationalError
from django.db.models import Exists, OuterRef, Q, Subquery, Sum
from django.http import HttpRequest
from django.utils import timezone

from games.history import access
from games.models import DemoLink, Game, GameDay, Note, SignOff
from games.office.base import may_edit_games
from games.office.reports.overview import Totals
from games.summary import upkeep

SHOWN = 5
MOST_NOTES_COUNTED = 99  # a full count would grow with the notes
COUNTING_SECONDS = 1  # the overview counts a longer backlog


class Listing(NamedTuple):
    rows: Sequence[Any]
    total: int
    is_capped: bool = False

    @property
    def has_more(self) -> bool:
        return self.total > len(self.rows)


class Today(NamedTuple):
    rows: list[tuple[Game | DemoLink, GameDay]]  # the most played first
    totals: dict[str, int]
    is_complete: bool
    is_by_link: bool


@dataclass
class Home:
    request: HttpRequest

    def notes(self) -> Listing | None:
        if not self._may("view_note", "change_note"):
            return None
        new = Note.objects.filter(done=False).order_by("-id")
        ids = list(new.values_list("pk", flat=True)[: MOST_NOTES_COUNTED + 1])
        shown = Note.objects.filter(pk__in=ids[:SHOWN]).order_by("-id").select_related("game")
        rows = shown.only("name", "text", "rating", "created_at", "round_id", "game__title")
        return Listing(list(rows), min(len(ids), MOST_NOTES_COUNTED), len(ids) > MOST_NOTES_COUNTED)

    def drafts(self) -> Listing | None:
        """The latest revision of each, the last edited first."""
        if not self._may("view_game", "change_game"):
            return None
        revisions = Game.history.filter(id=OuterRef("pk")).order_by("-history_id")
        games = Game.objects.filter(published=False).exclude(state=Game.State.RETIRED)
        latest = games.annotate(revision=Subquery(revisions.values("history_id")[:1]))
        ids = list(latest.order_by("-revision").values_list("revision", flat=True))
        shown = Game.history.filter(pk__in=ids[:SHOWN]).order_by("-history_id")
        return Listing(shown.only("id", "title", "state", "author", "history_date"), len(ids))

    def lapsed(self) -> Listing | None:
        """The games whose maths has changed since it was signed off, published ones first."""
        if not self._may("view_game", "change_game"):
            return None
        signed = Game.objects.filter(Exists(SignOff.objects.filter(game=OuterRef("pk"))))
        games = signed.exclude(engine="").exclude(state=Game.State.RETIRED, published=False)
        terms = ("engine", "grids", "rtp", "min_bet", "max_bet", "max_win")
        games = games.only("title", "published", *terms).prefetch_related("sign_offs")
        rows = [
            (game, standing.sign_off)
            for game in games.order_by("-published", "-id")
            if (standing := game.standing) and not standing.holds
        ]
        return Listing(rows[:SHOWN], len(rows))

    def links(self) -> Listing | None:
        if not may_edit_games(self.request):
            return None
        unexpired = Q(expires_at=None) | Q(expires_at__gt=timezone.now())
        live = DemoLink.objects.filter(unexpired, revoked=False).order_by("-id")
        rows = live.select_related("game").only("label", "expires_at", "game__title")
        return Listing(list(rows[:SHOWN]), live.count())

    @cached_property
    def is_counted(self) -> bool:
        with suppress(OperationalError):  # a locked or full database must not close the office
            return not upkeep.awaiting_erasure().exists() and upkeep.catch_up(COUNTING_SECONDS)
        return False

    def outside(self) -> Listing | None:
        """RTPs outside their band, once counted. The week covers days when nobody looked."""
        if not (access.reads_all(self.request.user) and self.is_counted):
            return None
        games = Game.objects.only("title")
        days = GameDay.objects.filter(link_id=0, game_id__in=games.values("pk"))
        rows: list[Any] = []
        for name, *ago in (("yesterday", 1, 1), ("today", 0, 0), ("in the last 7 days", 6, 0)):
            period = [timezone.localdate() - timedelta(each) for each in ago]
            sums = days.filter(day__range=period, wagered__gt=0).values_list("game_id")
            listed = {row[0] for row in rows} if period[0] < period[1] else set()
            for pk, *figures in sums.annotate(*map(Sum, Totals._fields)).order_by("game_id"):
                if pk not in listed and not (totals := Totals(*figures)).is_within_band:
                    rows.append((pk, totals, name, f"since={period[0]}&until={period[1]}&movers=1"))
        rows.sort(key=lambda row: -abs(row[1].paid - row[1].expected))
        named = games.in_bulk([pk for pk, *_ in rows[:SHOWN]])
        return Listing([(named[pk], *rest) for pk, *rest in rows[:SHOWN]], len(rows))

    def today(self) -> Today | None:
        """By game, or by link for those who may read only the links' rounds."""
        if not access.reads_demos(self.request.user):
            return None
        is_complete = self.is_counted
        is_by_link = not access.reads_all(self.request.user)
        subjects: Any = DemoLink.objects.all() if is_by_link else Game.objects.only("title")
        key, links = ("link_id", subjects.values("pk")) if is_by_link else ("game_id", [0])
        # Naming the links and games lets the index find today's rows without reading other days'.
        found = GameDay.objects.filter(
            link_id__in=links, game_id__in=Game.objects.values("pk"), day=timezone.localdate()
        )
        figures = ("rounds", "wagered", "paid")
        days = list(found.only("game_id", "link_id", "players", *figures).order_by("-rounds", key))
        named = subjects.in_bulk([getattr(day, key) for day in days[:SHOWN]])
        return Today(
            [(named[pk], day) for day in days if (pk := getattr(day, key)) in named],
            {name: sum(getattr(day, name) for day in days) for name in figures},
            is_complete,
            is_by_link,
        )

    def _may(self, *codenames: str) -> bool:
        return any(self.request.user.has_perm(f"games.{codename}") for codename in codenames)
