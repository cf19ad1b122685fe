"""Rewrites a set-up that misses the RTP, with its multipliers scaled to fit it."""

from collections.abc import Sequence
from fractions import Fraction

from games.prizes import reading, solving
from games.prizes.reading import Written
from games.prizes.rules import Prize
from games.rules.rounds import FULL_RTP, ONE_TIMES, meets_rtp, round_half_up

HUNDREDTH = ONE_TIMES // 100


def scale(line: str, rtp: int) -> str:
    """
    >>> scale("low: 0x 5, 1.5x 4, 4x 1", 9400)
    'low: 0x 5, ?x 4, 3.76x 1'
    """
    risk, written = reading.line(line)
    prizes = _misfit(written, rtp)
    return f"{risk}: {_scaled(prizes, rtp)}" if prizes else line


def _misfit(written: Sequence[Written], rtp: int) -> Sequence[Prize]:
    """The prizes to scale; none if they pay the RTP already."""
    try:
        prizes = solving.solve(written, rtp)
    except solving.BelowZero:
        # A ? that cannot be solved stands for the least prize, or for no blanks at all.
        least = min(each.multiplier for each in written if each.multiplier)
        return [
            Prize(int((least if times is None else times) * ONE_TIMES), weight)
            for times, weight in written
            if weight
        ]
    return prizes if (share := solving.share(prizes)) and not meets_rtp(share, rtp) else ()


def _scaled(prizes: Sequence[Prize], rtp: int) -> str:
    """To two decimals. The prize that returns most becomes the ?, and takes up the rounding."""
    factor = Fraction(rtp, FULL_RTP) / solving.share(prizes)
    written = []
    for multiplier, weight in prizes:
        unit = HUNDREDTH if multiplier * factor >= 10 * HUNDREDTH else 1
        written.append(str(Prize(round_half_up(multiplier * factor / unit) * unit, weight)))
    most = max(prizes, key=lambda prize: prize.multiplier * prize.weight)
    written[prizes.index(most)] = f"?x {most.weight}"
    return ", ".join(written)
