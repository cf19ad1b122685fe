"""Reads settings from the environment. An error names the setting, but never shows its value."""

import io
import json
import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import environ
from django.core.exceptions import ImproperlyConfigured
from dotenv.parser import parse_stream

SQLITE_FILE = "minesite.sqlite3"
MOST_DAYS = 36_500
_VALID = {
    bool: ("on|true|yes|y|ok|1|off|false|no|n|0|", "on or off"),
    int: ("0*[1-9][0-9]*", "a whole number above zero"),
}


class Env(environ.Env):  # type: ignore[misc]
    names_read: set[str] = set()

    def get_value(
        self, var: str, cast: Any = None, default: Any = None, parse_default: bool = False
    ) -> Any:
        """django-environ's own would take a key that starts with `$` for the name of another
        variable, and a mistyped `on` for off.
        """
        self.names_read.add(var)
        text = self.ENVIRON.get(var)
        if text is None or (cast is int and not text.strip()):
            return default
        if cast is list:
            text = ",".join(item.strip() for item in text.split(","))
        elif cast in (bool, int):
            pattern, wanted = _VALID[cast]
            if not re.fullmatch(pattern, text.strip().lower()):
                raise ImproperlyConfigured(f"{var} must be {wanted}.")
        return self.parse_value(text, cast)


env = Env()


def load(path: Path) -> None:
    """Read a `.env` file, if there is one. The real environment wins over it."""
    data = path.read_bytes() if path.is_file() else b""
    # Unicode only, since a wrong guess would change the key. Other bytes may stand in comments.
    text = data.decode(json.detect_encoding(data), "replace")
    values = {}
    for number, line in enumerate(text.splitlines(), start=1):
        # `load_dotenv` would pass over a bad line, and leave its setting at the default.
        for name, value, _, is_bad in parse_stream(io.StringIO(line)):
            if value and re.search("[\0\ufffd]", value):
                raise ImproperlyConfigured(f"{path}, line {number}: save the file as UTF-8.")
            if name and value is not None and re.fullmatch("[A-Za-z0-9_]+", name):
                values[name] = value
            elif name or is_bad:
                raise ImproperlyConfigured(
                    f"{path}, line {number}: expected NAME=value, with any quote closed."
                )
    try:
        env.ENVIRON.update(values | env.ENVIRON)
    except UnicodeEncodeError:  # its own message shows part of the value
        raise ImproperlyConfigured(f"{path} needs a UTF-8 locale, or PYTHONUTF8=1.") from None


def unknown_settings() -> Iterator[str]:
    """Warnings, not errors: Kubernetes sets MINESITE_PORT and more for a service of that name."""
    for name in sorted(env.ENVIRON.keys() - env.names_read):
        if name.upper().startswith("MINESITE_"):
            meant = get_close_matches(name.upper(), env.names_read, n=1, cutoff=0.85)
            hint = f" Did you mean {meant[0]}?" if meant else ""
            yield f"{name} is not a setting, and has no effect.{hint}"


def https_origin(name: str) -> str:
    """As a browser writes it, since forms are checked against it."""
    origin: str = env.str(name, default="").strip().rstrip("/").lower().removesuffix(":443")
    if origin and not re.fullmatch(r"https://[a-z0-9.-]+(:[0-9]+)?", origin):
        raise ImproperlyConfigured(f"{name} must look like https://games.example.com.")
    return origin


def origins(name: str) -> list[str]:
    found = [origin.rstrip("/") for origin in env.list(name, default=[])]
    for number, origin in enumerate(found, start=1):
        if not re.fullmatch(r"https?://(\*\.)?[A-Za-z0-9.-]+(:[0-9]+)?", origin):
            raise ImproperlyConfigured(
                f"{name} takes sites such as https://example.com, with commas between. "
                f"Item {number} is not one."
            )
    return found


def days(name: str) -> int | None:
    found: int | None = env.int(name, default=None)
    if found and found > MOST_DAYS:
        raise ImproperlyConfigured(f"{name} must be at most {MOST_DAYS}. Unset, it has no limit.")
    return found


def data_folder(path: str) -> Path:
    if re.search("[\a-\r]", path):  # what double quotes make of C:\temp or D:\new
        raise ImproperlyConfigured("MINESITE_DATA_DIR has a control character. Use single quotes.")
    folder = Path(path).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot use {folder} as the data folder ({error.strerror}). Set MINESITE_DATA_DIR."
        ) from error
    return folder


def database(url: str, folder: Path, lock_timeout: int) -> dict[str, Any]:
    scheme = url.partition(":")[0]
    if scheme in ("postgres", "postgresql", "psql", "pgsql"):
        return _postgresql(_parse(url))
    if scheme == "sqlite":
        return _sqlite(_sqlite_path(url), lock_timeout)
    if not url:
        return _sqlite(str(folder / SQLITE_FILE), lock_timeout)
    raise ImproperlyConfigured("DATABASE_URL must start with postgres:// or sqlite://.")


def _parse(url: str) -> dict[str, Any]:
    try:
        return dict(env.db_url_config(url))
    except ValueError:
        # The parser's own message can quote the password.
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://user:password@host:5432/name."
        ) from None


def _sqlite_path(url: str) -> str:
    # The parser reads sqlite://site.db as a host with no file, which means an in-memory database.
    path = str(_parse(re.sub(r"^sqlite:(//)?(?!/)", "sqlite:///", url))["NAME"])
    if path == ":memory:":
        raise ImproperlyConfigured("DATABASE_URL must name a file, such as sqlite:///site.db.")
    return path


def _sqlite(path: str, lock_timeout: int) -> dict[str, Any]:
    return {
        "ENGINE": "minesite.db.sqlite",
        "NAME": path,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "timeout": lock_timeout,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }


def _postgresql(config: dict[str, Any]) -> dict[str, Any]:
    try:
        import psycopg  # noqa: F401
    except ImportError as error:
        raise ImproperlyConfigured(
            "DATABASE_URL names PostgreSQL, so install minesite with its `postgres` extra."
        ) from error
    # The threshold affects only a move's statements: Django's own cursors never prepare any.
    options = {"connect_timeout": 5, "prepare_threshold": 1, **config.get("OPTIONS", {})}
    if config["HOST"].lower().startswith("%2f"):  # the folder of a Unix socket
        config["HOST"] = unquote(config["HOST"])
    defaults = {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}
    return defaults | config | {"OPTIONS": options}
