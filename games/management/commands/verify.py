from contextlib import suppress
from typing import Any

from django.core.management.base import CommandError, CommandParser

from accounts import money
from games import fairness
from games.lib import figures
from games.lib.commands import FAULTS_FOUND, whole_number
from games.lib.forms import LARGEST_ID
from games.maths import commands
from games.maths.proof import Line, Proof, in_words
from games.rules.errors import NoMultipliers
from games.rules.rounds import MOST_TILES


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
            type=whole_number(0, MOST_TILES - 1),
            help="picks made (default: all that were safe)",
        )
        commands.add_amount(parser, "--bet", "1", "in dollars (default: 1)")

    def handle(self, *, picks: int | None, commitment: str | None, **options: Any) -> None:
        engine, board = commands.read_board(options)
        proof = Proof(options["server_seed"], options["client_seed"], options["round"], board)
        result = proof.result(picks, options["rtp"], options["bet"])
        facts = engine.facts(board, proof.draws)
        is_sealed_seed = commitment in (None, proof.server_seed_hash)
        multiplier = payout = None
        with suppress(NoMultipliers):
            multiplier, payout = figures.multiplier(result.multiplier), money.decimal(result.win)

        if options["format"] == "json":
            seeds = {"server_seed_hash": proof.server_seed_hash, "draws": proof.draws}
            paid = {"picks": len(result.picks), "multiplier": multiplier, "payout": payout}
            self.write_json({**seeds, **facts, **paid})
        elif options["format"] == "csv":
            self.write_csv([_row(line) for line in proof.lines])
        else:
            self._describe(proof, in_words(facts))
            if is_sealed_seed and multiplier:
                how = f"Stopping at pick {len(result.picks)}" if board.has_picks else "The round"
                bet, win = money.exact(result.terms.bet), money.exact(result.win)
                self.stdout.write(f"{how} pays {bet} x {multiplier} = {win}.")
        if not is_sealed_seed:
            raise CommandError("The seed does not match the commitment.", returncode=FAULTS_FOUND)

    def _describe(self, proof: Proof, facts: str) -> None:
        self.stdout.write(f"SHA-256 of the server seed: {proof.server_seed_hash}")
        for message, block in proof.blocks:
            self.stdout.write(f"HMAC of {message}\n  {block}")
        self.write_table([_row(line) for line in proof.playable_lines])
        self.stdout.write(facts)


def _row(line: Line) -> dict[str, object]:
    draw = "" if line.draw is None else line.draw
    return {
        "pick": line.pick,
        "word": line.hex,
        "below": line.below,
        "draw": draw,
        "found": line.found,
    }
