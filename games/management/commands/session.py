from typing import Any

from django.core.management.base import CommandParser

from accounts import money
from accounts.money import DOLLAR
from games.lib import figures
from games.lib.commands import bad_input, progress
from games.maths import commands
from games.maths.session_lab import formatting
from games.maths.session_lab.forms import LARGEST_AMOUNT, TOO_LARGE, SessionForm
from games.maths.session_lab.summary import REASONS, Summary, simulate
from games.rules.autoplay import MAX_GAMES, Change, Stop

MOST_SESSIONS = 100_000_000
LONG_RUN = 50_000_000  # games that take about a second

CHANGE = f"{', '.join(Change)} (default: keep)"
FLAGS = {
    "bankroll": "in dollars, at the start of each session",
    "bet": "the first, in dollars (default: 1)",
    "games": f"in a session that nothing stops, up to {MAX_GAMES:,}",
    "picks": "made before cashing out, in a game that has picks",
    "on_win": CHANGE,
    "on_win_percent": "for --on-win raise",
    "on_loss": CHANGE,
    "on_loss_percent": "for --on-loss raise",
    "bet_change": "the step of up and down, in dollars (default: 0.10)",
    "stop_on_win": "a net gain, in dollars",
    "stop_on_loss": "a net loss, in dollars",
    "sessions": f"up to {MOST_SESSIONS:,} (default: 100,000)",
    "seed": "default: a random one",
}


class Command(commands.MathsCommand):
    help = "Play many autoplay runs from one bankroll, and say how they end. Moves no money."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        commands.add_board(parser)
        commands.add_limits(parser)
        for name, help in FLAGS.items():
            parser.add_argument(commands.flag(name), help=help)
        parser.set_defaults(bet="1", sessions="100000")

    def handle(self, **options: Any) -> None:
        form = self._read(options)
        session, sessions = form.session, form.cleaned_data["sessions"]
        is_long = sessions * session.plan.games >= LONG_RUN
        with progress("Playing sessions", sessions, is_long) as show:
            summary = simulate(session, sessions, form.cleaned_data["seed"], show)

        if options["format"] == "json":
            fan = [{"games": games, **_dollars(at)} for games, at in summary.fan.items()]
            self.write_json(_figures(summary) | _groups(summary) | {"fan": fan})
        elif options["format"] == "csv":
            groups = _groups(summary).items()
            flat = {f"{name}_{key}": n for name, group in groups for key, n in group.items()}
            self.write_csv([_figures(summary) | flat])
        else:
            self._describe(summary)

    def _read(self, options: dict[str, Any]) -> SessionForm:
        (engine, board), limits = commands.read_board(options), commands.read_limits(options)
        for name, amount in limits._asdict().items():
            if not 0 < amount <= LARGEST_AMOUNT:
                why = TOO_LARGE if amount else "It must be more than zero."
                raise bad_input(f"{commands.flag(name)}: {why}")
        typed = {name: str(options[name]) for name in FLAGS if options[name] is not None}
        if "picks" in typed and not engine.depth:
            raise bad_input(f"--picks: A round of {engine.label} has no picks.")
        form = SessionForm(typed, engine, board, options["rtp"], limits, MOST_SESSIONS)
        for name, reason in form.reasons.items():
            raise bad_input(f"{commands.flag(name)}: {reason}")
        return form

    def _describe(self, summary: Summary) -> None:
        session, say = summary.session, self.stdout.write
        played = figures.counted(summary.sessions, "session")
        say(f"{played} in {summary.seconds:.3f} s, from seed {summary.seed}")
        say(
            f"Up to {figures.counted(session.plan.games, 'game')} on {session.board.name}, "
            f"from {money.cash(session.bankroll)}"
        )
        for heading, rows in formatting.sections(summary).items():
            say(f"\n{heading}")
            for name, figure in rows.items():
                say(f"  {name:<28}{figure:>12}")
        if summary.ranked < summary.sessions:
            say(f"\nPercentiles are of the first {summary.ranked:,} sessions.")


def _figures(summary: Summary) -> dict[str, float]:
    mean = summary.mean
    return {
        "sessions": summary.sessions,
        "seed": summary.seed,
        "finished": float(mean(summary.stops[Stop.FINISHED])),
        "ahead": float(mean(summary.ahead)),
        "mean_net": float(mean(summary.net) / DOLLAR),
        "mean_net_margin": summary.net_margin / DOLLAR,
        "mean_games": float(mean(summary.games)),
        "mean_wagered": float(mean(summary.wagered) / DOLLAR),
        "rtp": float(summary.rtp * 100),
        "rtp_margin": summary.rtp_margin * 100,
        "expected_rtp": float(summary.expected_rtp * 100),
        "ranked_sessions": summary.ranked,
        "seconds": summary.seconds,
    }


def _groups(summary: Summary) -> dict[str, dict[str, float]]:
    stopped = {stop.name.lower(): float(summary.mean(summary.stops[stop])) for stop in REASONS}
    return {
        "stopped": stopped,
        "final_balance": _dollars(summary.final_balance),
        "drawdown": _dollars(summary.drawdown),
    }


def _dollars(percentiles: dict[int, int]) -> dict[str, float]:
    return {f"p{share}": amount / DOLLAR for share, amount in percentiles.items()}
