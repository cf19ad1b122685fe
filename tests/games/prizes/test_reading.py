"""Set-ups as staff type and paste them. Scratch's limits are the prize table's own."""

import csv
import io
import random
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


as_lines = engines.named("scratch").as_lines


def tables(text, rtp=9700, engine="scratch"):
    offer = engines.named(engine).read_offer(as_lines(text).text, rtp)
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


READ = [
    "medium: 0x 11, 1.5x 4, 2x 3, 3x 1, ?x 1",
    "medium:0x 11,1.5x 4,2x 3,3x 1,?x 1",
    "0x 11, 1.5x 4, 2x 3, 3x 1, ?x 1",
    "• medium: 0x 11, 1.5x 4, 2x 3, 3x 1, ?x 1",
    "0\t11\n1.5\t4\n2\t3\n3\t1\n?\t1",
    "medium: 0\t11\r\n1.5\t4\r\n2\t3\r\n3\t1\r\n4.4\t1\r\n",
    "medium: Multiplier\tWeight\n0\t11\n\t\n1,5\t4\n\n2\t3\n3\t1\n4,4\t1",
    "medium\nMultiplier\tWeight\n0\t11\n1.5\t4\n2\t3\n3\t1\n?\t1",
    "Wheel;\n\n0,00;11,00\n1,50;4,00\n;\n2,00;3,00\n3,00;1,00\n4,40;1,00",
    "\ufeffWeight,Prize\n11,0\n4,1.5\n3,2\n1,3\n1,?\n20,Total",
    'Multiplier,Weight\n0,11\n"1,5",4\n2,3\n3,1\n"4,4",1\nTotal,20',
    "No.\tPays\tChance\tSegments\n1\t0x\t55%\t11\n2\t1.5x\t20%\t4\n3\t2x\t15%\t3\n"
    "4\t3x\t5%\t1\n5\t4.4x\t5%\t1\n\t\t100%\t20",
    "| Multiplier | Weight |\n| --- | ---: |\n| 0× | 11 |\n| 1.5× | 4 |\n| 2× | 3 |\n"
    "| 3× | 1 |\n| ? | 1 |",
    "Prize\tWeight\t\t\t\n0\t11\t\tRTP\t97%\n1.5\t4\t\tTotal\t20\n2\t3\n3\t1\n?\t1",
    "Prize\tPays\tWeight\nLose\t0\t11\nLow\t1,5\t4\nBig win\t2\t3\n3rd\t3\t1\nJackpot\t?\t1",
    "Prize weights\nName,Multiplier,Weight\nA 1,0x,11\nB,1.5,4\nC,2,3\nD,3,1\nE,?,1",
    'Name, Pays, Weight\n"Lose","0","11"\nOne, 1.5, 4\nTwo, 2, 3\nThree, 3, 1\nTop, ?, 1',
    "Risk: medium\n;Pays;Count\n;0;11\n;1,5;4\n;2;3\n;3;1\n;?;1\nTotal;;20\nRTP;97%",
    "Multiplier  Weight\n0    11\n1,5  4\n2    3\n3    1\n?    1",
]


@pytest.mark.parametrize("text", READ)
def test_one_table_however_it_is_written(text):
    assert tables(text) == {"medium": MEDIUM}


def test_plain_lines_stay_as_typed_and_nothing_else_is_played():
    text = "Low :  0x 1,?X 1\r\n\r\nhigh: 0x -1, 1.125× many\nSoon"
    assert as_lines(text) == (text, [])
    for paste in READ[2:]:
        with pytest.raises(RuleError, match="Line 1: "):
            engines.named("wheel").read_offer(paste, 9700)


def test_numbered_rows_are_not_weights():
    text = "Segment\tMultiplier\tCount\n1\t0\t11\n2\t1.5\t4\n3\t?\t5"
    assert as_lines(text) == ("medium: 0x 11, 1.5x 4, ?x 5", ["The column “Segment”"])
    assert tables(text, engine="wheel") == {"medium": [(0, 11), (15_000, 4), (26_800, 5)]}


def test_all_that_is_not_used_is_listed():
    text = (
        "Summer wheel\nHigh risk\nName\tPays\tWeight\nLose\t0\t18\nWin\t4\t1\n"
        "Total Jackpot\t?\t1\nTotal\t\t20\nChecked by Ada"
    )
    assert as_lines(text) == (
        "high: 0x 18, 4x 1, ?x 1",
        [
            "Line 1: “Summer wheel”",
            "The column “Name”",
            "Line 7: “Total 20”",
            "Line 8: “Checked by Ada”",
        ],
    )


REFUSED = {
    "medium: 0x 11, 1,5x 4, ?x 5": "cannot mark decimals or thousands",
    "medium: 0x 11; 1.5x 4; ?x 5": "“0x 11; 1.5x 4; ?x 5” is not",
    "medium: 0x 11, 1.5x 4\n2x 3, ?x 1": "Line 2: “2x 3, ?x 1” needs a risk",
    "medium:\n0x: 11\n?x: 5": "Line 2: “0x: 11” is not",
    "Name;Pays;Weight\nLose;0;11\nWin;?;9\nTotal;0,97;20": "may be a total",
    "Risk;Pays;Weight\nlow;0;1\nlow;?;1\nhigh;0;9\nhigh;5;1": "may hold several tables",
    "Name;Pays;Weight\nLose;0;11\nWin;?;4\nTotal 777;7;1": "Line 4: “Total 777;7;1” may be",
    "Multiplier\tLow weight\tHigh weight\n0\t5\t9\n?\t5\t1": "“Low weight”, “High weight” do not",
    "Multiplier\tOdds (1 in)\n0\t2\n?\t2": "Line 1: The columns “Multiplier”, “Odds (1 in)”",
    "Multiplier\tCumulative weight\n0\t2\n?\t4": "“Cumulative weight” do not",
    "Multiplier\tWeight\tWeight\n0\t2\t3\n?\t4\t5": "“Weight”, “Weight” do not",
    "Segment\tMultiplier\n1\t0\n2\t1.5\n3\t?": "“Segment”, “Multiplier” do not",
    "Segments\tMultiplier\n1\t0\n2\t1.5\n3\t0\n4\t?": "Line 2: The first column numbers the rows",
    "1\t2\n2\t5\n3\t?": "Line 1: The first column numbers the rows",
    "Anzahl;Gewinn\n11;1\n4;2": "“Anzahl”, “Gewinn” do not",
    "0\t11\n1.5\t4\n?\t5\n20\t0.97": "Line 4: “20 0.97” has the weight 0.97",
    "0\t11\n1.5\t4\n?\t5\n0.97\t20": "Line 4: “0.97 20” may be a total",
    "Multiplier,Weight\n0,11\n1,5,4\n?,5": "Line 3: “1,5,4” is not",
    "0\t11\nTotal\t11\n?\t5": "Line 2: “Total 11” is not",
    "0\t11\nJackpot\t4\n?\t5": "Line 2: “Jackpot 4” is not",
    "0\t11\n?\t5\nJackpot\t4": "Line 3: “Jackpot 4” is not",
    "0\t1\n?\t1\nWild\n0\t9\n?\t1": "Line 3: “Wild” is not",
    "low: 0x 1, ?x 1\n0\t9\n?\t1": "Line 2: “0 9” needs a risk",
    "0x 9000, 2x 900, 1.000x 1, ?x 99": "Write 1000 or 1.0000",
    "a: 0x 9000, 2x 900, 1.000x 1, ?x 99": "Write 1000 or 1.0000",
    "0\t11\n2\t1,125\n?\t1": "Write 1125 or 1.1250",
    "medium: 0x 11 1.5x 4 2x 3 3x 1 ?x 1": "Line 1: ",
    "medium: 0 11, 1.5 4, 2 3, 3 1, ? 1": "Line 1: ",
    "medium: x0 11, x1.5 4, x2 3, x3 1, x? 1": "Line 1: ",
    "medium 0x 11, 1.5x 4, 2x 3, 3x 1, ?x 1": "Line 1: ",
    "11\t0x\n4\t1.5x\n3\t2x\n1\t3x\n1\t?x": "Line 1: “11 0x” is not",
}


@pytest.mark.parametrize(("text", "cause"), REFUSED.items())
def test_what_could_be_another_table_is_refused_by_its_columns_or_row(text, cause):
    assert cause in refusal(text)


def as_columns(draw, prizes):
    """One of the ways that a spreadsheet writes them, and whether it leaves nothing in doubt."""
    separator, mark = draw.choice("\t\t;,| "), draw.choice(".,")
    group = draw.choice(["", "", "", ".,".replace(mark, ""), " ", "\u00a0", "'"])
    places, unit = draw.choice([None, None, 3, 4]), draw.choice(["", "x", "×"])

    def figure(value, places):
        text = f"{float(value):,.4f}"
        text = text.rstrip("0").rstrip(".") if not places else text[:-1] if places == 3 else text
        return text.translate({ord(","): group, ord("."): mark})

    rows = [
        {
            "Multiplier": ("?" if times is None else figure(times, places)) + unit,
            "Weight": figure(weight, None),
            "Segment": str(number),
            "Name": draw.choice(["Lose", "Total Jackpot", "High", "Top 3", "Sum up"]),
            "Odds (1 in)": str(draw.randint(2, 50)),
        }
        for number, (times, weight) in enumerate(prizes, start=1)
    ]
    total = figure(sum(weight for _, weight in prizes), None)
    label = draw.choice([None, None, "Total", "", figure(Fraction(97, 100), None)])
    rows += [] if label is None else [{"Multiplier": label, "Weight": total}]
    columns, heading = ["Multiplier", "Weight"], draw.random() < 0.7
    columns += draw.sample(["Segment", "Name", "Odds (1 in)"], draw.choice([0, 0, 1, 2]))
    if heading or len(columns) > 2:
        draw.shuffle(columns)
    lines = [columns] * heading + [[row.get(name, "") for name in columns] for row in rows]
    lines.insert(draw.randint(0, len(lines)), [""] * draw.choice([0, len(columns)]))
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows([["Summer wheel"]] * draw.randint(0, 1) + lines)
    *above, (last, weight) = prizes
    figures = [row[name] for row in rows for name in ("Multiplier", "Weight")]
    is_plain = (
        separator in "\t;|"
        and (heading or len(columns) == 2)
        and label in (None, "Total", "")
        and not any(re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}\D?", each) for each in figures)
        and not (last and weight == sum(each for _, each in above))
        and [times for times, _ in prizes[:3]] != [1, 2, 3]
    )
    return out.getvalue(), is_plain


def test_columns_read_back_as_their_table_or_are_refused():
    draw, read = random.Random(1), 0
    for _ in range(3000):
        top, step = draw.choice([5, 2000, 10**6]), draw.choice([1, 1, 10, 1000])
        prizes = [
            (Fraction(draw.randint(0, draw.choice([5, 3000])), step), draw.randint(1, top))
            for _ in range(draw.randint(2, 8))
        ]
        if draw.random() < 0.5:
            prizes[at] = None, prizes[at := draw.randrange(len(prizes))][1]
        text, is_plain = as_columns(draw, prizes)
        try:
            risk, line = as_lines(text).text.split(": ")
        except RuleError:
            assert not is_plain, text
            continue
        items = (item.split("x ") for item in line.split(", "))
        found = [(None if times == "?" else Fraction(times), int(n)) for times, n in items]
        assert (risk, found) == ("medium", prizes), text
        read += 1
    assert read > 1500


@pytest.mark.parametrize("mark", [",", ".", " ", "\u00a0", "'"])
@pytest.mark.parametrize("line", ["{}\t{}\n", "{};{}\n"])
def test_thousands_are_read_where_the_weights_show_their_mark(mark, line):
    def grouped(number):
        return f"{number:,}".replace(",", mark)

    rows = (line.format(grouped(times // 10_000), grouped(weight)) for times, weight in CARD_PRIZES)
    assert tables("medium: " + "".join(rows)) == {"medium": CARD_PRIZES}


def test_pasted_and_typed_tables_stand_together():
    text = "low: 0x 1, ?x 1\n\nhigh:\nPrize\tWeight\n0\t9\n?\t1\nwild:\nPrize\tWeight\n0\t99\n?\t1"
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
        ("0x ?, ?x 1, 2x 1", 2, "Only one figure can be ?", ""),
        ("0x 1, 2x ?", 2, "Only the weight of 0x", ""),
        ("0x -1, 2x 1", 2, "“0x -1” is not a multiplier and a whole weight", ""),
        ("3x 1, -2x 1, ?x 1", 2, "“-2x 1” is not", ""),
        ("0x 55%, ?x 45%", 2, "“0x 55%” is not a multiplier and a whole weight", ""),
        ("\n0\t1\n2\t1.5", 4, "1.5, which is not a whole number", ""),
        ("0x 1, 5x 0, 1.94x 1", 2, "nobody can win", ""),
        ("0x 1, 1.94001x 1", 2, "four decimals, and 1.94001x", ""),
        ("0x 1, 4x 2, ?x 1", 2, "The ? would be below zero", "200.00%"),
        ("0x ?, 0.5x 2", 2, "The weight of 0x would be below zero", "50.00%"),
        ("0x ?", 2, "must pay something", ""),
        (", ".join(["0.97x 1"] * 31), 2, "up to 30 prizes, and this has 31", ""),
        ("0x 1000000000, ?x 1", 2, "up to 1,000,000,000, and these come to 1,000,000,001", "97"),
        ("0x ?, 1,000x 5", 2, "cannot mark decimals or thousands", ""),
        ("0x 11, 2x 1.125, ?x 1", 2, "“2x 1.125” is not", ""),
        ("0x 1, 2x many", 2, "“2x many” is not", ""),
        ("\n0\t1\t5\n2\t1\t5", 3, "“0 1 5” is not", ""),
        ("\n0\t1\n2\t\n?\t1", 4, "“2” is not", ""),
        ("\n0\t1\n\t2\n?\t1", 4, "“2” is not", ""),
        ("\nPrize\tWeight\nLose\t5\n2\t1\n?\t1", 4, "“Lose 5” is not", ""),
        ("", 2, "Write a risk and its prizes", ""),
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
    assert "up to 100 lines" in refusal("\n".join(f"r{n}: ?x 1" for n in range(101)))
    assert "List at least one table" in refusal(" \n")


def returned(prizes):
    paid = sum(Fraction(times, 10_000) * weight for times, weight in prizes)
    return 100 * paid / sum(weight for _, weight in prizes)


@st.composite
def written_tables(draw):
    weights = st.integers(1, draw(st.sampled_from([4, 1000, 10**7])))
    times = st.decimals("0.0001", draw(st.sampled_from([2, 50])), places=4)
    times = times.map(lambda each: f"{each:.4f}")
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
    text = f"{kept[0]}\nhigh: 0x 14, 2x 5, 10x 1\n{kept[1]}"
    [mend] = engines.named("wheel").mends(text, 9400)
    assert mend.label == "Scale the prizes to 94.00%"
    assert mend.text.splitlines() == [kept[0], "high: 0x 14, ?x 5, 9.4x 1", kept[1]]
    assert not engines.named("wheel").mends("\n".join(kept), 9400)
