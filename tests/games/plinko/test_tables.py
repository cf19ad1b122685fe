"""Tables as people publish them, with every slot."""

import random
from fractions import Fraction
from math import comb

import pytest

from games import engines
from games.rules.errors import RuleError

plinko = engines.named("plinko")

HALF = ["1000", "130", "26", "9", "4", "2", "0.2", "0.2"]
HIGH = [*HALF, "0.2", *reversed(HALF)]  # 64,865.2 / 65,536
SLOTS = tuple(int(Fraction(each) * 10_000) for each in HIGH)


def only_board(text, rtp):
    [board] = plinko.read_offer(plinko.as_lines(text).text, rtp).boards.values()
    return board


def pays(board):
    paid = sum(comb(board.rows, slot) * each for slot, each in enumerate(board.multipliers))
    return Fraction(paid, 2**board.rows)


HEADS = ["16 high: ", "16 Rows, High Risk:", "High (16 rows): ", "16\tHigh\t", "high: ", "16,high,"]
ROWS = [
    *(joint.join(HIGH) for joint in (", ", ",", "\t", " ", " | ", ";")),
    *(" ".join(form.format(each) for each in HIGH) for form in ("{}x", "×{}", "{} X,")),
    " ".join(HIGH).replace("1000", "1K"),
    "x, ".join(HIGH).replace("1000", "1,000"),
    "\t".join(HIGH).replace(".", ",").replace("1000", "1.000"),
    f"[{', '.join(HIGH)}]",
    ",".join(f'"{each}"' for each in [*HIGH, "", ""]),
]


@pytest.mark.parametrize("head", [*HEADS, "High risk\n", "high:\n"])
@pytest.mark.parametrize("row", ROWS)
def test_every_way_of_writing_a_row_gives_one_table(head, row):
    board = only_board(head + row, 9898)
    assert (board.rows, board.risk, board.multipliers) == (16, "high", SLOTS)


def test_plain_lines_stay_as_typed_and_titles_are_listed():
    assert plinko.as_lines(plain := "8 Low:5,2,1.2,.9\n\n 9 x: 1.125") == (plain, [])
    assert plinko.as_lines("Summer pegs\n8 low: 5; 2; 1,2; 0,9") == (
        "8 low: 5, 2, 1.2, 0.9",
        ["Line 1: “Summer pegs”"],
    )
    with pytest.raises(RuleError, match="Line 1: Write the rows"):
        plinko.read_offer("12 low: 5; 2; 1,2; 0,9", 9700)


def test_a_row_alone_is_medium_risk():
    assert only_board("x ".join(HIGH), 9898).name == "16 rows, medium risk"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (f"16 high: {' '.join(HIGH)}", r"Line 1: This table pays 98\.976%, and must pay 99\.00%"),
        (f"16 high: {' '.join(HIGH[1:])}", "all 17 slots, not 16"),
        (f"14 high: {' '.join(HIGH)}", "all 15 slots, not 17"),
        ("8 low: 1 1 1 1 -1 1 1 1 1", "“-1” is not a number"),
        ("8 low: 1.5K 1 1 1 1 1 1 1 1.5K", "“1.5K” is not a number"),
        (f"16 high:\n{' '.join(HIGH)}", "Line 1: .* before a colon"),
        ("8 low: 1 1 1 1 0.12345 1 1 1 1", "four decimals"),
        ("0\t1\t2\t3\t4\t5\t6\t7\t8", "Line 1: “0 1 2 3 4 5 6 7 8” numbers the slots"),
        ("Slot 1 2 3 4 5 6 7 8 9\nlow 9 2 1 1 0.5 1 1 2 9", "Line 1: .* numbers the slots"),
        ("8 5.6 2.1 1.1 1 0.5 1 1.1 2.1 5.6", "the same from both ends"),
        ("low,8,5.6,2.1,1.1,1,0.5,1,1.1,2.1,5.6", "the same from both ends"),
        ("8 low: 1.000, 2, 1, 0", "Write 1000 or 1.0000"),
        ("8 low: 1,000; 2; 1; 0", "Write 1000 or 1.0000"),
        ("12 low: 5, 2, 1,2, 0,9", "12 rows take 6 multipliers"),
        ("8 low: 5, 2, 1.2, 0.9\nhigh: soon", "Line 2: Write the rows"),
        ("9;5;3;2;1;;1;2;3;5;9", "“” is not a number"),
        ("8 low: 0 0 0 0 0 0 0 0 0", r"pays 0\.000%"),
    ],
)
def test_a_bad_row_gets_its_reason(line, reason):
    with pytest.raises(RuleError, match=reason):
        only_board(line, 9900)


def test_a_published_table_is_scaled_or_has_its_middle_solved():
    text = f"8 low:5,2,1.2,.9\n16 high: {', '.join(HIGH)}\nnonsense"
    scaled, solved = (mend.text.splitlines() for mend in plinko.mends(text, 9700))
    assert scaled[::2] == solved[::2] == ["8 low:5,2,1.2,.9", "nonsense"]
    assert scaled[1].startswith("16 high: 980, 127, 25.5, 8.82, 3.92, 1.96, 0.2, 0.2, ")
    assert solved[1] == f"16 high: {', '.join(HALF)}"


def test_any_table_scales_to_its_rtp_and_keeps_its_shape():
    draw = random.Random(1)
    for _ in range(200):
        rows, rtp = draw.randint(8, 16), draw.randint(8000, 10_000)
        count = draw.choice([rows + 1, rows // 2])
        typed = [draw.choice([0, 0.3, 1, 2.5, 40]) for _ in range(count - 1)] + [30]
        [scaled, *_] = plinko.mends(f"{rows} any: {', '.join(map(str, typed))}", rtp)
        board = only_board(scaled.text, rtp)
        assert abs(pays(board) - rtp) <= Fraction(1, 2)
        outer = sorted(zip(typed[: rows // 2], board.multipliers, strict=False))
        assert [new for _, new in outer] == sorted(new for _, new in outer)
