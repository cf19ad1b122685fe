"""The `minesite` command, which runs any Django management command."""

import gc
import io
import os
import sqlite3
import sys

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError

from games.lib.commands import BAD_INPUT, one_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "minesite.settings")
    gc.set_threshold(10_000)  # with `freeze` below, a command starts a sixth sooner
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # Windows' pipes lack many characters
    try:
        # Report a bad setting now. Django would hide it until a command first used the settings.
        if not any(argument.startswith("--settings") for argument in sys.argv):
            django.setup()
        gc.freeze()
        execute_from_command_line()
    except ImproperlyConfigured as error:
        _fail(one_line(error))
    except (DatabaseError, sqlite3.DatabaseError) as error:
        _fail(f"Cannot use the database: {one_line(error)}")
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough. Keep Python's own last flush quiet.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        if not error.filename:
            raise
        _fail(f"Cannot use {error.filename}: {error.strerror}.")
    except KeyboardInterrupt:
        sys.exit(130)


def _fail(reason: str) -> None:
    print(f"Error: {reason}", file=sys.stderr)
    sys.exit(BAD_INPUT)
