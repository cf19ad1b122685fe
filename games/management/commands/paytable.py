from typing import Any

from django.core.management.base import CommandParser

from games.lib import figures
from games.maths import commands


class Command(commands.MathsCommand):
    help = "Print a board's PAR sheet: the exact figures of each prize."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        commands.add_board(parser)
        commands.add_limits(parser)

    def handle(self, **options: Any) -> None:
        engine, board = commands.read_board(options)
        rtp, limits = options["rtp"], commands.read_limits(options)
        if options["format"] == "json":
            self.write_json(engine.par_sheet(board, rtp, limits))
        elif options["format"] == "csv":
            self.write_csv(engine.par_sheet(board, rtp, limits))
        else:
            self.stdout.write(f"{board.name}, RTP {figures.rtp(rtp)}%")
            self.write_table(engine.par_table(board, rtp, limits))
