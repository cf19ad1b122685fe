from contextlib import nullcontext
from typing import Any

from django.core.management.base import CommandParser

from games import figures
from games.commands import progress, whole_number
from games.mines.engine import rules
from games.mines.engine.board import MAX_SIDE, Board
from games.mines.lab.simulation import Report, simulate
from games.mines.maths import commands

# Reveals that take about a second.
LONG_RUN, LONG_REAL_RUN = 100_000_000, 100_000


class Command(commands.MathsCommand):
    help = "Measure the RTP of picking some tiles and cashing out. Moves no money."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        commands.add_board(parser)
        parser.add_argument("--picks", required=True, type=whole_number(1, MAX_SIDE**2 - 1))
        parser.add_argument("--rounds", type=whole_number(1, 10**10), default=1_000_000)
        parser.add_argument("--seed", type=whole_number(0, 2**64), help="default: a random one")
        commands.add_amount(parser, "--bet", "1", "in dollars; matters only with --max-win")
        commands.add_amount(parser, "--max-win", None, "in dollars (default: none)")
        parser.add_argument(
            "--real-rules",
            action="store_true",
            help="play each round through the engine, on the HMAC seed stream (slow)",
        )

    def handle(self, *, picks: int, rounds: int, real_rules: bool, **options: Any) -> None:
        board = Board.parse(options["grid"], options["mines"])
        max_win = rules.NO_MAX_WIN if options["max_win"] is None else options["max_win"]
        terms = rules.Terms(board, options["rtp"], options["bet"], max_win)
        is_long = rounds * picks >= (LONG_REAL_RUN if real_rules else LONG_RUN)
        with progress("Simulating", rounds) if is_long else nullcontext(None) as show:
            report = simulate(
                terms, picks, rounds, options["seed"], real_rules=real_rules, on_progress=show
            )

        summary = {
            "rounds": report.rounds,
            "picks": report.rung.picks,
            "seed": report.seed,
            "rtp": report.rtp,
            "rtp_low": report.interval[0],
            "rtp_high": report.interval[1],
            "expected_rtp": report.expected_rtp,
            "hit_rate": report.hit_rate,
            "seconds": report.seconds,
            "wins": report.endings[-1],
            "warning": report.warning,
        }
        if options["format"] == "json":
            self.write_json(summary | {"mines_by_pick": report.endings[:-1]})
        elif options["format"] == "csv":
            mines = {f"mines_at_{pick}": n for pick, n in enumerate(report.endings[:-1], start=1)}
            self.write_csv([summary | mines])
        else:
            self._describe(report, picks)

    def _describe(self, report: Report, asked_picks: int) -> None:
        rung, (low, high) = report.rung, report.interval
        say = self.stdout.write
        played = figures.counted(report.rounds, "round")
        say(f"{played} in {report.seconds:.3f} s, from seed {report.seed}")
        say(f"Measured RTP  {report.rtp:.3f}% (95% interval {low:.3f}% to {high:.3f}%)")
        say(f"Exact RTP     {report.expected_rtp:.3f}%")
        say(f"Hit rate      {report.hit_rate:.3%} (exact: {figures.chance(rung.survival)})")
        if rung.picks < asked_picks:
            say(f"The max win ends a round at pick {rung.picks}.")
        names = [f"mine at pick {pick}" for pick in range(1, rung.picks + 1)]
        names.append(f"paid {figures.multiplier(rung.multiplier)}x")
        self.write_table(
            [
                {"Ending": name, "Rounds": f"{count:,}", "Share": f"{count / report.rounds:.3%}"}
                for name, count in zip(names, report.endings, strict=True)
            ]
        )
        if report.warning:
            say(report.warning)
