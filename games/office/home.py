"""The home page's cards, which show what needs attention today."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import timedelta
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


class Card(NamedTuple):
    name: str  # its id, and its template in admin/office/home
    title: str
    rows: Sequence[Any]
    total: int | str = 0  # of all that there are, since only the first are shown
    sums: dict[str, int] | None = None
    is_counted: bool = True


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
        yield _today(not access.reads_all(user), is_counted)


def _outside() -> Card:
    """The week covers days when nobody looked."""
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
    shown = [(named[pk], *rest) for pk, *rest in rows[:SHOWN]]
    return Card("outside", "RTP outside its band", shown, len(rows))


def _lapsed() -> Card:
    """Published games first."""
    signed = Game.objects.filter(Exists(SignOff.objects.filter(game=OuterRef("pk"))))
    games = signed.exclude(engine="").exclude(state=Game.State.RETIRED, published=False)
    games = games.defer(*Game.TEXTS).prefetch_related("sign_offs").order_by("-published", "-id")
    rows = [(game, it.sign_off) for game in games if (it := game.standing) and not it.holds]
    return Card("lapsed", "Lapsed sign-offs", rows[:SHOWN], len(rows))


def _notes() -> Card:
    new = Note.objects.filter(done=False).order_by("-id")
    ids = list(new.values_list("pk", flat=True)[: MOST_NOTES_COUNTED + 1])
    shown = Note.objects.filter(pk__in=ids[:SHOWN]).order_by("-id").select_related("game")
    rows = shown.only("name", "text", "rating", "created_at", "round_id", "game__title")
    count = f"{MOST_NOTES_COUNTED}+" if len(ids) > MOST_NOTES_COUNTED else len(ids)
    return Card("new-notes", "New notes", list(rows), count)


def _drafts() -> Card:
    """The latest revision of each, the last edited first."""
    revisions = Game.history.filter(id=OuterRef("pk")).order_by("-history_id")
    games = Game.objects.filter(published=False).exclude(state=Game.State.RETIRED)
    latest = games.annotate(revision=Subquery(revisions.values("history_id")[:1]))
    ids = list(latest.order_by("-revision").values_list("revision", flat=True))
    shown = Game.history.filter(pk__in=ids[:SHOWN]).order_by("-history_id")
    rows = shown.only("id", "title", "state", "author", "history_date")
    return Card("draft-games", "Drafts", rows, len(ids))


def _links() -> Card:
    unexpired = Q(expires_at=None) | Q(expires_at__gt=timezone.now())
    live = DemoLink.objects.filter(unexpired, revoked=False).order_by("-id")
    rows = live.select_related("game").only("label", "expires_at", "game__title")
    return Card("live-links", "Live demo links", list(rows[:SHOWN]), live.count())


def _today(is_by_link: bool, is_counted: bool) -> Card:
    """The most played first. It is by link for those who may read only the links' rounds."""
    subjects: Any = DemoLink.objects.all() if is_by_link else Game.objects.only("title")
    key, links = ("link_id", subjects.values("pk")) if is_by_link else ("game_id", [0])
    # Naming the links and games lets the index find today's rows without reading other days'.
    found = GameDay.objects.filter(
        link_id__in=links, game_id__in=Game.objects.values("pk"), day=timezone.localdate()
    )
    figures = ("rounds", "wagered", "paid")
    days = list(found.only("game_id", "link_id", "players", *figures).order_by("-rounds", key))
    named = subjects.in_bulk([getattr(day, key) for day in days[:SHOWN]])
    rows = [(named[pk], day) for day in days if (pk := getattr(day, key)) in named]
    sums = {name: sum(getattr(day, name) for day in days) for name in figures}
    title = "Today’s play through links" if is_by_link else "Today’s play"
    return Card("today", title, rows, sums=sums, is_counted=is_counted)
