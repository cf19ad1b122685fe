"""For the reads that every move makes, which the ORM takes longer to build than to run."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db import connection
from django.db.models import Field, Model, QuerySet

Row = TypeVar("Row", bound=Model)


class Lookup(Generic[Row]):
    """`queryset.filter(field=value).first()`, compiled on first use and then only run."""

    def __init__(self, queryset: QuerySet[Row], field: str, example: object) -> None:
        self._queryset = queryset.filter(**{field: example})[:1]
        self._field: Field[Any, Any] = queryset.model._meta.get_field(field)  # type: ignore[assignment]

    @cached_property
    def _compiled(self) -> tuple[str, Callable[[Any], Row]]:
        compiler = self._queryset.query.get_compiler(self._queryset.db)
        sql, _ = compiler.as_sql()
        columns = [column for column, *_ in compiler.select]
        names = [column.target.attname for column in columns]
        converters = compiler.get_converters(columns)

        def build(row: Any) -> Row:
            [values] = compiler.apply_converters([row], converters)
            return self._queryset.model.from_db(compiler.using, names, values)

        return sql, build

    def first(self, value: object) -> Row | None:
        sql, build = self._compiled
        with connection.cursor() as cursor:
            cursor.execute(sql, [self._field.get_db_prep_value(value, connection)])
            row = cursor.fetchone()
        return build(row) if row else None
