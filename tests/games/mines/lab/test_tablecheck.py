import math
from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal

import pytest

from games.mines.lab import spreadsheet, tablecheck
from games.mines.lab.reader.found import BadTable


def table(rtp="0.99", rounding=ROUND_HALF_UP, unit="0.01"):
    return {
        (mines, picks): (
            Decimal(rtp) * math.perm(25, picks) / math.perm(25 - mines, picks)
        ).quantize(Decimal(unit), rounding)
        for mines in range(1, 25)
        for picks in range(1, 26 - mines)
    }


def as_list(cells, header="mines,picks,multiplier", row="{m},{p},{x}"):
    return "\n".join([header, *(row.format(m=m, p=p, x=x) for (m, p), x in cells.items())])


def as_matrix(cells, corner="mines", label="{}", flip=False):
    def at(row, column):
        return str(cells.get((column, row) if flip else (row, column), ""))

    counts = range(1, 25)
    rows = [[str(row), *(at(row, column) for column in counts)] for row in counts]
    return "\n".join(map("\t".join, [[corner, *map(label.format, counts)], *rows]))


def european(text):
    return text.translate(str.maketrans(",.", ".,"))


TYPO = table() | {(3, 5): Decimal("2.10")}
FORMS = {
    "plain": as_list(TYPO).encode(),
    "BOM and CRLF": as_list(TYPO).replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": as_list(TYPO, "mines\tpicks\tmultiplier", "{m}\t{p}\t{x}").encode("utf-16"),
    "UTF-16 with no mark": as_list(TYPO, "💣,💎,x", "{m},{p},{x}").encode("utf-16-be"),
    "a Russian title": f"Таблица выплат\n{as_list(TYPO)}".encode("cp1251"),
    "European, no header": european(as_list(TYPO, "", "{m};{p};{x}")).encode(),
    "a stray NUL": as_list(TYPO, "mines,picks,multi\0plier").encode(),
    "Windows ×": as_list(TYPO, row="{m},{p},×{x}").encode("cp1252"),
    "European": european(as_list(TYPO, "Mines;Picks;Multiplier", "{m};{p};{x:,}")).encode(),
    "thousands": as_list(TYPO, row='{m},{p},"{x:,}x"').encode(),
    "other words": as_list(TYPO, "PAYOUT, Gems, Bombs", "{x}, {p}, {m}").encode(),
    "title and blanks": ("Mines, 5x5\n,,\n\n" + as_list(TYPO) + "\n\n4,22,\nThe end").encode(),
    "exponents": as_list(TYPO, row="{m},{p},{x:E}").encode(),
    "matrix with a total": (as_matrix(TYPO) + "\nTotal\t1.5\t2.5").encode(),
    "a title like a header": (
        "Mines, gems, payouts\n" + as_list(TYPO, "picks,mines,x", "{p},{m},{x}")
    ).encode(),
    "a title with bars": ("Mines | Gems | Payouts\n" + as_list(TYPO) + "\n3,0,1.00").encode(),
    "matrix under a title": ("Mines\tgems\tpayouts\n" + as_matrix(TYPO)).encode(),
    "matrix under a caption": ("\tMines\n" + as_matrix(TYPO, corner="", flip=True)).encode(),
    "no header": as_list(TYPO, header="").encode(),
    "Markdown": as_list(TYPO, "|mines|picks|multiplier|\n|-|-|-|", "| {m} | {p} | {x} |").encode(),
    "matrix": as_matrix(TYPO).encode(),
    "matrix, blank corner": as_matrix(TYPO, corner="").encode(),
    "matrix, corner lost": as_matrix(TYPO, corner="").lstrip().encode(),
    "matrix by picks": as_matrix(TYPO, corner="Gems \\ Bombs", flip=True).encode(),
    "matrix, named columns": as_matrix(TYPO, corner="", label="{} mines", flip=True).encode(),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_findings(form):
    findings = tablecheck.check(spreadsheet.decode(FORMS[form]))
    assert (findings.rtp, findings.cells) == (9900, 300)
    assert [cell[1:] for cell in findings.wrong] == [(3, 5, "2.10", "1.9974")]


@pytest.mark.parametrize(
    ("rtp", "rounding", "unit"),
    [
        ("0.97", ROUND_DOWN, "0.01"),
        ("0.9865", ROUND_HALF_UP, "0.001"),
        ("1", ROUND_DOWN, "0.1"),
        ("0.99", ROUND_HALF_UP, "0.0001"),
    ],
)
def test_the_rtp_is_inferred_with_trailing_zeros_dropped(rtp, rounding, unit):
    cells = {place: f"{x.normalize():f}" for place, x in table(rtp, rounding, unit).items()}
    findings = tablecheck.check(as_list(cells))
    assert (findings.rtp, findings.wrong) == (Decimal(rtp) * 10_000, [])


@pytest.mark.parametrize("style", ["{!r}", "{:.15g}", "{:.8g}"])
def test_a_table_in_significant_figures(style):
    cells = {place: style.format(float(x)) for place, x in table(unit="1e-18").items()}
    findings = tablecheck.check(as_list(cells | {(3, 3): "1.4"}))
    assert (findings.rtp, [cell[1:3] for cell in findings.wrong]) == (9900, [(3, 3)])


def test_wild_typos_do_not_move_the_rtp():
    typos = {(12, 13): "51482970.00", (10, 15): "3.23", (1, 1): "103", (1, 2): "1.8"}
    findings = tablecheck.check(as_list(table() | typos))
    assert findings.rtp == 9900
    assert {(cell.mines, cell.picks) for cell in findings.wrong} == set(typos)


def test_one_unit_off_is_allowed_and_more_is_not():
    findings = tablecheck.check("1,24,24.74\n24,1,24.77\n2,22,99.01", rtp=9900)
    assert [(cell.line, cell.expected) for cell in findings.wrong] == [(2, "24.7500")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "No table"),
        ("mines,picks,multiplier", "no multipliers"),
        ("mines,picks,multiplier\n1,1,1,03", "Line 2 has more cells"),
        ("mines;picks;multiplier\n\n3;22;2,277", "Line 3: in '2,277' the mark"),
        ("mines,picks,multiplier\n1,1,abc", "Line 2: 'abc' is not a multiplier"),
        ("mines,picks,multiplier\n,1,1.03", "Line 2: mines must be a whole number"),
        ("mines,picks,multiplier\n3,23,5", "Line 2 .* from 1 to 22"),
        ("mines,picks,payout,payout\n1,1,1,1", "Line 1: more than one column"),
        ("mines,1,2\n1,1.03,1.08,1.13", "Line 2: '1.13' stands under no column"),
        ("1,1,2.00\n1,2,3.00\n1,3,4.00", "No one RTP"),
        ("mines,picks,multiplier,notes\n3,1,1,13\n3,2,1,29\n3,3,1,48\n3,4,1,71", "No one RTP"),
        ("mines,picks,multiplier,\n3,1,1,13", "Line 2 has more cells"),
        ("mines,picks,probability\n3,1,0.88", "Line 1: name the columns"),
        ("mines,picks,multiplier\n3,1,1.13\nthree,three,9.99", "Line 3: mines must be"),
        (as_list(TYPO) + "\n3;3;1.48", "Line 302"),
    ],
)
def test_a_bad_table_names_the_line_and_the_cause(text, cause):
    with pytest.raises(BadTable, match=cause):
        tablecheck.check(text)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-le"])
def test_a_very_short_file_is_decoded(encoding):
    text = "3,1,×1.13\n3,2,×1.29\n"
    assert spreadsheet.decode(text.encode(encoding)) == text


def test_more_than_a_megabyte_is_refused():
    with pytest.raises(BadTable, match="1 MB"):
        spreadsheet.decode(b"1" * (2**20 + 1))


def test_a_dropped_zero_does_not_widen_the_tolerance():
    [wrong] = tablecheck.check("3,3,1.4", rtp=9900).wrong
    assert (wrong.published, wrong.expected) == ("1.4", "1.4786")
