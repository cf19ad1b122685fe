from functools import partial
from typing import Any

from django.core.management.base import CommandParser

from games.lib import figures, wording
from games.lib.commands import bad_input, progress, whole_number
from games.maths import commands
from games.maths.simulation import Report, simulate
from games.rules.rounds import MOST_TILES, NO_MAX_WIN, Terms, hit_rate

# A run of this many draws takes about a second, and so gets a progress bar.
LONG_RUN, LONG_REAL_RUN = 100_000_000, 100_000


class Command(commands.MathsCommand):
    help = "Measure the RTP of one way of playing. Moves no money."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        commands.add_board(parser)
        parser.add_argument(
            "--picks",
            type=whole_number(1, MOST_TILES - 1),
            help="made before cashing out, in a game that has picks",
        )
        parser.add_argument("--rounds", type=whole_number(1, 10**10), default=1_000_000)
        parser.add_argument("--seed", type=whole_number(0, 2**64), help="default: a random one")
        commands.add_amount(parser, "--bet", "1", "in dollars; matters only with --max-win")
        commands.add_amount(parser, "--max-win", None, "in dollars (default: none)")
        parser.add_argument(
            "--real-rules",
            action="store_true",
            help="play each round through the engine, on the HMAC seed stream (slow)",
        )

    def handle(self, *, rounds: int, real_rules: bool, **options: Any) -> None:
        (engine, board), picks = commands.read_board(options), options["picks"] or 0
        if board.has_picks and not picks:
            raise bad_input(f"--picks: {engine.label} needs it, such as 3.")
        max_win = NO_MAX_WIN if options["max_win"] is None else options["max_win"]
        terms = Terms(board, options["rtp"], options["bet"], max_win)
        draws = rounds * (picks or len(board.ranges))
        is_long = draws >= (LONG_REAL_RUN if real_rules else LONG_RUN)
        with progress("Simulating", rounds, is_long) as show:
            run = partial(simulate, engine.play_many, real_rules=real_rules, on_progress=show)
            report = run(terms, picks, rounds, options["seed"])

        summary = {
            "rounds": report.rounds,
            "picks": report.picks,
            "seed": report.seed,
            "rtp": report.rtp,
            "rtp_low": report.interval[0],
            "rtp_high": report.interval[1],
            "expected_rtp": report.expected_rtp,
            "hit_rate": report.hit_rate,
            "seconds": report.seconds,
            "wins": report.wins,
            "warning": report.warning,
        }
        name, columns = engine.tallied(report.tally)
        if options["format"] == "json":
            self.write_json(summary | {name: list(columns.values())})
        elif options["format"] == "csv":
            self.write_csv([{**summary, **columns}])
        else:
            self._describe(report, picks)

    def _describe(self, report: Report, asked_picks: int) -> None:
        (low, high), chance = report.interval, wording.chance(hit_rate(report.exact))
        say = self.stdout.write
        played = figures.counted(report.rounds, "round")
        say(f"{played} in {report.seconds:.3f} s, from seed {report.seed}")
        say(f"Measured RTP  {report.rtp:.3f}% (95% interval {low:.3f}% to {high:.3f}%)")
        say(f"Exact RTP     {report.expected_rtp:.3f}%")
        say(f"Hit rate      {report.hit_rate:.3%} (exact: {chance})")
        if report.picks < asked_picks:
            say(f"The max win ends a round at pick {report.picks}.")
        self.write_table(
            [
                {"Ending": name, "Rounds": f"{count:,}", "Share": f"{count / report.rounds:.3%}"}
                for name, count in report.tally.items()
            ]
        )
        if report.warning:
            say(report.warning)
