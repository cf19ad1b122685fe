import sys
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from games.lib.commands import FAULTS_FOUND, bad_input
from games.maths import commands
from games.mines.lab import spreadsheet, tablecheck
from games.mines.lab.reader.found import Question
from games.rules import typed

COLUMNS = ("mines", "picks", "published", "expected")


class Command(commands.MathsCommand):
    help = "Check a published multiplier table. Exits 1 if a cell is wrong."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", help="CSV, Markdown, JSON or code; - for standard input")
        parser.add_argument("--grid", default="", help="default: the one in its title, or 5x5")
        parser.add_argument("--rtp", type=commands.argument(typed.rtp), help="default: inferred")
        parser.add_argument(
            "--mines", type=commands.argument(tablecheck.read_mines), help="for a single ladder"
        )
        parser.add_argument(
            "--column", default="", help="the column or constant to check, if there are several"
        )

    def handle(self, *, file: str, grid: str, rtp: int | None, **options: Any) -> None:
        try:
            with sys.stdin.buffer if file == "-" else Path(file).open("rb") as source:
                data = source.read(spreadsheet.MAX_BYTES + 1)
        except OSError as error:
            raise bad_input(f"Cannot read {file}: {error.strerror}.") from error
        text = spreadsheet.decode(data)
        try:
            findings = tablecheck.check(text, grid, rtp, options["mines"], options["column"])
        except Question as question:
            raise bad_input(f"{question} Answer with --{question.field}.") from question

        reading = findings.reading
        notes = f"{findings.summary}\n{reading}\n{reading.warning}".rstrip()
        wrong = [{name: getattr(cell, name) for name in COLUMNS} for cell in findings.wrong]
        if options["format"] == "json":
            self.write_json(
                {
                    "rtp": findings.rtp / 100,
                    "cells": findings.cells,
                    "wrong": wrong,
                    "form": reading.form,
                    "column": reading.column or None,
                    "not_checked": reading.passed_over,
                    "grids": findings.grids,
                    "passed_over": [figure._asdict() for figure in reading.unread],
                }
            )
        elif options["format"] == "csv":
            self.write_csv(wrong, COLUMNS)
            self.stderr.write(notes, style_func=str)
        else:
            self.stdout.write(notes)
            if wrong:
                self.write_table([cell.row for cell in findings.wrong])
        if wrong:
            raise CommandError(f"Wrong cells: {len(wrong):,}.", returncode=FAULTS_FOUND)
