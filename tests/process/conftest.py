import itertools

import pytest

from tests import postgres as postgresql
from tests.site import Site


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


@pytest.fixture(scope="session")
def postgres(missing):
    if not postgresql.programs():
        missing("PostgreSQL is not installed.")
    with postgresql.Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    return request.getfixturevalue("postgres").new_database() if request.param != "sqlite" else ""
