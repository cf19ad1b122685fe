"""Formats a `Summary` for the page and the terminal."""

from fractions import Fraction

from accounts import money
from games.lib import figures
from games.maths.session_lab.summary import REASONS, Summary
from games.rules.autoplay import Stop
from games.rules.rounds import CENT, round_half_up

RANKS = {
    5: "5th percentile",
    25: "25th percentile",
    50: "Median",
    75: "75th percentile",
    95: "95th percentile",
}


def sections(summary: Summary) -> dict[str, dict[str, str]]:
    """Each heading's figures, by name."""
    mean = summary.mean
    return {
        "How it ends": {
            "Play every game": _share(summary, summary.stops[Stop.FINISHED]),
            "End ahead": _share(summary, summary.ahead),
            "Mean net": money.net(_cents(mean(summary.net))),
            "Its 95% margin": f"±{money.cash(_cents(Fraction(summary.net_margin)))}",
            "Mean games played": figures.fixed(mean(summary.games), 1, grouped=True),
        },
        "Why the others stopped": {
            reason: _share(summary, summary.stops[stop]) for stop, reason in REASONS.items()
        },
        "The edge": {
            "Mean total bet": money.cash(_cents(mean(summary.wagered))),
            "Share paid back": figures.percent(summary.rtp),
            "Its 95% margin": f"±{figures.percent(summary.rtp_margin)}",
            "Exact RTP": figures.percent(summary.expected_rtp),
        },
        "Final balance": _ranked(summary.final_balance),
        "Deepest drawdown": _ranked(summary.drawdown),
    }


def _share(summary: Summary, count: int) -> str:
    """A percentage that is never rounded to 0% or 100%."""
    text = figures.percent(summary.mean(count))
    if 0 < count < summary.sessions:
        return {"0.00%": "<0.01%", "100.00%": ">99.99%"}.get(text, text)
    return text


def _cents(amount: Fraction) -> int:
    return round_half_up(amount / CENT) * CENT


def _ranked(percentiles: dict[int, int]) -> dict[str, str]:
    return {RANKS[share]: money.cash(amount) for share, amount in percentiles.items()}
