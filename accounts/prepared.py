"""The SQL of a move, compiled once. With the plain ORM the site makes half as many moves a second,
because a query takes longer to build than to run, and it is built while the lock is held.

This uses Django's private compiler, so tests/accounts/test_prepared.py compares it to the ORM.
"""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, NotSupportedError, OperationalError, connections
from django.db.models import Field, Model, QuerySet
from django.db.models.base import ModelState

Row = TypeVar("Row", bound=Model)
Manager = TypeVar("Manager")
Value = TypeVar("Value")


def first(
    method: Callable[[Manager, Value], QuerySet[Row]],
) -> Callable[[Manager, Value], Row | None]:
    """Makes a manager's method return its queryset's first row, or None.

    The method itself runs only once, so it must do no more than filter one column by its argument.
    """
    queries: dict[str, _Query] = {}  # by kind of database

    @wraps(method)
    def first_row(manager: Manager, value: Value) -> Row | None:
        database = connections[DEFAULT_DB_ALIAS]
        if database.vendor not in queries:
            queries[database.vendor] = _Query(method(manager, value))
        row: Row | None = queries[database.vendor].run(database, value)
        return row

    return first_row


class _Query:
    def __init__(self, queryset: QuerySet[Any]) -> None:
        self.compiler: Any = queryset[:1].query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, parameters = self.compiler.as_sql()
        if len(parameters) != 1:
            raise ValueError("A prepared query takes exactly one parameter.")
        *_, condition = self.compiler.where.children  # the manager's own come first
        self.field: Field[Any, Any] = condition.lhs.output_field
        columns = [column for column, *_ in self.compiler.select]
        self.names = [column.target.attname for column in columns]
        self.converters = self.compiler.get_converters(columns)

    def run(self, database: Any, value: object) -> Any:
        found = _run(database, self.sql, [self.field.get_db_prep_value(value, database)])
        for values in self.compiler.apply_converters(found, self.converters):
            return self._instance(self.compiler.klass_info, values)
        return None

    def _instance(self, table: dict[str, Any], values: list[Any]) -> Any:
        """Skips `__init__`, as unpickling does. `select_related` must not follow a null key."""
        row = object.__new__(table["model"])
        own = {self.names[place]: values[place] for place in table["select_fields"]}
        vars(row).update(own, _state=ModelState())
        _mark_stored(row)
        for joined in table.get("related_klass_infos", ()):
            joined["field"].set_cached_value(row, self._instance(joined, values))
        return row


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
