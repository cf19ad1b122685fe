from typing import Any

from django.core.management.base import CommandParser

from games.lib import figures
from games.maths import commands


class Command(commands.MathsCommand):
    help = "Print a board's PAR sheet: the exact figures of each prize."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        commands.add_board(parser)
        commands.add_amount(parser, "--max-win", "10000", "in dollars (default: 10000)")

    def handle(self, *, rtp: int, max_win: int, **options: Any) -> None:
        engine, board = commands.read_board(options | {"rtp": rtp})
        if options["format"] == "json":
            self.write_json(engine.par_sheet(board, rtp, max_win))
        elif options["format"] == "csv":
            self.write_csv(engine.par_sheet(board, rtp, max_win))
        else:
            table = engine.par_table(board, rtp, max_win)
            self.stdout.write(f"{board.name}, RTP {figures.rtp(rtp)}%")
            self.write_table(table)
