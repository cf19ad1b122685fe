import pytest

from tests import postgres as postgresql

collect_ignore = ["releases"]  # each holds code that was written for its own release


@pytest.fixture(scope="session")
def postgres(missing):
    if not postgresql.programs():
        missing("PostgreSQL is not installed.")
    with postgresql.Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    return request.getfixturevalue("postgres").new_database() if request.param != "sqlite" else ""


@pytest.fixture
def any_database(django_db_blocker):
    """Lets a test connect to databases of its own."""
    with django_db_blocker.unblock():
        yield
