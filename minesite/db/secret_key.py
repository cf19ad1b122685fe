"""The secret key in the data folder. It signs guests' cookies, so their wallets go with it."""

import os
import secrets
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from django.utils.functional import SimpleLazyObject
from filelock import FileLock

KEY_FILE = "secret_key"
_WALLETS = "accounts_wallet"
_WAYS_ON = (
    "Put the key back, or give it as SECRET_KEY. To go on without it, set SECRET_KEY to "
    "new random text: every guest then starts afresh."
)


def stored_key(folder: Path) -> str | SimpleLazyObject:
    """If there is none, it is made on first use, when the database can be asked if that is safe."""
    return _read(folder) or SimpleLazyObject(lambda: _make(folder))


def database_holds_a_site() -> bool:
    return _WALLETS in connection.introspection.table_names()


def write_key(folder: Path, key: str) -> None:
    draft = folder / f"{KEY_FILE}.new"
    draft.touch(mode=0o600)
    with draft.open("w", encoding="utf-8") as file:
        file.write(f"{key}\n")
        file.flush()
        os.fsync(file.fileno())
    draft.replace(folder / KEY_FILE)


def _read(folder: Path) -> str:
    path = folder / KEY_FILE
    try:
        key = path.read_text("utf-8-sig").strip()
    except FileNotFoundError:
        return ""
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", "it is not UTF-8 text")
        raise ImproperlyConfigured(f"Cannot read {path}: {cause}. {_WAYS_ON}") from None
    return key if key.strip("\0") else ""  # a crash can leave a file of zeros


def _make(folder: Path) -> str:
    # Processes that start together must agree on one key, and never read half of one.
    with FileLock(folder / f"{KEY_FILE}.lock"):
        if key := _read(folder):
            return key
        if _has_wallets():
            raise ImproperlyConfigured(
                f"{folder / KEY_FILE} is missing or empty, but the database has wallets that "
                f"only that key opens. {_WAYS_ON}"
            )
        write_key(folder, key := secrets.token_urlsafe(50))
        return key


def _has_wallets() -> bool:
    if not database_holds_a_site():
        return False
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT 1 FROM {_WALLETS} LIMIT 1")
        return cursor.fetchone() is not None
