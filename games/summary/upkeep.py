"""Counts the rounds that have started or ended since the last time.

A batch is worked out with no lock, and stored in one short transaction, unless another process
has stored one meanwhile.
"""

import time
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import F, Max, Model
from django.utils import timezone

from games.engines import OPEN
from games.models import CountedOpen, GameDay, KindDay, PlayerDays, Round, SummaryMark
from games.summary.counting import COUNTS, SUMS, Count, Played, Span, played

BATCH = 4000
PATIENCE = 15  # seconds
# On PostgreSQL a round can commit after one with a higher id. These bound the wait for it.
GAP_AGE = timedelta(days=1)
WIDEST_GAP = 200


def catch_up(seconds: float = PATIENCE) -> bool:
    """Whether it did so in about that time. What was counted stays counted."""
    deadline = time.monotonic() + seconds
    while not _count_a_batch():
        if time.monotonic() > deadline:
            return False
    return True


def share_counted() -> float:
    return float(read_mark().last_round / Round.objects.aggregate(n=Max("pk", default=1))["n"])


def read_mark() -> SummaryMark:
    return SummaryMark.objects.first() or SummaryMark(pk=1)


@transaction.atomic
def forget() -> None:
    SummaryMark.objects.get_or_create(pk=1)
    SummaryMark.objects.update(version=F("version") + 1, last_round=0, gaps={})
    for model in (CountedOpen, GameDay, KindDay, PlayerDays):
        model.objects.all().delete()


def key_of(row: Model) -> tuple[Any, ...]:
    return tuple(getattr(row, name) for name in key_names(type(row)))


def key_names(model: type[Model]) -> Sequence[str]:
    return model._meta.constraints[0].fields  # type: ignore[attr-defined, no-any-return]


def _count_a_batch() -> bool:
    """Whether that was the last."""
    mark = read_mark()
    still_open = Round.objects.filter(outcome=OPEN).values("pk")
    ended_ids = list(
        CountedOpen.objects.exclude(pk__in=still_open).values_list("pk", flat=True)[:BATCH]
    )
    ended, late = (_read(Round.objects.filter(pk__in=ids)) for ids in (ended_ids, list(mark.gaps)))
    new = _read(Round.objects.filter(pk__gt=mark.last_round).order_by("pk"))
    if not (ended_ids or late or new):
        return True

    count = Count()
    for round in ended:
        count.end(round)
    for round in late + new:
        count.add(round)
    changed: list[Any] = [_players(count), _days(count), _kinds(count)]
    opened = [CountedOpen(pk=round.pk) for round in late + new if round.outcome == OPEN]
    progress = {
        "last_round": new[-1].pk if new else mark.last_round,
        "gaps": _gaps(mark, late, new),
    }

    with transaction.atomic():
        SummaryMark.objects.get_or_create(pk=1)
        own = SummaryMark.objects.filter(version=mark.version)
        if not own.update(version=mark.version + 1, **progress):
            return False
        CountedOpen.objects.filter(pk__in=ended_ids).delete()
        CountedOpen.objects.bulk_create(opened)
        for rows in filter(None, changed):
            _store(rows)
    return max(len(new), len(ended_ids)) < BATCH


def _read(rounds: Any) -> list[Played]:
    return list(map(Played._make, played(rounds)[:BATCH]))


def _gaps(mark: SummaryMark, late: list[Played], new: list[Played]) -> dict[str, str]:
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
    near = {f"{name}__in": {key[place] for key in keys} for place, name in enumerate(names[:3])}
    stored = {key_of(row): row for row in model.objects.filter(**near)}
    return {key: stored.get(key) or model(**dict(zip(names, key, strict=True))) for key in keys}


def _players(count: Count) -> list[PlayerDays]:
    """This adds to the count's days, so it comes first."""
    players = count.players
    rows = _rows(PlayerDays, players)
    for key, row in rows.items():
        count.add_player(row.game_id, row.link_id, row.days, -1)
        row.days = dict(Counter(row.days) + Counter(players[key]))
        count.add_player(row.game_id, row.link_id, row.days, 1)
    return list(rows.values())


def _days(count: Count) -> list[GameDay]:
    rows = _rows(GameDay, (key for key, figures in count.days.items() if any(figures.values())))
    for key, row in rows.items():
        add_figures(row, count.days[key])
    return list(rows.values())


def add_figures(row: GameDay, figures: Counter[Any]) -> None:
    for name in SUMS:
        setattr(row, name, getattr(row, name) + figures[name])
    for name in COUNTS:
        counts = Counter(getattr(row, name))
        counts.update({key[1]: n for key, n in figures.items() if key[0] == name})
        setattr(row, name, {key: n for key, n in counts.items() if n})


def _kinds(count: Count) -> list[KindDay]:
    rows = _rows(KindDay, count.kinds)
    for key, row in rows.items():
        span = count.kinds[key]
        if row.pk:
            span = span.joined(Span(row.rounds, row.first, row.last))
        row.rounds, row.first, row.last = span
    return list(rows.values())


def _store(rows: Sequence[Any]) -> None:
    model = type(rows[0])
    key = key_names(model)
    rest = [field.name for field in model._meta.fields if field.name not in ("id", *key)]
    for row in rows:
        row.pk = None  # they are found by their key
    model.objects.bulk_create(rows, update_conflicts=True, unique_fields=key, update_fields=rest)
