import functools
import shutil

import pytest
from django.core.management import call_command

from accounts.models import User
from tests import postgres as postgresql
from tests.process.in_process import using, using_site

collect_ignore = ["releases"]  # each holds code that was written for its own release


@pytest.fixture(scope="session")
def postgres(missing):
    if not postgresql.programs():
        missing("PostgreSQL is not installed.")
    with postgresql.Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def vendor(request):
    return request.param


@pytest.fixture
def database_url(request, vendor):
    return request.getfixturevalue("postgres").new_database() if vendor != "sqlite" else ""


@pytest.fixture
def any_database(django_db_blocker):
    """Lets a test connect to databases of its own."""
    with django_db_blocker.unblock():
        yield


@pytest.fixture(scope="session")
def empty_tables(request, tmp_path_factory, django_db_blocker):
    """`empty_tables(folder, vendor)` makes a migrated data folder, and gives its DATABASE_URL.

    It is a copy, so the migrations run only once for each kind of database.
    """

    @functools.cache
    def template(vendor):
        url = request.getfixturevalue("postgres").new_database() if vendor != "sqlite" else ""
        with (
            django_db_blocker.unblock(),
            using_site(tmp_path_factory.mktemp(vendor), url) as folder,
        ):
            call_command("migrate", verbosity=0)
        return folder, url

    def copy(folder, vendor="sqlite"):
        original, url = template(vendor)
        shutil.copytree(original, folder)
        return url and request.getfixturevalue("postgres").new_database(template=url)

    return copy


@pytest.fixture
def migrated_site(new_site, empty_tables, any_database):
    """As `new_site`, but quicker to start: it has no migration to run, nor password to hash."""

    def make(vendor="sqlite", **settings):
        site = new_site(**settings)
        site.environment["DATABASE_URL"] = empty_tables(site.folder / "data", vendor)
        with using(site):
            User.objects.create(username="owner", is_staff=True)
        return site

    return make
