"""A line of prizes as staff write it: read, solved for its ?, and scaled if it misses the RTP."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from games.lib import figures
from games.prizes.rules import MOST_PRIZES, TOP_MULTIPLIER, Prize
from games.rules import pasted
from games.rules.errors import BadBoard
from games.rules.rounds import FULL_RTP, ONE_TIMES, meets_rtp, round_half_up

HUNDREDTH = ONE_TIMES // 100
EXAMPLE = "0x 11, 1.5x 4, 2x 3, 3x 1, ?x 1"
_PRIZE = re.compile(r"(?:\?|([0-9]{0,12}\.[0-9]{1,9}|[0-9]{1,12}))[xX×] +(?:\?|([0-9]{1,12}))")


class Written(NamedTuple):
    multiplier: Fraction | None  # None for ?
    weight: int | None


class BelowZero(BadBoard):
    pass


def read_line(text: str) -> tuple[str, list[Written]]:
    risk, _, rest = text.partition(":")
    if not rest:
        raise BadBoard(f"Write a risk and its prizes, as in {pasted.UNNAMED}: {EXAMPLE}.")
    return risk.strip(), read_prizes(rest)


def read_prizes(text: str) -> list[Written]:
    return [_prize(item.strip()) for item in text.split(",")]


def _prize(item: str) -> Written:
    if not (match := _PRIZE.fullmatch(item)):
        raise BadBoard(
            f"“{item[:30]}” is not a multiplier and a whole weight, such as 1.5x 4000. "
            "A comma parts two prizes, so it cannot mark decimals or thousands."
        )
    pasted.check_multiplier(match[1] or "")
    return Written(Fraction(match[1]) if match[1] else None, int(match[2]) if match[2] else None)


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


def scale(line: str, rtp: int) -> str:
    """
    >>> scale("low: 0x 5, 1.5x 4, 4x 1", 9400)
    'low: 0x 5, ?x 4, 3.76x 1'
    """
    risk, written = read_line(line)
    prizes = _misfit(written, rtp)
    return f"{risk}: {_scaled(prizes, rtp)}" if prizes else line


def _misfit(written: Sequence[Written], rtp: int) -> Sequence[Prize]:
    """The prizes to scale; none if they pay the RTP already."""
    try:
        prizes = solve(written, rtp)
    except BelowZero:
        # A ? that cannot be solved stands for the least prize, or for no blanks at all.
        least = min(each.multiplier for each in written if each.multiplier)
        return [
            Prize(int((least if times is None else times) * ONE_TIMES), weight)
            for times, weight in written
            if weight
        ]
    return prizes if (paid := share(prizes)) and not meets_rtp(paid, rtp) else ()


def _scaled(prizes: Sequence[Prize], rtp: int) -> str:
    """To two decimals. The prize that returns most becomes the ?, and takes up the rounding."""
    factor = Fraction(rtp, FULL_RTP) / share(prizes)
    written = []
    for multiplier, weight in prizes:
        unit = HUNDREDTH if multiplier * factor >= 10 * HUNDREDTH else 1
        written.append(str(Prize(round_half_up(multiplier * factor / unit) * unit, weight)))
    most = max(prizes, key=lambda prize: prize.multiplier * prize.weight)
    written[prizes.index(most)] = f"?x {most.weight}"
    return ", ".join(written)
