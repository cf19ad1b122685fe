"""Judges the prizes as they were written, and works out the figure that was left as ?."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction

from games.lib import figures
from games.prizes.reading import BadLine, Written
from games.prizes.rules import MOST_PRIZES, TOP_MULTIPLIER, Prize
from games.rules.errors import BadBoard
from games.rules.rounds import FULL_RTP, ONE_TIMES, meets_rtp, round_half_up


class BelowZero(BadLine):
    pass


def solve(written: Sequence[Written], rtp: int) -> tuple[Prize, ...]:
    _check_figures(written)
    target = Fraction(rtp, FULL_RTP) * ONE_TIMES
    known = [Prize(int((times or 0) * ONE_TIMES), int(weight or 0)) for _, times, weight in written]
    paid = sum(multiplier * weight for multiplier, weight in known)
    total = sum(prize.weight for prize in known)
    for place, (line, times, weight) in enumerate(written):
        if times is None:
            multiplier = (target * total - paid) / known[place].weight
            if multiplier < 0:
                raise BelowZero(
                    f"The ? would be below zero at {figures.rtp(rtp)}%. "
                    f"Even as 0x, the table would pay {_percent(share(known))}.",
                    line,
                )
            known[place] = known[place]._replace(multiplier=round_half_up(multiplier))
        elif weight is None:
            if not paid:
                raise BadLine("At least one prize must pay something.", line)
            if (blanks := round_half_up(paid / target - total)) < 0:
                raise BelowZero(
                    f"The weight of 0x would be below zero at {figures.rtp(rtp)}%. "
                    f"Even with none, the table would pay only {_percent(share(known))}.",
                    line,
                )
            known[place] = Prize(0, blanks)
    return tuple(prize for prize in known if prize.weight)


def share(prizes: Iterable[Prize]) -> Fraction:
    """Of each bet, what these prizes return."""
    paid, weights = zip(*((times * weight, weight) for times, weight in prizes), strict=True)
    return Fraction(sum(paid), sum(weights) * ONE_TIMES)


def pays(prizes: Iterable[Prize], rtp: int) -> bool:
    return meets_rtp(share(prizes), rtp)


def check_return(prizes: Sequence[Prize], rtp: int, written: Sequence[Written] = ()) -> None:
    if not pays(prizes, rtp):
        advice = "Write one multiplier as ?x, and it is solved exactly."
        if any(each.weight is None for each in written):
            advice = (
                "No whole weight of 0x comes closer. Give it one, and write a multiplier as ?x."
            )
        raise BadBoard(
            f"This table pays {_percent(share(prizes))}, and must pay {figures.rtp(rtp)}% to "
            f"within 0.005 points. {advice}"
        )


def would_pay(prizes: Sequence[Prize]) -> str:
    return f"The table would pay {_percent(share(prizes))}."


def _check_figures(written: Sequence[Written]) -> None:
    unknowns = 0
    for count, (line, times, weight) in enumerate(written, start=1):
        unknowns += (times is None) + (weight is None)
        if count > MOST_PRIZES:
            fault = f"A table can have up to {MOST_PRIZES} prizes, and this has {len(written):,}."
        elif unknowns > 1:
            fault = "Only one figure can be ?, and this table has more."
        else:
            fault = _multiplier_fault(times) or _weight_fault(times, weight, written)
        if fault:
            raise BadLine(f"{fault} {_as_written(written)}".strip(), line)


def _multiplier_fault(times: Fraction | None) -> str:
    if times is None:
        return ""
    if times < 0:
        return f"A multiplier cannot be negative, as {_plain(times)}x is."
    if times * ONE_TIMES > TOP_MULTIPLIER:
        return f"A multiplier can be up to {TOP_MULTIPLIER // ONE_TIMES:,}x."
    if (times * ONE_TIMES).denominator > 1:
        return f"A multiplier can have up to four decimals, and {_plain(times)}x has more."
    return ""


def _weight_fault(times: Fraction | None, weight: Fraction | None, table: Sequence[Written]) -> str:
    if weight is None:
        return "Only the weight of 0x can be ?. Or write a multiplier as ?x." if times else ""
    if weight < 0:
        return f"A weight cannot be negative, as {_plain(weight)} is."
    if not weight:
        return "A weight of 0 is a prize that nobody can win. Leave it out."
    if weight.denominator > 1:
        factor = math.lcm(*(each.weight.denominator for each in table if each.weight))
        return (
            f"A weight is a whole number, and {_plain(weight)} is not. "
            f"Multiply every weight by {factor:,} to keep the same chances."
        )
    return ""


def _as_written(written: Sequence[Written]) -> str:
    """What a faulty table would pay, if its weights give chances at all."""
    typed = [figure for _, *pair in written for figure in pair]
    as_zero = ["?"] * (None in typed) + ["negatives"] * any((f or 0) < 0 for f in typed)
    pairs = [(max(times or 0, 0), max(weight or 0, 0)) for _, times, weight in written]
    if not (total := sum(weight for _, weight in pairs)):
        return ""
    paid = Fraction(sum(times * weight for times, weight in pairs), total)
    how = f"Counting {' and '.join(as_zero)} as 0" if as_zero else "As written"
    return f"{how}, it would pay {_percent(paid)}."


def _percent(value: Fraction) -> str:
    """
    >>> _percent(Fraction(97, 100)), _percent(Fraction(970_051, 10**6))
    ('97.00%', '97.0051%')
    """
    return figures.percent(value, 2 if (value * FULL_RTP).denominator == 1 else 4)


def _plain(value: Fraction) -> str:
    return figures.fixed(value, 24).rstrip("0").rstrip(".")
