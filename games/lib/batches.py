"""Reads a large queryset with many short queries.

`iterator()` would hold one snapshot for as long as a slow download lasts. Meanwhile SQLite could
not reuse its log, nor PostgreSQL its dead rows.
"""

from collections.abc import Iterator
from typing import Any

from django.db import connection
from django.db.models import BooleanField, Func, Model, Q, QuerySet


def in_batches(selection: QuerySet[Any], size: int) -> Iterator[Any]:
    """It must be ordered by columns that never change, and that are unique together."""
    order = [str(key) for key in selection.query.order_by]
    rest = selection
    while batch := list(rest[:size]):
        yield from batch
        if len(batch) < size:
            return
        rest = selection.filter(_after(batch[-1], order))


def _after(row: Model, order: list[str]) -> Q:
    name, beyond = order[0].removeprefix("-"), "lt" if order[0].startswith("-") else "gt"
    value = getattr(row, name)
    past = Q(**{f"{name}__{beyond}": value})
    if len(order) == 1:
        return past
    reached = Q(**{f"{name}__{beyond}e": value})
    if connection.vendor == "sqlite":
        # It seeks by one bound on a column. Unhinted, that is a date filter's, and each batch
        # would pass over all the rows before it.
        reached = Q(Func(reached, function="unlikely", output_field=BooleanField()))
    return reached & (past | _after(row, order[1:]))
