"""For the statements that every move makes, which the ORM takes longer to build than to run."""

from collections.abc import Callable
from functools import cache, cached_property
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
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
        sql, parameters = compiler.as_sql()
        if len(parameters) != 1:
            raise ValueError("A Lookup's queryset can have no parameter of its own.")
        columns = [column for column, *_ in compiler.select]
        names = [column.target.attname for column in columns]
        converters = compiler.get_converters(columns)

        def build(row: Any) -> Row:
            [values] = compiler.apply_converters([row], converters)
            return self._queryset.model.from_db(compiler.using, names, values)

        return sql, build

    def first(self, value: object) -> Row | None:
        sql, build = self._compiled
        database = connections[DEFAULT_DB_ALIAS]
        with _cursor(database) as cursor:
            cursor.execute(sql, [self._field.get_db_prep_value(value, database)])
            row = cursor.fetchone()
        return build(row) if row else None


def update(row: Model, names: tuple[str, ...]) -> None:
    """`row.save(update_fields=names)`, for a model that has no signals or `save` of its own."""
    sql, fields = _update_statement(type(row), names)
    _execute(sql, row, fields)


def insert(row: Model) -> None:
    """`row.save()`, for a new row of such a model, with no field that fills itself in on saving."""
    sql, fields = _insert_statement(type(row))
    row.pk = _execute(sql, row, fields)[0]
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def _cursor(database: Any) -> Any:
    """With Django's own, PostgreSQL would parse and plan each statement every time."""
    if database.vendor != "postgresql" or database.queries_logged:  # the log needs Django's
        return database.cursor()
    database.close_if_health_check_failed()
    database.ensure_connection()
    return database._prepare_cursor(database.Database.Cursor(database.connection))


def _execute(sql: str, row: Model, fields: list[Any]) -> Any:
    database = connections[DEFAULT_DB_ALIAS]
    values = [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]
    with _cursor(database) as cursor:
        cursor.execute(sql, values)
        return cursor.fetchone() if cursor.description else None


@cache
def _insert_statement(model: type[Model]) -> tuple[str, list[Any]]:
    fields: list[Any] = [field for field in model._meta.concrete_fields if not field.primary_key]
    quote = connections[DEFAULT_DB_ALIAS].ops.quote_name
    columns, slots = ", ".join(quote(f.column) for f in fields), ", ".join(["%s"] * len(fields))
    table = quote(model._meta.db_table)
    return f"INSERT INTO {table} ({columns}) VALUES ({slots}) RETURNING id", fields


@cache
def _update_statement(model: type[Model], names: tuple[str, ...]) -> tuple[str, list[Any]]:
    fields: list[Any] = [*map(model._meta.get_field, names), model._meta.pk]
    quote = connections[DEFAULT_DB_ALIAS].ops.quote_name
    *columns, key = (f"{quote(field.column)} = %s" for field in fields)
    return f"UPDATE {quote(model._meta.db_table)} SET {', '.join(columns)} WHERE {key}", fields
