"""The `minesite` command, which runs any Django management command."""

import gc
import io
import os
import sqlite3
import sys
import textwrap

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import ManagementUtility, get_commands
from django.db import DatabaseError

from games.lib.commands import BAD_INPUT, one_line
from minesite import __version__, environment


class Utility(ManagementUtility):
    def main_help_text(self, commands_only: bool = False) -> str:
        if commands_only:
            return super().main_help_text(commands_only)
        ours, others = [], []
        for name, app in sorted(get_commands().items()):
            if app.partition(".")[0] in ("minesite", "games"):
                ours.append(f"  {name:<11} {self.fetch_command(name).help}")
            else:
                others.append(name)
        rest = textwrap.fill(", ".join(others), initial_indent="  ", subsequent_indent="  ")
        title = f"97 Plus {__version__}. `minesite help COMMAND` gives a command's options."
        return "\n".join([title, "", *ours, "", "From Django and its apps:", rest])


def main() -> None:
    if "--version" in sys.argv or sys.argv[1:] == ["version"]:
        print(__version__)
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "minesite.settings")
    gc.set_threshold(10_000)  # with `freeze` below, a command starts a sixth sooner
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # Windows' pipes lack many characters
    try:
        # Report a bad setting now. Django would hide it until a command first used the settings.
        if not any(argument.startswith("--settings") for argument in sys.argv):
            django.setup()
            for warning in environment.unknown_settings():
                print(f"Warning: {warning}", file=sys.stderr)
        gc.freeze()
        Utility().execute()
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
