"""Reads a `.env` file as editors save it. An error names the line, and never quotes it."""

import codecs
import os
import re
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

_SETTING = re.compile(r"\s*(?:export\s+)?([A-Za-z0-9_]+)\s*=(.*)")
_QUOTED = re.compile(r"""\s*(?:'(.*?)'|"((?:[^\\]|\\.)*?)")(?:\s+#.*)?\s*""")


def load(path: Path) -> None:
    """The real environment wins over the file."""
    if path.is_file():
        for name, value in read(path).items():
            os.environ.setdefault(name, value)


def read(path: Path) -> dict[str, str]:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot read {path}: {error.strerror}.") from error
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if is_utf16 else "utf-8-sig", "replace")
    values: dict[str, str] = {}
    for number, line in enumerate(text.splitlines(), start=1):
        if line.strip() and not line.lstrip().startswith("#"):
            try:
                values.update([_setting(line)])
            except ValueError as reason:
                raise ImproperlyConfigured(f"{path}, line {number}: {reason}.") from None
    return values


def _setting(line: str) -> tuple[str, str]:
    if "\0" in line or "\ufffd" in line:
        raise ValueError("save the file as UTF-8")
    if not (setting := _SETTING.fullmatch(line)):
        raise ValueError("expected NAME=value")
    name, written = setting.groups()
    if quoted := _QUOTED.fullmatch(written):
        return name, quoted[1] or re.sub(r"\\([^rnt])", r"\1", quoted[2] or "")
    if written.lstrip().startswith(("'", '"')):
        raise ValueError("a quote is not closed")
    value = re.sub(r"\s#.*", "", written).strip()
    # Release 1.0 took all of such a line for the key, and a wrong guess would cost every wallet.
    if "SECRET_KEY=" in line and name == "SECRET_KEY" and value != written:
        raise ValueError("put the key in quotes, to show whether the spaces or # are part of it")
    return name, value
