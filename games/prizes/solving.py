"""Judges the prizes as they were written, and works out the figure that was left as ?."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from games.lib import figures
from games.prizes.reading import Written
from games.prizes.rules import MOST_PRIZES, TOP_MULTIPLIER, Prize
from games.rules.errors import BadBoard
from games.rules.rounds import FULL_RTP, ONE_TIMES, meets_rtp, round_half_up


class BelowZero(BadBoard):
    pass


def solve(written: Sequence[Written], rtp: int) -> tuple[Prize, ...]:
    _check_figures(written)
    target = Fraction(rtp, FULL_RTP) * ONE_TIMES
    known = [Prize(int((times or 0) * ONE_TIMES), weight or 0) for times, weight in written]
    paid = sum(multiplier * weight for multiplier, weight in known)
    total = sum(prize.weight for prize in known)
    for place, (times, weight) in enumerate(written):
        if times is None:
            multiplier = (target * total - paid) / known[place].weight
            if multiplier < 0:
                raise BelowZero(
                    f"The ? would be below zero at {figures.rtp(rtp)}%. "
                    f"Even as 0x, the table would pay {percent(known)}."
                )
            known[place] = known[place]._replace(multiplier=round_half_up(multiplier))
        elif weight is None:
            if not paid:
                raise BadBoard("At least one prize must pay something.")
            if (blanks := round_half_up(paid / target - total)) < 0:
                raise BelowZero(
                    f"The weight of 0x would be below zero at {figures.rtp(rtp)}%. "
                    f"Even with none, the table would pay only {percent(known)}."
                )
            known[place] = Prize(0, blanks)
    return tuple(prize for prize in known if prize.weight)


def share(prizes: Iterable[Prize]) -> Fraction:
    """Of each bet, what these prizes return."""
    paid, weights = zip(*((times * weight, weight) for times, weight in prizes), strict=True)
    return Fraction(sum(paid), sum(weights) * ONE_TIMES)


def check_return(prizes: Sequence[Prize], rtp: int, written: Sequence[Written] = ()) -> None:
    if not meets_rtp(share(prizes), rtp):
        advice = "Write one multiplier as ?x, and it is solved exactly."
        if any(each.weight is None for each in written):
            advice = (
                "No whole weight of 0x comes closer. Give it one, and write a multiplier as ?x."
            )
        raise BadBoard(
            f"This table pays {percent(prizes)}, and must pay {figures.rtp(rtp)}% to "
            f"within 0.005 points. {advice}"
        )


def _check_figures(written: Sequence[Written]) -> None:
    if len(written) > MOST_PRIZES:
        raise BadBoard(
            f"A table can have up to {MOST_PRIZES} prizes, and this has {len(written):,}."
        )
    if sum(figure is None for prize in written for figure in prize) > 1:
        raise BadBoard("Only one figure can be ?, and this table has more.")
    for times, weight in written:
        if times and times * ONE_TIMES > TOP_MULTIPLIER:
            raise BadBoard(f"A multiplier can be up to {TOP_MULTIPLIER // ONE_TIMES:,}x.")
        if times and (times * ONE_TIMES).denominator > 1:
            typed = figures.fixed(times, 9).rstrip("0")
            raise BadBoard(f"A multiplier can have up to four decimals, and {typed}x has more.")
        if times and weight is None:
            raise BadBoard("Only the weight of 0x can be ?. Or write a multiplier as ?x.")
        if weight == 0:
            raise BadBoard("A weight of 0 is a prize that nobody can win. Leave it out.")


def percent(prizes: Iterable[Prize]) -> str:
    """What they return, with four decimals if two would hide a miss."""
    value = share(prizes)
    return figures.percent(value, 2 if (value * FULL_RTP).denominator == 1 else 4)
