"""The real settings, on a data folder of the test run's own."""

import atexit
import os
import shutil
import tempfile

# Files in memory are quicker. A container's may be too small, or run no programs.
if os.access("/dev/shm", os.W_OK) and "TMPDIR" not in os.environ:
    memory = os.statvfs("/dev/shm")
    if memory.f_bavail * memory.f_frsize > 4 * 2**30 and not memory.f_flag & os.ST_NOEXEC:
        tempfile.tempdir = os.environ["TMPDIR"] = "/dev/shm"

os.environ["MINESITE_DATA_DIR"] = tempfile.mkdtemp(prefix="minesite-tests-")
atexit.register(shutil.rmtree, os.environ["MINESITE_DATA_DIR"], ignore_errors=True)
# Set, so that a developer's .env cannot point the tests at a real site.
os.environ.setdefault("DATABASE_URL", "")
os.environ.setdefault("MINESITE_HTTPS_ORIGIN", "")

from minesite.settings import *  # noqa: F403
from minesite.settings import DATA_DIR, DATABASES, INSTALLED_APPS

if "games.coin.apps.CoinToss" not in INSTALLED_APPS:  # as it is after docs/new-game.md
    INSTALLED_APPS.append("tests.coin.apps.CoinToss")
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # Threads cannot share an in-memory database.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
else:
    # Threads come and go in tests, and their connections would keep it from being dropped.
    DATABASES["default"]["CONN_MAX_AGE"] = 0
SECRET_KEY = "a key for tests, since making one would ask the database"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Each test client would otherwise index every static file again.
WHITENOISE_AUTOREFRESH = True
WHITENOISE_MAX_AGE = 3600  # that leaves them unversioned, and a browser would ask each minute
