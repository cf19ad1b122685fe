from typing import Any

from django.core.management.base import CommandParser

from games import figures
from games.mines.engine.board import Board
from games.mines.lab import par
from games.mines.maths import commands


class Command(commands.MathsCommand):
    help = "Print a board's PAR sheet: the exact figures of each rung."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        commands.add_board(parser)
        commands.add_amount(parser, "--max-win", "10000", "in dollars (default: 10000)")

    def handle(self, *, grid: str, mines: int, rtp: int, max_win: int, **options: Any) -> None:
        board = Board.parse(grid, mines)
        sheet = par.sheet(board, rtp, max_win)
        if options["format"] == "json":
            return self.write_json(sheet)
        if options["format"] == "csv":
            return self.write_csv(sheet)
        self.stdout.write(f"{board.grid}, mines: {mines}, RTP {figures.rtp(rtp)}%")
        return self.write_table(
            [
                {
                    "Picks": rung.picks,
                    "Survival": figures.chance(rung.survival),
                    "Next safe": figures.percent(rung.next_safe),
                    "Multiplier": row["multiplier"],
                    "RTP": figures.percent(rung.paid_rtp, 4),
                    "Std dev": f"{rung.deviation:,.4f}",
                    "Highest bet": row["highest_bet"],
                }
                for rung, row in zip(par.ladder(board, rtp), sheet, strict=True)
            ]
        )
