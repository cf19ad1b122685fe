import pytest

from tests import postgres as postgresql


@pytest.fixture(scope="session")
def postgres(missing):
    if not postgresql.programs():
        missing("PostgreSQL is not installed.")
    with postgresql.Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    return request.getfixturevalue("postgres").new_database() if request.param != "sqlite" else ""
