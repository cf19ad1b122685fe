"""Reads a large queryset with many short queries.

`iterator()` would hold one snapshot for as long as a slow download lasts. Meanwhile SQLite could
not reuse its log, nor PostgreSQL its dead rows.
"""

from collections.abc import Iterator
from typing import Any

from django.db.models import Model, Q, QuerySet


def in_batches(selection: QuerySet[Any], size: int) -> Iterator[Any]:
    """It must be ordered by columns that never change, and that are unique together."""
    order = [str(key) for key in selection.query.order_by]
    if not order:
        raise ValueError("Only an ordered selection can be read in batches.")
    rest = selection
    while batch := list(rest[:size]):
        yield from batch
        if len(batch) < size:
            return
        rest = selection.filter(_after(batch[-1], order))
        # SQLite seeks by the first condition on a column, so ours must come before a date filter.
        rest.query.where.children.reverse()


def _after(row: Model, order: list[str]) -> Q:
    name, beyond = order[0].removeprefix("-"), "lt" if order[0].startswith("-") else "gt"
    value = getattr(row, name)
    past = Q(**{f"{name}__{beyond}": value})
    if len(order) == 1:
        return past
    return Q(**{f"{name}__{beyond}e": value}) & (past | _after(row, order[1:]))
