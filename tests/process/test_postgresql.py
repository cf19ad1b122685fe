"""A running site keeps its PostgreSQL connections, so they must outlast what operators do."""

import psycopg
import pytest
from django.db import close_old_connections, connection

from games.catalog.starters import install_games
from tests.player import Player
from tests.process.in_process import assert_clean_audit, using_site

pytestmark = pytest.mark.process


@pytest.fixture
def operator(empty_tables, any_database, tmp_path):
    """A second connection to the database of the site that this process is using."""
    url = empty_tables(tmp_path / "data", "postgresql")
    with using_site(tmp_path / "data", url), psycopg.connect(url, autocommit=True) as other:
        yield other


@pytest.fixture
def player(operator):
    """One who has played enough for PostgreSQL to have prepared every statement of a move."""
    install_games()
    player = Player()
    for _ in range(3):
        player.win()
    assert connection.cursor().execute("SELECT * FROM pg_prepared_statements").fetchall()
    return player


def backend_of_a_new_request():
    close_old_connections()  # as Django does between requests
    return connection.cursor().execute("SELECT pg_backend_pid()").fetchone()[0]


def test_a_connection_that_died_while_idle_is_replaced_unnoticed(operator):
    first = backend_of_a_new_request()
    assert backend_of_a_new_request() == first
    operator.execute("SELECT pg_terminate_backend(%s, 10000)", [first])
    assert backend_of_a_new_request() != first


def test_each_new_connection_limits_its_waits_for_a_lock(operator, settings):
    settings.LOCK_TIMEOUT = 7
    for _ in range(2):
        assert connection.cursor().execute("SHOW lock_timeout").fetchone() == ("7s",)
        connection.close()


def test_no_request_fails_after_a_column_of_games_is_widened(operator, player):
    operator.execute("ALTER TABLE games_game ALTER title TYPE varchar(500)")
    assert player.start(round=4).phase == "playing"
    assert player.table().status == 200


def test_a_move_that_meets_a_widened_column_under_its_lock_can_be_sent_again(operator, player):
    operator.execute("ALTER TABLE accounts_wallet ALTER server_seed TYPE varchar(500)")
    assert [player.start(round=4).status for _ in range(2)] == [503, 200]
    assert_clean_audit()
