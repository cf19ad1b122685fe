"""The backend overrides private methods, so a Django upgrade must show that they still run."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from django.db import OperationalError, connections, transaction

from minesite.db.sqlite import base
from tests.process.in_process import new_connection

ALIAS = "own"


@pytest.fixture
def database(tmp_path, django_db_blocker):
    connections[ALIAS] = database = new_connection(tmp_path, alias=ALIAS)
    with django_db_blocker.unblock(), closing(database):
        database.cursor().execute("CREATE TABLE notes (text)")
        yield database
    del connections[ALIAS]


def other_connection(database):
    return closing(sqlite3.connect(database.settings_dict["NAME"], timeout=0))


def another_thread_may_write(folder):
    """To a file of its own, so that only this process's queue of writers can refuse it."""

    def write():
        connections[ALIAS] = database = new_connection(folder, alias=ALIAS)
        database.settings_dict["OPTIONS"]["timeout"] = 0.05
        with closing(database), transaction.atomic(ALIAS):
            pass

    folder.mkdir(exist_ok=True)
    with ThreadPoolExecutor() as pool:
        refusal = pool.submit(write).exception()
    assert refusal is None or (isinstance(refusal, OperationalError) and "locked" in str(refusal))
    return refusal is None


@pytest.mark.parametrize("end", ["commit", "rollback", "close"])
def test_a_transaction_holds_both_locks_until_it_ends(database, tmp_path, end):
    with transaction.atomic(ALIAS), other_connection(database) as other:
        assert not another_thread_may_write(tmp_path / "other")
        with pytest.raises(sqlite3.OperationalError, match="locked"):
            other.execute("BEGIN IMMEDIATE")
        transaction.set_rollback(end == "rollback", ALIAS)
        if end == "close":
            database.close()
    assert another_thread_may_write(tmp_path / "other")


def test_a_writer_gives_up_waiting_for_the_files_lock(database, tmp_path):
    database.settings_dict["OPTIONS"]["timeout"] = 0.05
    with other_connection(database) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(OperationalError, match="locked"), transaction.atomic(ALIAS):
            pass
    assert another_thread_may_write(tmp_path / "other")


def test_a_writer_goes_on_when_the_lock_is_released(database, monkeypatch):
    with other_connection(database) as other:
        other.execute("BEGIN IMMEDIATE")
        monkeypatch.setattr(base.time, "sleep", lambda seconds: other.rollback())
        with transaction.atomic(ALIAS):
            assert not other.in_transaction


def test_the_wal_returns_to_its_size_after_a_long_read(database):
    def write(times):
        for _ in range(times):
            with transaction.atomic(ALIAS):
                database.cursor().execute("INSERT INTO notes VALUES (zeroblob(500000))")
        return Path(f"{database.settings_dict['NAME']}-wal").stat().st_size

    with other_connection(database) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM notes")
        assert write(30) > 3 * base.WAL_BYTES
    assert write(30) < 1.2 * base.WAL_BYTES
    assert database.cursor().execute("PRAGMA wal_autocheckpoint").fetchone() == (0,)
    assert database.cursor().execute("SELECT count(*) FROM notes").fetchone() == (60,)
