"""The secret key in the data folder. It signs guests' cookies, so losing it loses their wallets."""

import os
import secrets
import time
from pathlib import Path

from django.apps import apps
from django.core.exceptions import ImproperlyConfigured
from django.utils.functional import SimpleLazyObject
from filelock import FileLock

from games.lib.commands import database_holds_a_site

KEY_FILE = "secret_key"
_ADVICE = (
    "Put the key back, or give it as SECRET_KEY. To go on without it, set SECRET_KEY to "
    "new random text: every guest then starts afresh."
)


def read_key(folder: Path, advice: str = _ADVICE) -> str:
    """The key in a data folder or a backup, or "" if it has none."""
    path = folder / KEY_FILE
    try:
        key = path.read_text("utf-8-sig").strip()
    except FileNotFoundError:
        return ""
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", "it is not UTF-8 text")
        raise ImproperlyConfigured(f"Cannot read {path}: {cause}. {advice}") from None
    return key if key.strip("\0") else ""  # a crash can leave a file of zeros


def write_key(folder: Path, key: str) -> None:
    partial = folder / f"{KEY_FILE}.new"
    partial.touch(mode=0o600)
    with partial.open("w", encoding="utf-8") as file:
        file.write(f"{key}\n")
        file.flush()
        os.fsync(file.fileno())
    partial.replace(folder / KEY_FILE)


def replace_key(folder: Path, key: str) -> None:
    """Keeps the old file under another name, since it may be another site's only copy."""
    if (old := folder / KEY_FILE).exists():
        old.rename(old.with_suffix(f".replaced-{time.time_ns()}"))
    write_key(folder, key)


def stored_key(folder: Path) -> str | SimpleLazyObject:
    """A missing key is made lazily, because settings load before the database can be checked."""
    return read_key(folder) or SimpleLazyObject(lambda: _make_key(folder))


def _make_key(folder: Path) -> str:
    wallets = apps.get_model("accounts.Wallet")._base_manager  # settings cannot import a model
    # Processes that start together must agree on one key.
    with FileLock(folder / f"{KEY_FILE}.lock"):
        if key := read_key(folder):
            return key
        if database_holds_a_site() and wallets.exists():
            raise ImproperlyConfigured(
                f"{folder / KEY_FILE} is missing or empty, but the database has wallets that "
                f"only that key opens. {_ADVICE}"
            )
        write_key(folder, key := secrets.token_urlsafe(50))
        return key
