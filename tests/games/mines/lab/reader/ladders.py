"""Ladders worked out without the engine, and ways to write them."""

import math
from decimal import ROUND_HALF_UP, Decimal


def pays(mines, picks, rtp="0.98", tiles=25):
    exact = Decimal(rtp) * math.perm(tiles, picks) / math.perm(tiles - mines, picks)
    return str(exact.quantize(Decimal("0.01"), ROUND_HALF_UP))


def ladders(mines=(1, 2, 3), picks=4, **terms):
    return {m: [pays(m, p, **terms) for p in range(1, picks + 1)] for m in mines}


def written(table, whole, row, cell="{x}", between=",\n", within=", "):
    """`whole` has @ for the rows, and `row` has @ for its cells."""

    def cells(m, ladder):
        return within.join(cell.format(m=m, p=p, x=x) for p, x in enumerate(ladder, start=1))

    rows = (row.format(m=m).replace("@", cells(m, ladder)) for m, ladder in table.items())
    return whole.replace("@", between.join(rows))


def rungs(table):
    return {(m, p): x for m, ladder in table.items() for p, x in enumerate(ladder, start=1)}


def found(findings):
    return {(cell.mines, cell.picks): cell.multiplier for cell in findings.reading.cells}
