from dataclasses import replace
from typing import Any

from django.core.management.base import CommandError, CommandParser

from accounts import money
from games import fairness
from games.lib import figures
from games.lib.commands import FAULTS_FOUND, whole_number
from games.lib.forms import LARGEST_ID
from games.maths import commands
from games.maths.proof import Line, Proof, in_words
from games.maths.verdict import BAD, USUAL_RTP, Verdict
from games.rules import typed
from games.rules.rounds import MOST_TILES


class Command(commands.MathsCommand):
    help = "Work a round out again from its seeds. Exits 1 if the record given does not follow."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        commands.add_board(parser)
        parser.set_defaults(rtp=None)
        parser.add_argument("--server-seed", required=True)
        parser.add_argument("--client-seed", required=True)
        parser.add_argument("--round", required=True, type=whole_number(1, LARGEST_ID))
        parser.add_argument(
            "--commitment",
            type=commands.argument(fairness.read_commitment),
            help="the hash that you noted before Play",
        )
        parser.add_argument(
            "--picks",
            type=whole_number(0, MOST_TILES - 1),
            help="picks made (default: all that were safe)",
        )
        commands.add_amount(parser, "--bet", "1", "in dollars (default: 1)")
        parser.add_argument("--draws", type=commands.argument(typed.draws), help="as recorded")
        parser.add_argument("--payout", type=commands.argument(typed.payout), help="as recorded")

    def handle(self, **options: Any) -> None:
        claimed, options["rtp"] = options["rtp"], options["rtp"] or USUAL_RTP
        engine, board = commands.read_board(options, at_any_rtp=True)
        proof = Proof(options["server_seed"], options["client_seed"], options["round"], board)
        verdict = replace(Verdict.of(proof, options), claimed_rtp=claimed)
        result, facts = verdict.result, engine.facts(board, proof.draws)
        multiplier = payout = rtp = None
        if verdict.win is not None:
            multiplier, payout = figures.multiplier(result.multiplier), money.decimal(result.win)
            rtp = verdict.table_rtp

        if options["format"] == "json":
            seeds = {"server_seed_hash": proof.server_seed_hash, "draws": proof.draws}
            paid = {
                "picks": len(result.picks),
                "multiplier": multiplier,
                "payout": payout,
                "rtp": rtp,
            }
            checks = {name: check.status for name, check in verdict.checks.items()}
            self.write_json({**seeds, **facts, **paid, "verdict": verdict.status, "checks": checks})
        elif options["format"] == "csv":
            self.write_csv([_row(line) for line in proof.lines])
        else:
            self._describe(proof, in_words(facts))
            if multiplier and verdict.checks["hash"].status != BAD:
                how = f"Stopping at pick {len(result.picks)}" if board.has_picks else "The round"
                bet, win = money.exact(result.terms.bet), money.exact(result.win)
                self.stdout.write(f"{how} pays {bet} x {multiplier} = {win}.")
                self.stdout.write(f"That is at an RTP of {rtp}%.")
            self.stdout.write(f"\n{verdict.headline}")
            for name, check in verdict.checks.items():
                label = "RTP" if name == "rtp" else name.capitalize()
                self.stdout.write(f"  {label} ({check.status}): {check.text}")
        if verdict.status == BAD:
            raise CommandError(verdict.headline, returncode=FAULTS_FOUND)

    def _describe(self, proof: Proof, facts: str) -> None:
        self.stdout.write(f"SHA-256 of the server seed: {proof.server_seed_hash}")
        for message, block in proof.blocks:
            self.stdout.write(f"HMAC of {message}\n  {block}")
        self.write_table([_row(line) for line in proof.playable_lines])
        self.stdout.write(facts)


def _row(line: Line) -> dict[str, object]:
    return line._asdict() | {"word": line.hex, "draw": "" if line.draw is None else line.draw}
