"""Counts the rounds that have started or ended since the last time.

A batch is worked out with no lock, and stored in one short transaction, unless another process
has stored one meanwhile. A closed wallet's rounds are taken out before anything more is counted.
"""

import time
import uuid
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import F, Max, Model, QuerySet
from django.utils import timezone

from accounts.models import ClosedWallet
from games.engines import OPEN
from games.lib.batches import in_batches
from games.models import CountedOpen, GameDay, KindDay, PlayerDays, Round, SummaryMark, plain_rows
from games.summary.counting import COUNTS, SUMS, RoundRow, Span, Tally

COLUMNS = RoundRow._fields
BATCH = 1000  # rounds; few, since play on SQLite waits while their sums are stored
CATCH_UP_SECONDS = 15
# On PostgreSQL a round can commit after one with a higher id, so skipped ids are looked for
# again: for this long, and up to this many in a row.
GAP_AGE = timedelta(days=1)
WIDEST_GAP = 200


def catch_up(seconds: float = CATCH_UP_SECONDS) -> bool:
    """Count for about that long, and return whether it finished. The next call goes on."""
    deadline = time.monotonic() + seconds
    while not _count_a_batch():
        if time.monotonic() > deadline:
            return False
    return True


def awaiting_erasure() -> QuerySet[PlayerDays]:
    """Catching up first takes these guests' rounds out, however long that takes."""
    return PlayerDays.objects.filter(guest__in=ClosedWallet.objects.values("pk"))


def share_counted() -> float:
    """From 0 to 1, for a progress bar."""
    newest = Round.objects.aggregate(newest=Max("pk", default=1))["newest"]
    return min(1.0, float(read_mark().last_round / newest))


def read_mark() -> SummaryMark:
    return SummaryMark.objects.first() or SummaryMark(pk=1)


@transaction.atomic
def forget() -> None:
    """Delete every summary, so that all rounds are counted again."""
    SummaryMark.objects.get_or_create(pk=1)
    SummaryMark.objects.update(version=F("version") + 1, last_round=0, gaps={})
    for model in (CountedOpen, GameDay, KindDay, PlayerDays):
        model.objects.all().delete()


def interrupt() -> None:
    """Have any batch that is being worked out start again. Call it when closing a wallet."""
    SummaryMark.objects.get_or_create(pk=1)
    SummaryMark.objects.update(version=F("version") + 1)


def uncount(guest_id: uuid.UUID) -> None:
    """Take a closed wallet's rounds out of the summaries, all in one transaction."""
    own_days = PlayerDays.objects.filter(guest=guest_id)
    if not own_days.exists():
        return
    # Nothing more is counted until this is done, so the tally still holds if it must try again.
    tally, counted_open = Tally(), {*CountedOpen.objects.values_list("pk", flat=True)}
    rounds = Round._base_manager.filter(wallet_id=guest_id)
    opened = []
    for round in counted_rows(rounds.order_by("number"), read_mark(), counted_open):
        tally.add(round, -1)
        if round.outcome == OPEN:
            opened.append(round.pk)
    for player in own_days.all():
        tally.add_player(player.game_id, player.link_id, player.days, -1)

    while (mark := read_mark()) and own_days.exists():
        days, kinds = _days(tally), _kinds(tally)
        for day in days:
            day.erased_variance -= tally.days[key_of(day)]["variance"]
            day.variance = max(0, day.variance)
        with transaction.atomic():
            if not _claim(mark):
                continue
            own_days.delete()
            CountedOpen.objects.filter(pk__in=opened).delete()
            _replace(GameDay, days)
            _replace(KindDay, kinds)


def counted_rows(
    rounds: QuerySet[Round], mark: SummaryMark, counted_open: set[int]
) -> Iterator[RoundRow]:
    """The rounds that the summaries include. One that was counted while open is given as open."""
    for row in in_batches(plain_rows(rounds.filter(pk__lte=mark.last_round), *COLUMNS), BATCH):
        if str(row.pk) not in mark.gaps:
            round = RoundRow._make(row)
            yield round.as_if_open() if round.pk in counted_open else round


def key_of(row: Model) -> tuple[Any, ...]:
    return tuple(getattr(row, name) for name in key_names(type(row)))


def key_names(model: type[Model]) -> Sequence[str]:
    return model._meta.constraints[0].fields  # type: ignore[attr-defined, no-any-return]


def _count_a_batch() -> bool:
    """Return whether the summaries are now up to date."""
    mark = read_mark()
    if closed := awaiting_erasure().first():
        uncount(closed.guest)
        return False
    still_open = Round.objects.filter(outcome=OPEN).values("pk")
    ended_ids = list(
        CountedOpen.objects.exclude(pk__in=still_open).values_list("pk", flat=True)[:BATCH]
    )
    ended, late = (_read(Round.objects.filter(pk__in=ids)) for ids in (ended_ids, list(mark.gaps)))
    new = _read(Round.objects.filter(pk__gt=mark.last_round).order_by("pk"))
    if not (ended_ids or late or new):
        return True

    tally = Tally()
    for round in ended:
        tally.end(round)
    for round in late + new:
        tally.add(round)
    changed: list[Any] = [_players(tally), _days(tally), _kinds(tally)]
    opened = [CountedOpen(pk=round.pk) for round in late + new if round.outcome == OPEN]
    progress = {
        "last_round": new[-1].pk if new else mark.last_round,
        "gaps": _gaps(mark, late, new),
    }

    with transaction.atomic():
        if not _claim(mark, **progress):
            return False
        CountedOpen.objects.filter(pk__in=ended_ids).delete()
        CountedOpen.objects.bulk_create(opened)
        for rows in filter(None, changed):
            _store(rows)
    return max(len(new), len(ended_ids)) < BATCH


def _claim(mark: SummaryMark, **progress: Any) -> bool:
    """Move the mark on, unless another process has done so since it was read."""
    SummaryMark.objects.get_or_create(pk=1)
    own = SummaryMark.objects.filter(version=mark.version)
    return bool(own.update(version=mark.version + 1, **progress))


def _read(rounds: Any) -> list[RoundRow]:
    return list(map(RoundRow._make, plain_rows(rounds, *COLUMNS)[:BATCH]))


def _gaps(mark: SummaryMark, late: list[RoundRow], new: list[RoundRow]) -> dict[str, str]:
    """The skipped ids that may still turn up, and when each was skipped."""
    since, found = (timezone.now() - GAP_AGE).isoformat(), {str(round.pk) for round in late}
    gaps = dict(mark.gaps)
    for before, round in zip([mark.last_round, *(each.pk for each in new)], new, strict=False):
        for missing in range(max(before + 1, round.pk - WIDEST_GAP), round.pk):
            gaps[str(missing)] = round.started_at.isoformat()
    waiting = [(pk, at) for pk, at in gaps.items() if at > since and pk not in found]
    return dict(sorted(waiting, key=lambda gap: int(gap[0]))[-BATCH:])


def _rows(model: Any, keys: Iterable[tuple[Any, ...]]) -> dict[tuple[Any, ...], Any]:
    """The stored row for each key, or a new one."""
    names, keys = key_names(model), list(keys)
    # One query, which may return more rows than were asked for.
    near = {f"{name}__in": {key[place] for key in keys} for place, name in enumerate(names[:3])}
    stored = {key_of(row): row for row in model.objects.filter(**near)}
    return {key: stored.get(key) or model(**dict(zip(names, key, strict=True))) for key in keys}


def _players(tally: Tally) -> list[PlayerDays]:
    """Call it before `_days`, since it adds to the tally's days."""
    players = tally.players
    rows = _rows(PlayerDays, players)
    for key, row in rows.items():
        tally.add_player(row.game_id, row.link_id, row.days, -1)
        row.days = dict(Counter(row.days) + Counter(players[key]))
        tally.add_player(row.game_id, row.link_id, row.days, 1)
    return list(rows.values())


def _days(tally: Tally) -> list[GameDay]:
    rows = _rows(GameDay, (key for key, figures in tally.days.items() if any(figures.values())))
    for key, row in rows.items():
        add_figures(row, tally.days[key])
    return list(rows.values())


def add_figures(row: GameDay, figures: Counter[Any]) -> None:
    for name in SUMS:
        setattr(row, name, getattr(row, name) + figures[name])
    for name in COUNTS:
        counts = Counter(getattr(row, name))
        counts.update({key[1]: n for key, n in figures.items() if key[0] == name})
        setattr(row, name, {key: n for key, n in counts.items() if n})


def _kinds(tally: Tally) -> list[KindDay]:
    rows = _rows(KindDay, tally.kinds)
    for key, row in rows.items():
        span = tally.kinds[key]
        if row.pk:
            span = span.joined(Span(row.rounds, row.first, row.last))
        row.rounds, row.first, row.last = span
    return list(rows.values())


def _replace(model: Any, rows: Sequence[Any]) -> None:
    """Store the rows that still have rounds, and delete the rest."""
    model.objects.filter(pk__in=[row.pk for row in rows if row.rounds <= 0]).delete()
    if left := [row for row in rows if row.rounds > 0]:
        _store(left)


def _store(rows: Sequence[Any]) -> None:
    model = type(rows[0])
    key = key_names(model)
    rest = [field.name for field in model._meta.fields if field.name not in ("id", *key)]
    for row in rows:
        row.pk = None  # so that the upsert matches on the unique key, not the id
    model.objects.bulk_create(rows, update_conflicts=True, unique_fields=key, update_fields=rest)
