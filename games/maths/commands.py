"""What the maths commands share: their board arguments and their three output formats."""

import json
from argparse import ArgumentTypeError
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from django.core.management.base import CommandParser
from rich import box
from rich.console import Console
from rich.table import Table

from accounts import money
from games import engines, fairness
from games.engines import Engine
from games.lib import downloads, numbers
from games.lib.commands import PlainCommand, bad_input
from games.models import Game
from games.rules import typed
from games.rules.errors import RuleError
from games.rules.rounds import Board, Limits

Value = TypeVar("Value")
Rows = Sequence[Mapping[str, object]]


def argument(parse: Callable[[str], Value]) -> Callable[[str], Value]:
    """An argparse type that shows `parse`'s error message, which argparse would hide."""

    def parse_or_explain(text: str) -> Value:
        try:
            return parse(text)
        except ValueError as error:
            raise ArgumentTypeError(str(error)) from error

    return parse_or_explain


def add_board(parser: CommandParser) -> None:
    labels = [engine.label for engine in engines.installed()]
    parser.add_argument("--engine", choices=labels, default=engines.DEFAULT)
    helps = defaultdict(list)
    for engine in engines.installed():
        for field in engine.fields:
            helps[field.name].append(f"{engine.label}: such as {field.example}")
    for name, uses in helps.items():
        parser.add_argument(flag(name), help="; ".join(uses))
    parser.add_argument("--rtp", type=argument(typed.rtp), default="97", help="default: 97")


def read_board(options: Mapping[str, Any], *, at_any_rtp: bool = False) -> tuple[Engine, Board]:
    engine = engines.named(options["engine"])
    typed_in = engine.given(options)
    for other in engines.installed():
        for name in other.given(options).keys() - typed_in.keys():
            raise bad_input(f"{flag(name)} is for --engine {other.label}, not {engine.label}.")
    values = {}
    for field in engine.fields:
        try:
            if field.name in typed_in:
                values[field.name] = field.read(str(typed_in[field.name]))
            elif field.required:
                raise RuleError(f"{engine.label} needs it, such as {field.example}.")
        except RuleError as error:
            raise bad_input(f"{flag(field.name)}: {error}") from error
    board = engine.board(values, options["rtp"])
    if not at_any_rtp:
        engine.check_return(board, options["rtp"])
    return engine, board


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def add_amount(parser: CommandParser, name: str, default: str | None, help: str) -> None:
    parser.add_argument(name, type=argument(numbers.amount), default=default, help=help)


def add_limits(parser: CommandParser) -> None:
    """Flags for the bet limits and max win. They default to a new game's."""
    for name, amount in Limits.of(Game())._asdict().items():
        usual = money.decimal(amount)
        add_amount(parser, flag(name), usual, f"in dollars (default: {usual})")


def read_limits(options: Mapping[str, Any]) -> Limits:
    limits = Limits(*(options[name] for name in Limits._fields))
    if limits.min_bet > limits.max_bet:
        raise bad_input("--min-bet: It is above --max-bet.")
    return limits


class MathsCommand(PlainCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--format", choices=("table", "csv", "json"), default="table")

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except (RuleError, fairness.BadSeed) as error:
            raise bad_input(error) from error

    def write_json(self, value: object) -> None:
        self.stdout.write(json.dumps(value, indent=2))

    def write_csv(self, rows: Rows, columns: Sequence[str] = ()) -> None:
        self.stdout.write(downloads.csv_text(rows, columns, end="\n"))

    def write_table(self, rows: Rows) -> None:
        table = Table(box=box.SIMPLE_HEAD)
        for column in rows[0]:
            table.add_column(column, justify="right")
        for row in rows:
            table.add_row(*map(str, row.values()))
        # Wide enough that no figure is ever cut short.
        console = Console(width=400, markup=False)
        with console.capture() as captured:
            console.print(table)
        self.stdout.write("\n".join(line.rstrip() for line in captured.get().splitlines()))
