"""The home page's cards, which show what needs attention today."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import timedelta
from typing import Any, NamedTuple

from django.db import OperationalError
from django.db.models import Exists, OuterRef, Q, Subquery, Sum
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from games.history import access
from games.models import DemoLink, Game, GameDay, Note, SignOff
from games.office.base import may_edit_games
from games.office.reports.overview import Totals
from games.summary import upkeep

SHOWN = 5
TODAY = "Today’s play (UTC)"
MOST_NOTES_COUNTED = 99  # a full count would grow with the notes
COUNTING_SECONDS = 1  # the overview counts a longer backlog


class Card(NamedTuple):
    name: str  # its id, and its rows' template in admin/office/home
    title: str
    rows: Sequence[Any]
    total: int | str = 0  # of all that there are, since only the first are shown
    empty: str = ""


def cards(request: HttpRequest) -> Iterator[Card]:
    """Those that this user may see. The two warnings show only when they have rows."""
    user, is_counted = request.user, False
    sees_games = user.has_perm("games.view_game") or user.has_perm("games.change_game")
    with suppress(OperationalError):  # a locked or full database must not close the office
        if access.reads_demos(user) and not upkeep.awaiting_erasure().exists():
            is_counted = upkeep.catch_up(COUNTING_SECONDS)
    if access.reads_all(user) and is_counted and (card := _outside()).rows:
        yield card
    if sees_games and (card := _lapsed()).rows:
        yield card
    if user.has_perm("games.view_note") or user.has_perm("games.change_note"):
        yield _notes()
    if sees_games:
        yield _drafts()
    if may_edit_games(request):
        yield _links()
    if access.reads_demos(user):
        waiting = Card("today", TODAY, [], 0, "Some rounds are not counted yet. Reload for more.")
        yield _today(is_by_link=not access.reads_all(user)) if is_counted else waiting


def _outside() -> Card:
    """The week covers days when nobody looked."""
    games = Game.objects.only("title").in_bulk()
    days = GameDay.objects.filter(link_id=0, game_id__in=games, wagered__gt=0)
    rows: list[dict[str, Any]] = []
    for period, *ago in (("yesterday", 1, 1), ("today", 0, 0), ("in the last 7 days", 6, 0)):
        since, until = (timezone.localdate() - timedelta(each) for each in ago)
        sums = days.filter(day__range=(since, until)).values_list("game_id")
        listed = {row["game"].pk for row in rows} if since < until else set()
        for pk, *figures in sums.annotate(*map(Sum, Totals._fields)).order_by("game_id"):
            if pk not in listed and not (totals := Totals(*figures)).is_within_band:
                query = f"since={since}&until={until}"
                rows.append({"game": games[pk], "totals": totals, "period": period, "query": query})
    rows.sort(key=lambda row: -abs(row["totals"].paid - row["totals"].expected))
    return Card("outside", "RTP outside its band", rows[:SHOWN], len(rows))


def _lapsed() -> Card:
    """Published games first."""
    signed = Game.objects.filter(Exists(SignOff.objects.filter(game=OuterRef("pk"))))
    games = signed.exclude(engine="").exclude(state=Game.State.RETIRED, published=False)
    games = games.defer(*Game.TEXTS).prefetch_related("sign_offs").order_by("-published", "-id")
    rows = [game for game in games if (standing := game.standing) and not standing.holds]
    return Card("lapsed", "Lapsed sign-offs", rows[:SHOWN], len(rows))


def _notes() -> Card:
    new = Note.objects.filter(done=False).order_by("-id")
    ids = list(new.values_list("pk", flat=True)[: MOST_NOTES_COUNTED + 1])
    shown = Note.objects.filter(pk__in=ids[:SHOWN]).order_by("-id").select_related("game")
    rows = shown.only("name", "text", "rating", "created_at", "round_id", "game__title")
    count = f"{MOST_NOTES_COUNTED}+" if len(ids) > MOST_NOTES_COUNTED else len(ids)
    return Card("new-notes", "New notes", list(rows), count, "No note is waiting.")


def _drafts() -> Card:
    """The latest revision of each, the last edited first."""
    revisions = Game.history.filter(id=OuterRef("pk")).order_by("-history_id")
    games = Game.objects.filter(published=False).exclude(state=Game.State.RETIRED)
    latest = games.annotate(revision=Subquery(revisions.values("history_id")[:1]))
    ids = list(latest.order_by("-revision").values_list("revision", flat=True))
    shown = Game.history.filter(pk__in=ids[:SHOWN]).order_by("-history_id")
    rows = shown.only("id", "title", "state", "author", "history_date")
    return Card("draft-games", "Drafts", rows, len(ids), "No game is waiting to be published.")


def _links() -> Card:
    unexpired = Q(expires_at=None) | Q(expires_at__gt=timezone.now())
    live = DemoLink.objects.filter(unexpired, revoked=False).order_by("-id")
    rows = live.select_related("game").only("label", "expires_at", "game__title")
    return Card("live-links", "Live demo links", list(rows[:SHOWN]), live.count(), "None is live.")


def _today(is_by_link: bool) -> Card:
    """The most played first. It is by link for those who may read only the links' rounds."""
    subjects: Any = DemoLink.objects.all() if is_by_link else Game.objects.only("title")
    key, links = ("link_id", subjects.values("pk")) if is_by_link else ("game_id", [0])
    # Naming the links and games lets the index find today's rows without reading other days'.
    found = GameDay.objects.filter(link_id__in=links, game_id__in=Game.objects.values("pk"))
    days = list(found.filter(day=timezone.localdate()).order_by("-rounds", key)[:SHOWN])
    named, rows = subjects.in_bulk([getattr(day, key) for day in days]), []
    for day in days:
        ids = [day.game_id, day.link_id] if is_by_link else [day.game_id]
        url = reverse("admin:games_round_overview", args=ids)
        rows.append({"subject": named.get(getattr(day, key)), "day": day, "url": url})
    return Card("today", TODAY, rows, empty="Nobody has played yet.")
