from typing import Any

from django.core.management.base import CommandError, CommandParser

from accounts import money
from games import fairness, figures
from games.commands import FAULTS_FOUND, whole_number
from games.forms import LARGEST_ID
from games.mines.engine.board import MAX_SIDE, Board
from games.mines.engine.rules import State
from games.mines.lab.verification import Line, Proof
from games.mines.maths import commands


class Command(commands.MathsCommand):
    help = "Work a round out again from its seeds."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        commands.add_board(parser)
        parser.add_argument("--server-seed", required=True)
        parser.add_argument("--client-seed", required=True)
        parser.add_argument("--round", required=True, type=whole_number(1, LARGEST_ID))
        parser.add_argument(
            "--commitment",
            type=commands.argument(fairness.read_commitment),
            help="the hash shown before Play; exit 1 if it differs",
        )
        parser.add_argument(
            "--picks",
            type=whole_number(0, MAX_SIDE**2 - 1),
            help="picks made (default: all that were safe)",
        )
        commands.add_amount(parser, "--bet", "1", "in dollars (default: 1)")

    def handle(self, *, picks: int | None, commitment: str | None, **options: Any) -> None:
        board = Board.parse(options["grid"], options["mines"])
        proof = Proof(options["server_seed"], options["client_seed"], options["round"], board)
        result = proof.result(picks, options["rtp"], options["bet"])
        is_sealed_seed = commitment in (None, proof.server_seed_hash)

        if options["format"] == "json":
            self.write_json(
                {
                    "server_seed_hash": proof.server_seed_hash,
                    "draws": proof.draws,
                    "first_mine_pick": proof.first_mine_pick,
                    "picks": len(result.picks),
                    "multiplier": figures.multiplier(result.multiplier),
                    "payout": money.decimal(result.win),
                }
            )
        elif options["format"] == "csv":
            self.write_csv([_row(line) for line in proof.lines])
        else:
            self._describe(proof, result if is_sealed_seed else None)
        if not is_sealed_seed:
            raise CommandError("The seed does not match the commitment.", returncode=FAULTS_FOUND)

    def _describe(self, proof: Proof, result: State | None) -> None:
        self.stdout.write(f"SHA-256 of the server seed: {proof.server_seed_hash}")
        for message, block in proof.blocks:
            self.stdout.write(f"HMAC of {message}\n  {block}")
        self.write_table([_row(line) for line in proof.playable_lines])
        self.stdout.write(f"The first mine is at pick {proof.first_mine_pick}.")
        if not result:
            return
        self.stdout.write(
            f"Stopping at pick {len(result.picks)} pays {money.exact(result.terms.bet)} x "
            f"{figures.multiplier(result.multiplier)} = {money.exact(result.win)}."
        )


def _row(line: Line) -> dict[str, object]:
    draw = "" if line.draw is None else line.draw
    return {
        "pick": line.pick,
        "word": line.hex,
        "below": line.below,
        "draw": draw,
        "found": line.found,
    }
