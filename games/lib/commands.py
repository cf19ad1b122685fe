"""What the management commands share: exit statuses, one-line errors, and progress."""

import sys
from argparse import ArgumentTypeError
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from games.lib import numbers

FAULTS_FOUND = 1
BAD_INPUT = 2


def one_line(error: object) -> str:
    return " ".join(str(error).split())


def bad_input(reason: object) -> CommandError:
    return CommandError(one_line(reason), returncode=BAD_INPUT)


def whole_number(low: int, high: int) -> Callable[[str], int]:
    """An argparse type."""

    def parse(text: str) -> int:
        number = numbers.whole(text.replace("_", ""), low, high)
        if number is None:
            raise ArgumentTypeError(f"must be a whole number from {low:,} to {high:,}")
        return number

    return parse


def database_holds_a_site() -> bool:
    return "games_round" in connection.introspection.table_names()


def check_for_a_site() -> None:
    if not database_holds_a_site():
        raise bad_input("This database holds no site. Check MINESITE_DATA_DIR or DATABASE_URL.")


@contextmanager
def progress(label: str, total: int, is_long: bool = True) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with the count done so far. The bar goes to stderr."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True, quiet=not is_long)
    with Progress(console=console, redirect_stdout=False, redirect_stderr=False) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done: bar.update(task, completed=done)


class PlainCommand(BaseCommand):
    """Reports a bad argument in one line, where argparse would print its whole usage."""

    requires_system_checks = []

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)

        def error(message: str) -> NoReturn:
            if not parser.called_from_command_line:
                raise bad_input(message)
            print(f"Error: {one_line(message)}", file=sys.stderr)
            sys.exit(BAD_INPUT)

        parser.error = error  # type: ignore[method-assign]
        return parser
