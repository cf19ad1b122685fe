"""A backup is a data folder: one SQLite file and the secret key."""

import os
import secrets
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DatabaseError, connection, connections, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from accounts.models import SeedSalt, User, Wallet
from games.engines import OPEN
from games.lib.commands import database_holds_a_site
from games.models import Round
from games.privacy import retention
from minesite.db import secret_key, sequences
from minesite.db.secret_key import KEY_FILE
from minesite.environment import SQLITE_FILE

BACKUP = "backup"  # the database alias of an opened backup
CHUNK = 2000
_NOT_BACKED_UP = "Nothing was backed up. The site's database"


class BadBackup(Exception):
    pass


def back_up(folder: Path) -> None:
    """Copy the live SQLite site as it stands at one instant. Play goes on meanwhile."""
    if connection.vendor != "sqlite":
        raise BadBackup("This site is on PostgreSQL. Use pg_dump, and keep SECRET_KEY with it.")
    if not database_holds_a_site():
        raise BadBackup(f"There is no site in {settings.DATA_DIR}. Is MINESITE_DATA_DIR right?")
    key = str(settings.SECRET_KEY)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if any(folder.iterdir()):
        raise BadBackup(f"{folder} is not empty. Name a new folder.")
    # Or the rows of a guest who has been told that they are erased would be copied.
    with suppress(DatabaseError):  # such as an older release's tables, which still need a backup
        retention.finish_erasures()
    # It gets its real name last, so that an interrupted copy is never taken for a backup.
    partial = folder / f"{SQLITE_FILE}.new"
    partial.touch(mode=0o600)
    try:
        try:
            # It copies rows. A copy of the pages would bring what deleted rows left in them.
            connection.cursor().execute("VACUUM INTO %s", [str(partial.resolve())])
        except DatabaseError as error:
            problem = "is damaged" if "malformed" in str(error) else "could not be copied"
            raise BadBackup(f"{_NOT_BACKED_UP} {problem}: {error}") from error
        with closing(sqlite3.connect(partial)) as copy:
            _check_integrity(copy, _NOT_BACKED_UP)
        with partial.open("r+b") as file:
            os.fsync(file.fileno())  # an older SQLite leaves that to its caller
        secret_key.write_key(folder, key)
        partial.replace(folder / SQLITE_FILE)
    finally:
        partial.unlink(missing_ok=True)


def _check_integrity(copy: sqlite3.Connection, name: str) -> None:
    try:
        [verdict] = copy.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        verdict = str(error)
    if verdict != "ok":
        raise BadBackup(f"{name} is damaged: {verdict}")


def backup_key(folder: Path) -> str:
    if not ((folder / SQLITE_FILE).is_file() and (folder / KEY_FILE).is_file()):
        raise BadBackup(f"{folder} is not a backup: it needs {SQLITE_FILE} and {KEY_FILE}.")
    if key := secret_key.read_key(folder, advice="Use another copy of the backup."):
        return key
    raise BadBackup(f"The backup's {KEY_FILE} is empty.")


@contextmanager
def opened(folder: Path) -> Iterator[int]:
    """A copy of the backup, brought up to date, as the `BACKUP` database. Yields its row count."""
    # An empty file name gives a temporary database, which is gone even if this process is killed.
    config = {"ENGINE": "django.db.backends.sqlite3", "NAME": "file:", "OPTIONS": {}}
    connections.settings[BACKUP] = connection.settings_dict | config
    copy = connections[BACKUP]
    try:
        copy.ensure_connection()
        with closing(_read_only(folder / SQLITE_FILE)) as source:
            source.backup(copy.connection)
        _check_integrity(copy.connection, "The backup")
        loader = MigrationLoader(copy)
        if not loader.applied_migrations:
            raise BadBackup(f"The backup's {SQLITE_FILE} holds no site.")
        if loader.applied_migrations.keys() - loader.graph.nodes.keys():
            raise BadBackup("That backup is from a newer release. Upgrade this one first.")
        call_command("migrate", database=BACKUP, interactive=False, verbosity=0)
        yield sum(model._base_manager.using(BACKUP).count() for model in _models())
    finally:
        copy.close()
        del connections[BACKUP], connections.settings[BACKUP]


def _read_only(path: Path) -> sqlite3.Connection:
    # A stopped site's data folder is a backup too, and may still have a write-ahead log.
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    return sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", uri=True)


def copy_rows(on_progress: Callable[[int], None]) -> None:
    """Copy every row of the opened backup into this site's database. Call it in a transaction."""
    with connection.cursor() as cursor:
        if Wallet.objects.exists() or User.objects.exists():
            raise BadBackup("This database already holds a site. Restore into an empty one.")
        tables = [model._meta.db_table for model in _models()]
        for statement in connection.ops.sql_flush(no_style(), tables):
            cursor.execute(statement)
        done = 0
        for model in _models():
            insert, rows = _insert_and_rows(model)
            while chunk := list(islice(rows, CHUNK)):
                cursor.executemany(insert, chunk)
                on_progress(done := done + len(chunk))
        for statement in connection.ops.sequence_reset_sql(no_style(), _models()):
            cursor.execute(statement)
        for table, last_id in _last_ids():
            if table in tables:
                sequences.reserve(table, last_id)
        sequences.reserve_deleted_ids()


@transaction.atomic
def renew_seeds() -> None:
    """A database that is put back in time holds seeds that players may have seen since.

    An open round keeps its seed: its picks were drawn from it, and its hash is on record.
    """
    SeedSalt.objects.update_or_create(pk=1, defaults={"value": secrets.token_hex(32)})
    wallets = list(Wallet.objects.select_for_update().only("pk"))
    playing = set(Round.objects.filter(outcome=OPEN).values_list("wallet_id", flat=True))
    waiting = [wallet for wallet in wallets if wallet.pk not in playing]
    for wallet in waiting:
        wallet.server_seed = secrets.token_hex(32)
    Wallet.objects.bulk_update(waiting, ["server_seed"], batch_size=200)


def _last_ids() -> list[tuple[str, int]]:
    """The highest id that each of the backup's tables has given out, deleted rows included."""
    with connections[BACKUP].cursor() as cursor:
        cursor.execute("SELECT name, seq FROM sqlite_sequence")
        return list(cursor.fetchall())


def _models() -> list[type[Model]]:
    return [model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]


def _insert_and_rows(model: type[Model]) -> tuple[str, Iterator[list[Any]]]:
    """Plain SQL, because `bulk_create` would stamp some rows with the time of the restore."""
    fields, quote = model._meta.concrete_fields, connection.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    slots = ", ".join(["%s"] * len(fields))
    stored = model._base_manager.using(BACKUP).values_list(*(field.attname for field in fields))
    target = connections[connection.alias]
    rows = (
        [field.get_db_prep_save(value, target) for field, value in zip(fields, row, strict=True)]
        for row in stored.order_by("pk").iterator(CHUNK)
    )
    return f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({slots})", rows
