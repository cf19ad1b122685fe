"""Reads a `.env` file. An error gives the line's number, never its text, which may be secret."""

import io
import os
import re
from collections.abc import Iterator
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from dotenv.parser import parse_stream

_QUOTED = re.compile(r"""\s*(?:'(.*?)'|"((?:[^\\]|\\.)*?)")(?:\s+#.*)?\s*""")


def load(path: Path) -> None:
    """The real environment wins over the file."""
    if path.is_file():
        for name, value in read(path).items():
            os.environ.setdefault(name, value)


def read(path: Path) -> dict[str, str]:
    from charset_normalizer import from_bytes  # only a process that needs it pays its memory

    try:
        data = path.read_bytes()
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot read {path}: {error.strerror}.") from error
    # Unicode only, since a wrong guess would change the key. Other bytes may stand in comments.
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16"]).best()
    text = data.decode(match.encoding if match else "utf_8", "replace")
    values: dict[str, str] = {}
    for number, line in enumerate(text.splitlines(), start=1):
        try:
            values.update(_parse(line))
        except ValueError as reason:
            raise ImproperlyConfigured(f"{path}, line {number}: {reason}.") from None
    return values


def _parse(line: str) -> Iterator[tuple[str, str]]:
    start, _, written = line.partition("=")
    quoted = _QUOTED.fullmatch(written)
    # Unlike `load_dotenv`, this reports a bad line, and never expands ${NAME}.
    for name, value, _, is_bad in parse_stream(io.StringIO(f"{start}=" if quoted else line)):
        if name is None and not is_bad:
            continue  # a comment
        if "\0" in line or "\ufffd" in line:
            raise ValueError("save the file as UTF-8")
        if not quoted and written.lstrip().startswith(("'", '"')):
            raise ValueError("a quote is not closed")
        if name is None or value is None or not re.fullmatch(r"[A-Za-z0-9_]+", name):
            raise ValueError("expected NAME=value")
        if quoted:
            # Not dotenv's escapes, which would change existing keys that have a backslash.
            value = quoted[1] or re.sub(r"\\([^rnt])", r"\1", quoted[2] or "")
        elif name == "SECRET_KEY" and start.endswith(name) and value != written:
            # The first release took the whole rest of such a line as the key.
            raise ValueError("put the key in quotes, to show whether spaces or # are part of it")
        yield name, value
