"""The round list under several filters at once.

Each filter has an index, but an index for each pair would slow every move. A rare pair would scan
one whole index, so the summaries say when its rounds started, and only those times are read.
"""

from datetime import date, datetime
from typing import Any

from django.db.models import QuerySet

from games.history import access
from games.models import KindDay
from games.office.records import references
from games.office.records.base import UncountedList
from games.office.records.filters import ColumnFilter, DateFilter, demo_kinds
from games.summary import upkeep

MOST_SPANS = 400  # a page that needs more uses the plain query


class RoundList(UncountedList):
    @property
    def filter_errors(self) -> list[str]:
        errors = super().filter_errors
        if self.query.strip() and references.is_unclear(self.query):
            errors.append(
                "It is not clear which round or guest that is. Write a round as #1016, since "
                "“Round 5” may be a guest’s fifth, or give a guest id’s first 8 characters."
            )
        return errors

    def rows_up_to(self, count: int) -> Any:
        chosen = [f.choice for f in self.filter_specs if isinstance(f, ColumnFilter) and f.choice]
        reads_all = access.reads_all(self.request.user)
        # An index serves one filter, and an Editor's list is already filtered to demo links.
        has_index = len(chosen) < 2 and reads_all
        if has_index or self.query or self.filter_errors or not upkeep.catch_up():
            return self.queryset
        [period] = (f.period.cleaned_data for f in self.filter_specs if isinstance(f, DateFilter))
        kinds = (KindDay.objects if reads_all else demo_kinds()).filter(
            day__range=(period["since"] or date.min, period["until"] or date.max),
            rounds__gt=0,
            **dict(chosen),
        )
        spans = _newest_spans(kinds, count)
        if len(spans) > MOST_SPANS or count > MOST_SPANS * 10:
            return self.queryset
        ids: list[int] = []
        for span in spans:
            within = self.queryset.filter(started_at__range=span)
            ids += within.values_list("pk", flat=True)[: count - len(ids)]
        return self.root_queryset.filter(pk__in=ids).order_by(*self.queryset.query.order_by)


def _newest_spans(kinds: QuerySet[KindDay], wanted: int) -> list[tuple[datetime, datetime]]:
    """Times that do not overlap, newest first, and that hold the newest `wanted` rounds."""
    spans: list[tuple[datetime, datetime]] = []
    newest_first = kinds.order_by("-last").values_list("rounds", "first", "last")
    for rounds, first, last in newest_first.iterator():
        if spans and last >= spans[-1][0]:  # it overlaps the previous span
            spans[-1] = min(first, spans[-1][0]), spans[-1][1]
        elif wanted <= 0:
            break
        else:
            spans.append((first, last))
        wanted -= rounds
    return spans
