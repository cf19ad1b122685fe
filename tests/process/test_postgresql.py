"""The backend checks a connection's health at most once a second."""

from contextlib import closing

import psycopg
import pytest
from django.db import OperationalError, connections

from minesite import environment
from minesite.db.postgresql import base

pytestmark = pytest.mark.process


@pytest.fixture
def url(postgres):
    return postgres.new_database()


@pytest.fixture
def database(url, tmp_path, django_db_blocker, monkeypatch):
    monkeypatch.setattr(base, "TRUSTED_SECONDS", 3600)
    config = connections.configure_settings({"default": environment.database(url, tmp_path, 1)})
    with django_db_blocker.unblock(), closing(base.DatabaseWrapper(config["default"])) as database:
        yield database


def request(database):
    """The server process that answers, between Django's calls at a request's start and end."""
    database.close_if_unusable_or_obsolete()
    try:
        return database.cursor().execute("SELECT pg_backend_pid()").fetchone()[0]
    finally:
        database.close_if_unusable_or_obsolete()


def cut_off(url, process):
    with psycopg.connect(url) as other:
        other.execute("SELECT pg_terminate_backend(%s, 10000)", [process])


def test_a_connection_that_died_while_idle_is_replaced_unnoticed(database, url, monkeypatch):
    monkeypatch.setattr(base, "TRUSTED_SECONDS", 0)
    first = request(database)
    assert request(database) == first
    cut_off(url, first)
    assert request(database) != first


def test_one_that_dies_while_it_is_trusted_fails_one_request(database, url):
    request(database)
    cut_off(url, first := request(database))
    with pytest.raises(OperationalError):
        request(database)
    assert request(database) != first


def test_each_new_connection_limits_its_waits_for_a_lock(database, settings):
    settings.LOCK_TIMEOUT = 7
    for _ in range(2):
        assert database.cursor().execute("SHOW lock_timeout").fetchone() == ("7s",)
        database.close()
