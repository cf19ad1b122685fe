"""Set-ups as staff type and paste them. Scratch's limits are the prize table's own."""

import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games import engines
from games.rules.errors import RuleError

MEDIUM = [(0, 11), (15_000, 4), (20_000, 3), (30_000, 1), (44_000, 1)]
CARD = "0x ?, 1x 150000, 2x 110000, 5x 50000, 10x 15000, 50x 2000, 100x 500, 1000x 50"
CARD_PRIZES = [(0, 672_450), (10_000, 150_000), (20_000, 110_000), (50_000, 50_000)]
CARD_PRIZES += [(100_000, 15_000), (500_000, 2000), (1_000_000, 500), (10_000_000, 50)]


def tables(text, rtp=9700, engine="scratch"):
    offer = engines.named(engine).read_offer(text, rtp)
    return {risk: list(board.prizes) for (risk,), board in offer.boards.items()}


def refusal(text, rtp=9700, engine="scratch"):
    with pytest.raises(RuleError) as error:
        tables(text, rtp, engine)
    return str(error.value)


@pytest.mark.parametrize(
    ("rtp", "tops", "blanks"),
    [(9700, [20_000, 44_000, 150_000], 672_450), (9400, [14_000, 38_000, 144_000], 704_365)],
)
def test_the_starters_solved_figures(rtp, tops, blanks):
    wheels = tables(engines.named("wheel").starters[0]["grids"], rtp, "wheel")
    assert {risk: prizes[-1] for risk, prizes in wheels.items()} == {
        risk: (top, 1) for risk, top in zip(("low", "medium", "high"), tops, strict=True)
    }
    assert tables(f"medium: {CARD}", rtp)["medium"] == [(0, blanks), *CARD_PRIZES[1:]]


@pytest.mark.parametrize(
    "text",
    [
        "medium: 0x 11, 1.5x 4, 2x 3, 3x 1, ?x 1",
        "Medium : 0x: 11, 1.5× 4, 2X 3, 3 x 1, 4.40x 1,",
        "medium:0x 11,1.5x 4,2x 3,3x 1,?x 1",
        "medium: 0x 11; 1,5x 4; 2x 3; 3x 1; ?x 1",
        "medium: 0x 11, 1,5x 4, 2x 3, 3x 1, 4,4x 1",
        "medium: 0x 11 1.5x 4 2x 3 3x 1 ?x 1",
        "medium: 0 11, 1.5 4, 2 3, 3 1, ? 1",
        "medium: x0 11, x1.5 4, x2 3, x3 1, x? 1",
        "medium: 0x 11, 1.5x 4,\n  2x 3, 3x 1, ?x 1",
        "medium:\n0x: 11\n1.5x: 4\n2x: 3\n3x: 1\n?x: 1",
        "0\t11\n1.5\t4\n2\t3\n3\t1\n?\t1",
        "medium: 0\t11\r\n1.5\t4\r\n2\t3\r\n3\t1\r\n4.4\t1\r\n",
        "medium: Multiplier\tWeight\n0\t11\n\t\n1,5\t4\n\n2\t3\n3\t1\n4,4\t1",
        "medium\nMultiplier\tWeight\n0\t11\n1.5\t4\n2\t3\n3\t1\n?\t1",
        "Wheel;\n\nGewinn;Anzahl\n0,00;11,00\n1,50;4,00\n;\n2,00;3,00\n3,00;1,00\n4,40;1,00",
        "\ufeffWeight,Prize\n11,0\n4,1.5\n3,2\n1,3\n1,?\n20,Total",
        'Multiplier,Weight\n0,11\n"1,5",4\n2,3\n3,1\n"4,4",1\nTotal,20',
        "No.\tPays\tChance\tSegments\n1\t0x\t55%\t11\n2\t1.5x\t20%\t4\n3\t2x\t15%\t3\n"
        "4\t3x\t5%\t1\n5\t4.4x\t5%\t1\n\t\t100%\t20",
        "| Multiplier | Weight |\n| --- | ---: |\n| 0× | 11 |\n| 1.5× | 4 |\n| 2× | 3 |\n"
        "| 3× | 1 |\n| ? | 1 |",
        "Prize\tWeight\n0\t11\t\tRTP\t97%\n1.5\t4\t\tTotal\t20\n2\t3\n3\t1\n?\t1",
        "medium: 0x 11, 1.5x 4, 2x 3, 3x 1, ?x 1, total 20",
        "medium 0x 11, 1.5x 4, 2x 3, 3x 1, ?x 1",
        "11\t0x\n4\t1.5x\n3\t2x\n1\t3x\n1\t?x",
        "Prize\tPays\tWeight\nLose\t0\t11\nLow\t1,5\t4\nBig win\t2\t3\n3rd\t3\t1\nJackpot\t?\t1",
        "Prize weights\nName,Multiplier,Weight\nA 1,0x,11\nB,1.5,4\nC,2,3\nD,3,1\nE,?,1",
        "Multiplier  Weight\n0    11\n1,5  4\n2    3\n3    1\n?    1",
    ],
)
def test_one_table_however_it_is_written(text):
    assert tables(text) == {"medium": MEDIUM}


@pytest.mark.parametrize("mark", [",", ".", " ", "\u00a0", "'"])
@pytest.mark.parametrize("line", ["{}x {}, ", "{}\t{}\n", "{};{}\n"])
def test_thousands_are_read_where_the_weights_show_their_mark(mark, line):
    def grouped(number):
        return f"{number:,}".replace(",", mark)

    rows = (line.format(grouped(times // 10_000), grouped(weight)) for times, weight in CARD_PRIZES)
    assert tables("medium: " + "".join(rows)) == {"medium": CARD_PRIZES}


def test_pasted_and_typed_tables_stand_together():
    text = "low: 0x 1, ?x 1\n\nhigh:\nPrize\tWeight\n0\t9\n?\t1\nwild\nPrize\tWeight\n0\t99\n?\t1"
    assert tables(text) == {
        "low": [(0, 1), (19_400, 1)],
        "high": [(0, 9), (97_000, 1)],
        "wild": [(0, 99), (970_000, 1)],
    }


@pytest.mark.parametrize(
    ("prizes", "line", "cause", "pays"),
    [
        ("0x 1, 2x 1", 2, "must pay 97.00% to within 0.005 points", "pays 100.00%"),
        ("0x 1, 1.9402x 1", 2, "must pay 97.00%", "pays 97.01%"),
        ("0x ?, 2x 1", 2, "No whole weight of 0x", "pays 100.00%"),
        ("0x ?, ?x 1, 2x 1", 2, "Only one figure can be ?", "100.00%"),
        ("0x 1, 2x ?", 2, "Only the weight of 0x", ""),
        ("0x -1, 2x 1", 2, "A weight cannot be negative, as -1 is", "200.00%"),
        ("3x 1, -2x 1, ?x 1", 2, "A multiplier cannot be negative", "100.00%"),
        ("0x 55%, ?x 45%", 2, "“55%” is a percentage", ""),
        ("\n0\t1\n2\t1.5", 4, "1.5 is not. Multiply every weight by 2", "120.00%"),
        ("0x 1, 5x 0, 1.94x 1", 2, "nobody can win", "97.00%"),
        ("0x 1, 1.94001x 1", 2, "four decimals", "97.0005%"),
        ("\n0\t1\n4\t2\n?\t1", 5, "The ? would be below zero", "200.00%"),
        ("0x ?, 0.5x 2", 2, "The weight of 0x would be below zero", "50.00%"),
        ("0x ?", 2, "must pay something", ""),
        (", ".join(["0.97x 1"] * 31), 2, "up to 30 prizes, and this has 31", "97.00%"),
        ("0x 1000000000, ?x 1", 2, "up to 1,000,000,000, and these come to 1,000,000,001", "97"),
        ("0x ?, 1,000x 5", 2, "thousands or for decimals", ""),
        ("0x 11, 2x 1.125, ?x 1", 2, "thousands or for decimals", ""),
        ("0x 1, 2x many", 2, "“many” is not a number", ""),
        ("\n0\t1\t5\n2\t1\t5", 3, "is not a multiplier and its weight", ""),
        ("\n0\t1\n2\t\n?\t1", 4, "is not a multiplier and its weight", ""),
        ("\n0\t1\n\t2\n?\t1", 4, "is not a multiplier and its weight", ""),
        ("\nPrize\tWeight\nLose\t5\n2\t1\n?\t1", 4, "“Lose” is not a number", ""),
        ("", 2, "List the prizes", ""),
        ("0x 1, " * 400, 2, "up to 2,000 characters", ""),
        ("0x 1, ?x 1\nlow: 0x 1, ?x 1", 3, "low is listed twice", ""),
        ("0x 1, ?x 1\nvery high: 0x 1, ?x 1", 3, "A risk is one word", ""),
    ],
)
def test_a_refusal_has_its_line_its_cause_and_what_the_table_would_pay(prizes, line, cause, pays):
    reason = refusal(f"low: 0x 1, ?x 1\nhigh: {prizes}")
    assert reason.startswith(f"Line {line}: ")
    assert (cause in reason, pays in reason) == (True, True), reason


def test_the_limits_themselves_are_allowed():
    assert len(tables("a: " + ", ".join(["0.97x 1"] * 30))["a"]) == 30
    assert tables("a: 0x 999999999, ?x 1")["a"][1] == (970_000_000 * 10_000, 1)
    assert tables("a: 0x 1, 1.9401x 1")  # 97.005%
    assert tables("a: 0x ?, 0.97x 3") == {"a": [(9700, 3)]}
    assert tables("a: 0x 119, ?x 1", engine="wheel")
    assert refusal("a: 0x 120, ?x 1", engine="wheel") == (
        "Line 1: A wheel has up to 120 segments, one for each unit of weight, and this has 121. "
        "The table would pay 97.00%."
    )
    assert "up to 100 tables" in refusal("\n".join(f"r{n}: ?x 1" for n in range(101)))
    assert "List at least one table" in refusal(" \n")


def returned(prizes):
    paid = sum(Fraction(times, 10_000) * weight for times, weight in prizes)
    return 100 * paid / sum(weight for _, weight in prizes)


@st.composite
def written_tables(draw):
    weights = st.integers(1, draw(st.sampled_from([4, 1000, 10**7])))
    times = st.decimals("0.0001", draw(st.sampled_from([2, 50])), places=4)
    prizes = draw(st.lists(st.tuples(times, weights), min_size=1, max_size=28))
    rest = draw(st.sampled_from(["0x ?", "0x {0}, ?x {1}", "?x {1}", "0x {0}"]))
    rest = rest.format(draw(weights) * 20, draw(weights))
    return "a: " + ", ".join([*(f"{times}x {weight}" for times, weight in prizes), rest])


@settings(max_examples=300, derandomize=True)
@given(written_tables(), st.integers(8000, 10_000))
def test_every_table_pays_its_rtp_as_accepted_or_once_it_is_scaled(text, rtp):
    mends = engines.named("scratch").mends(text, rtp)
    try:
        prizes = tables(text, rtp)["a"]
    except RuleError as error:
        if "can add up to" in str(error):
            return
        [mend] = mends
        prizes = tables(mend.text, rtp)["a"]
    else:
        assert not mends
    assert abs(returned(prizes) - Fraction(rtp, 100)) <= Fraction(5, 1000)


@settings(max_examples=300, derandomize=True)
@given(st.lists(st.sampled_from([*'0159x×?.,;:|"-\t\n \0', "a:", "Weight", "9" * 70])).map("".join))
def test_any_text_is_read_or_refused_in_words(text):
    try:
        paid = [returned(each) for each in tables(text).values()]
    except RuleError:
        assert re.match(r"Line \d+: |List at least one", refusal(text))
    else:
        assert paid == pytest.approx([97] * len(paid), abs=0.005)
    assert len(engines.named("scratch").mends(text, 9700)) <= 1


def test_scaling_rewrites_only_the_tables_that_miss():
    kept = ["low:  0x 1,  ?x 1", "odd: 0x -1, 2x 1"]
    text = f"{kept[0]}\nhigh:\nPrize\tWeight\n0\t14\n2\t5\n10\t1\n{kept[1]}"
    [mend] = engines.named("wheel").mends(text, 9400)
    assert mend.label == "Scale the prizes to 94.00%"
    assert mend.text.splitlines() == [kept[0], "high: 0x 14, ?x 5, 9.4x 1", kept[1]]
    assert not engines.named("wheel").mends("\n".join(kept), 9400)
