import gc
import itertools
import os
from contextlib import suppress
from datetime import timedelta

import pytest
from django.contrib.auth.models import Permission
from django.contrib.contenttypes.models import ContentType
from django.core.cache import cache
from django.core.management.color import no_style
from django.core.servers.basehttp import WSGIRequestHandler
from django.db import connection, transaction
from django.http import HttpResponseBase
from django.template import Template
from django.test import TransactionTestCase
from hypothesis import HealthCheck, settings

from games import fairness
from games.catalog.starters import install_games
from games.models import Game
from games.privacy import inventory
from tests.player import Player
from tests.site import Site
from tests.staff import Staff

PLAIN_RENDER = Template._render

gc.set_threshold(50_000)
# Browsers and servers inherit this. Their many threads then interrupt each other far less often.
if hasattr(os, "SCHED_BATCH"):
    with suppress(OSError):
        os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
# CPython maps its stack 16 kB at a time, and unmaps each piece as soon as it is left, which costs
# Django's deep calls a tenth of their time. One large frame leaves room for all that it calls.
for step in (pytest.Function.setup, pytest.Function.runtest, WSGIRequestHandler.handle):
    step.__code__ = step.__code__.replace(co_stacksize=2**16)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers():
    """One more than the cores, since tests also wait for browsers and servers."""
    return min((os.cpu_count() or 1) + 1, 6)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Begin each worker's share with slow tests, and end it with quick ones.

    `worksteal` deals equal runs of this list, and an idle worker takes from the end of another's.
    So they finish together. The last worker has the slow tests that need no Chromium, so that
    Firefox, WebKit and PostgreSQL start once.
    """
    workers = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1"))
    chromium, others, quick = [], [], []
    for item in items:
        if "browser_type" in getattr(item, "fixturenames", ()):
            chromium.append(item)
        elif item.get_closest_marker("browser") or item.get_closest_marker("process"):
            others.append(item)
        else:
            quick.append(item)
    if workers > 1:
        items.clear()
        for left in range(workers - 1, 0, -1):
            share = chromium[: len(chromium) // left]
            rest = max(len(chromium + others + quick) // (left + 1) - len(share), 0)
            items += share + quick[:rest]
            del chromium[: len(share)], quick[:rest]
        items += others + quick


def pytest_collection_finish():
    gc.freeze()  # as `minesite` does


def pytest_itemcollected(item):
    """Mark tests by what they need, so that `-m` can select them."""
    needs = set(getattr(item, "fixturenames", ()))
    if needs & {"browser_type", "driver"}:
        item.add_marker("browser")
    if "new_site" in needs:
        item.add_marker("process")
    if needs & {"db", "transactional_db"}:
        item.add_marker("database")


@pytest.fixture(scope="session")
def missing():
    """Skips a test for want of a program, except in CI."""
    return pytest.fail if os.environ.get("CI") else pytest.skip


@pytest.fixture(scope="session", autouse=True)
def unrecorded_templates(django_test_environment):
    """Tests read the page, so the client need not copy each template's context for them."""
    Template._render = PLAIN_RENDER


@pytest.fixture(scope="session", autouse=True)
def accounted_cookies():
    """Fails any test that is sent a cookie which the privacy page lacks, or says is shorter."""
    listed = inventory.in_browser() + inventory.in_staff_browser()
    set_cookie = HttpResponseBase.set_cookie
    ages = {each.name: timedelta() if isinstance(each.age, str) else each.age for each in listed}

    def checked(response, key, *args, **kwargs):
        set_cookie(response, key, *args, **kwargs)
        age = timedelta(seconds=int(response.cookies[key]["max-age"] or 0))
        is_listed = key in ages and age <= ages[key]
        assert is_listed, f"games/privacy/inventory.py has no cookie {key} that lasts {age}."

    HttpResponseBase.set_cookie = checked


@pytest.fixture(scope="session", autouse=True)
def quick_flush():
    """Django's `flush` also empties the permissions, and takes far longer to make them again."""
    kept = {Permission._meta.db_table, ContentType._meta.db_table}

    def flush(case):
        tables = set(connection.introspection.django_table_names(only_existing=True)) - kept
        connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables))

    TransactionTestCase._fixture_teardown = flush


@pytest.fixture(autouse=True)
def empty_cache():
    cache.clear()


@pytest.fixture(scope="session")
def starter_rows(django_db_setup, django_db_blocker):
    """What `install_games` stores. Inserting it again is many times quicker."""
    tables = (model._meta.db_table for model in (Game, Game.history.model))
    with django_db_blocker.unblock(), transaction.atomic(), connection.cursor() as cursor:
        install_games()
        rows = {table: cursor.execute(f"SELECT * FROM {table}").fetchall() for table in tables}
        transaction.set_rollback(True)
    return rows


@pytest.fixture
def mines(db, starter_rows):
    for table, rows in starter_rows.items():
        slots = ", ".join(["%s"] * len(rows[0]))
        connection.cursor().executemany(f"INSERT INTO {table} VALUES ({slots})", rows)
    return Game.objects.get(slug="mines")


@pytest.fixture
def player(mines):
    return Player()


@pytest.fixture
def editor(mines):
    return Staff("Editors")


@pytest.fixture
def reviewer(mines):
    return Staff("Reviewers")


@pytest.fixture
def superuser(mines):
    return Staff(is_superuser=True)


@pytest.fixture
def fates(monkeypatch):
    """Hands the host its draws: fates[2] = "SM" makes round 2's second pick a mine.

    Every other pick is safe.
    """
    scripted, real = {}, fairness.Draws

    def draws(server_seed, client_seed, number):
        if number == 0:  # the map's
            return real(server_seed, client_seed, number)
        letters = iter(scripted.get(number, ""))
        return lambda below: 0 if next(letters, "S") == "M" else below - 1

    monkeypatch.setattr(fairness, "Draws", draws)
    return scripted


@pytest.fixture
def games(transactional_db, live_server, mines):
    Game.objects.update(round_over_delay=300)


@pytest.fixture
def new_site(tmp_path):
    """Makes sites, each in a folder of its own, and kills them afterwards."""
    sites, numbers = [], itertools.count()

    def make(command=None, **settings):
        sites.append(Site(tmp_path / f"site-{next(numbers)}", command, **settings))
        return sites[-1]

    yield make
    for site in sites:
        site.kill()
