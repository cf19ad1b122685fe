"""For the statements that every move makes, which the ORM takes longer to build than to run."""

from collections.abc import Callable
from functools import cache
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, NotSupportedError, OperationalError, connections
from django.db.models import Field, Model, QuerySet
from django.db.models.base import ModelState
from django.utils.functional import cached_property

Row = TypeVar("Row", bound=Model)


class Lookup(Generic[Row]):
    """`queryset.filter(field=value).first()`, compiled on first use and then only run.

    Rows are filled in as a pickle would be, without their `__init__`. `select_related` may
    follow keys that cannot be null.
    """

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

        def fill(table: dict[str, Any], values: Any) -> Any:
            row = object.__new__(table["model"])
            own = {names[place]: values[place] for place in table["select_fields"]}
            vars(row).update(own, _state=ModelState())
            _mark_stored(row)
            for joined in table.get("related_klass_infos", ()):
                joined["field"].set_cached_value(row, fill(joined, values))
            return row

        def build(stored: Any) -> Any:
            [values] = compiler.apply_converters([stored], converters)
            return fill(compiler.klass_info, values)

        return sql, build

    def first(self, value: object) -> Row | None:
        sql, build = self._compiled
        database = connections[DEFAULT_DB_ALIAS]
        found = _run(database, sql, [self._field.get_db_prep_value(value, database)])
        return build(found[0]) if found else None


def update(row: Model, names: tuple[str, ...]) -> None:
    """`row.save(update_fields=names)`, for a model that has no signals or `save` of its own."""
    sql, fields = _update_statement(type(row), names)
    _write(sql, row, fields)


def insert(row: Model) -> None:
    """`row.save()`, for a new row. It skips `save`, signals, and fields that fill themselves."""
    sql, fields = _insert_statement(type(row))
    [[row.pk]] = _write(sql, row, fields)
    _mark_stored(row)


def _mark_stored(row: Model) -> None:
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def _write(sql: str, row: Model, fields: list[Any]) -> list[Any]:
    database = connections[DEFAULT_DB_ALIAS]
    values = [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]
    return _run(database, sql, values)


def _run(database: Any, sql: str, values: list[Any], is_retry: bool = False) -> list[Any]:
    """The rows that the statement gives."""
    database.close_if_health_check_failed()
    database.ensure_connection()
    database.validate_no_broken_transaction()
    try:
        with database.wrap_database_errors:
            cursor, statement = _cursor(database, sql)
            cursor.execute(statement, values)
            return [] if sql.startswith("UPDATE") else list(cursor.fetchall())
    except NotSupportedError as error:
        # PostgreSQL refuses a prepared statement once the type of one of its columns has changed.
        # A new connection prepares it again. A transaction is lost, so its request gets a 503.
        database.close()
        if database.in_atomic_block or is_retry:
            raise OperationalError(error) from error
        return _run(database, sql, values, is_retry=True)


def _cursor(database: Any, sql: str) -> tuple[Any, str]:
    """The driver's own cursor for this statement, reused between moves, and the SQL to give it.

    Django's cursor fills in the values itself, so PostgreSQL could not prepare the statement.
    """
    if database.queries_logged:  # only Django's cursor logs queries
        return database.cursor(), sql
    if not hasattr(database, "prepared_cursors"):
        database.prepared_cursors = {}
    kept: dict[str, tuple[Any, str]] = database.prepared_cursors
    if sql not in kept or kept[sql][0].connection is not database.connection:
        statement = sql.replace("%s", "?") if database.vendor == "sqlite" else sql
        kept[sql] = database.Database.Cursor(database.connection), statement
    return kept[sql]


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
