"""Points this process at another site, so that `call_command` and the test client can use it."""

import io
import os
from contextlib import closing, contextmanager
from unittest import mock

from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import connections
from django.db.utils import load_backend
from django.test import override_settings

from minesite import environment
from minesite.db import secret_key


def new_connection(folder, url="", alias="default"):
    config = environment.database(url, folder, lock_timeout=5)
    config = connections.configure_settings({"default": config})["default"]
    return load_backend(config["ENGINE"]).DatabaseWrapper(config, alias)


@contextmanager
def using_site(folder, url=""):
    """Its data folder, key and database stand in for the tests' own. Needs `any_database`."""
    folder.mkdir(exist_ok=True)
    own = connections["default"]
    ContentType.objects.clear_cache()
    try:
        with (
            closing(new_connection(folder, url)) as connections["default"],
            override_settings(DATA_DIR=folder, SECRET_KEY=secret_key.stored_key(folder)),
            mock.patch.dict(os.environ, SECRET_KEY=""),
        ):
            yield folder
    finally:
        ContentType.objects.clear_cache()
        connections["default"] = own


def using(site):
    """The same for a `Site`, whether or not it is serving."""
    return using_site(site.folder / "data", site.environment.get("DATABASE_URL", ""))


def assert_clean_audit():
    call_command("audit", stdout=(output := io.StringIO()))
    assert output.getvalue().startswith("Clean:")
