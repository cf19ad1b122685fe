"""Reads settings from outside. A wrong value is an error that names it."""

import os
import re
import secrets
from pathlib import Path
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

SQLITE_FILE = "minesite.sqlite3"
KEY_FILE = "secret_key"


def positive(name: str, default: int) -> int:
    text = os.environ.get(name, "").strip() or str(default)
    if not (text.isascii() and text.isdigit() and int(text) > 0):
        raise ImproperlyConfigured(f"{name} must be a whole number above zero, not {text!r}.")
    return int(text)


def items(name: str) -> list[str]:
    return [item.strip() for item in os.environ.get(name, "").split(",") if item.strip()]


def https_origin(name: str) -> str:
    origin = os.environ.get(name, "").strip().rstrip("/")
    if origin and not re.fullmatch(r"https://[\w.-]+(:[0-9]+)?", origin):
        raise ImproperlyConfigured(f"{name} must look like https://games.example.com.")
    return origin


def data_folder(path: str) -> Path:
    folder = Path(path).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot use {folder} as the data folder ({error.strerror}). Set MINESITE_DATA_DIR."
        ) from error
    return folder


def stored_secret_key(folder: Path) -> str:
    """The folder's key, made on first use. Guests' wallets are lost with it."""
    path = folder / KEY_FILE
    try:
        if not path.exists():
            # Processes that start together must agree on one key, and never read half of one.
            with FileLock(folder / "secret_key.lock"):
                if not path.exists():
                    write_secret_key(folder, secrets.token_urlsafe(50))
        return path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot use {path}: {error.strerror}.") from error


def write_secret_key(folder: Path, key: str) -> None:
    draft = folder / f"{KEY_FILE}.new"
    draft.touch(mode=0o600)
    with draft.open("w") as file:
        file.write(key + "\n")
        file.flush()
        os.fsync(file.fileno())
    draft.replace(folder / KEY_FILE)


def database(url: str, folder: Path, lock_timeout: int) -> dict[str, Any]:
    scheme = url.partition(":")[0]
    if scheme in ("postgres", "postgresql", "psql", "pgsql"):
        return _postgresql(_parse(url), lock_timeout)
    if scheme == "sqlite":
        return _sqlite(_parse(url)["NAME"], lock_timeout)
    if not url:
        return _sqlite(str(folder / SQLITE_FILE), lock_timeout)
    raise ImproperlyConfigured("DATABASE_URL must start with postgres:// or sqlite://.")


def _parse(url: str) -> dict[str, Any]:
    try:
        return dict(environ.Env.db_url_config(url))
    except ValueError:
        # The parser's own message can quote the password.
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://user:password@host:5432/name."
        ) from None


def _sqlite(path: str, lock_timeout: int) -> dict[str, Any]:
    return {
        "ENGINE": "minesite.sqlite",
        "NAME": path,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # SQLite ignores select_for_update. Taking the write lock at BEGIN stands in for it.
            "transaction_mode": "IMMEDIATE",
            "timeout": lock_timeout,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }


def _postgresql(config: dict[str, Any], lock_timeout: int) -> dict[str, Any]:
    try:
        import psycopg  # noqa: F401
    except ImportError as error:
        raise ImproperlyConfigured(
            "DATABASE_URL names PostgreSQL, so install minesite with its `postgres` extra."
        ) from error
    options = {"connect_timeout": 5, **config.get("OPTIONS", {})}
    options["options"] = f"-c lock_timeout={lock_timeout}s {options.get('options', '')}".strip()
    return {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True, **config, "OPTIONS": options}
