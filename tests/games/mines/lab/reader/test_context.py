"""Every result names its grid, and lists the figures that it passed over."""

import json
from io import StringIO

import pytest
from django.core.management import call_command

from games.mines.lab.reader.found import BadTable
from games.mines.lab.tablecheck import check
from tests.games.mines.lab.reader.ladders import ladders, written
from tests.player import Answer

ROWS = ("mines,picks,multiplier\n@", "@", "{m},{p},{x}", "\n", "\n")
SECTIONS = ("@", "## {m} mines\n|Picks|Pays|\n|-|-|\n@", "|{p}|{x}|", "\n\n", "\n")


def on_grid(tiles, form=ROWS):
    return written(ladders(tiles=tiles), *form)


@pytest.mark.parametrize(
    "text",
    [
        f"# Mines 6x6\n{on_grid(36)}",
        f"Payouts for 6 × 6,,\n{on_grid(36)}",
        f"# Mines 6x6\n\nMore room than the 5x5 grid.\n\n{on_grid(36, SECTIONS)}",
        f"// 6x6 board\n{on_grid(36, ('PAY = {@}', '{m}: [@]'))}",
        f"6x6\n{on_grid(36, ('@', *ROWS[1:]))}",
    ],
    ids=["heading", "title", "above sections", "comment", "no header"],
)
def test_the_grid_in_a_title_counts(text):
    findings = check(text)
    assert (findings.rtp, findings.cells, findings.wrong) == (9800, 12, [])
    assert findings.summary.endswith("The grid is 6x6 (in the text).")


def test_each_heading_holds_until_the_next():
    findings = check(f"# 4x4\n{on_grid(16, SECTIONS)}\n\n# 6x6\n{on_grid(36, SECTIONS)}")
    assert (findings.grids, findings.cells, findings.wrong) == (["4x4", "6x6"], 24, [])


@pytest.mark.parametrize("above", ["", "Mines comes in 3x3 or 7x7", "Our icons are all 16x16"])
def test_a_grid_that_was_assumed_says_so(above):
    findings = check(f"{above}\n{on_grid(25)}")
    assert (findings.wrong, findings.summary[-26:]) == ([], "The grid is 5x5 (assumed).")


def test_a_grid_that_is_given_outranks_a_title():
    findings = check(f"# Mines 6x6\n{on_grid(16)}", "4x4")
    assert (findings.wrong, findings.summary[-24:]) == ([], "The grid is 4x4 (given).")


@pytest.mark.parametrize("text", ["30,1,5.82", "1,1,2.00\n1,2,3.00\n1,3,4.00"])
def test_a_refusal_names_the_grid_too(text):
    with pytest.raises(BadTable, match="The grid is 5x5"):
        check(text)


RECORDS = "[{mines: 3, picks: 1, multiplier: 1.13},\n{mines: 3, picks: 2, multiplier: 1.29},\n%s]"


@pytest.mark.parametrize(
    ("text", "unread"),
    [
        ("{3: [1.13, 1.29, -1.48, 1.71]}", [(1, "-1.48")]),
        ("{23: [12.38, -297], 22: [8.25, 99]}", [(1, "-297")]),
        (RECORDS % "{mines: 3, picks: 3, multipler: 1.48}", [(3, "1.48")]),
        (RECORDS % "{mines: 3, picks: 22, multipler: 2277}", [(3, "2277")]),
        (RECORDS % "{mines: 3, pikcs: 3, multiplier: 1.48}", [(3, "1.48")]),
        ("mines,picks,multiplier\n3,0,1.05\n3,1,1.13\nTotal,,2.18", [(2, "1.05"), (4, "2.18")]),
        ("mines;picks;multiplier\n3;1;1,13\n3;2;1,29\nNote: 3 picks pay 1,48", [(4, "1,48")]),
        ("{3: [1.00, 1.13, 1.29, -1, null]} // RTP 99.0%, 2026-01-31, v1.2.3", []),
        ("mines,picks,chance,fair,paid\n3,1,88.0,1.14,1.13\n3,2,77.0,1.30,1.29", []),
        ("mines,picks,multiplier\n3.0,1.0,1.13\n3.0,2.0,1.29", []),
        ("Mines \\ Picks\t1\t2\n3\t\n1.13\n1.29", []),
    ],
)
def test_what_was_passed_over_is_listed(text, unread):
    findings = check(text)
    assert (findings.wrong, list(findings.reading.unread)) == ([], unread)


def test_the_page_and_the_command_both_say_so(client, mines, tmp_path):
    text = "# Mines 5x5\n{3: [1.13, 1.29, -1.48, 1.71]}"
    page = Answer(client.post("/games/mines/odds/check/", {"table": text}))
    assert page.one("#findings .callout")["class"] == ["callout"]
    (path := tmp_path / "table.py").write_text(text)
    call_command("checktable", path, stdout=(out := StringIO()))
    for said in (page.text("#findings"), out.getvalue()):
        assert "The grid is 5x5 (in the text)." in said
        assert "Passed over 1 other figure: -1.48 on line 2." in said
    call_command("checktable", path, "--format=json", stdout=(out := StringIO()))
    found = json.loads(out.getvalue())
    assert (found["grids"], found["passed_over"]) == (["5x5"], [{"line": 2, "text": "-1.48"}])
