import random

import pytest

from games.mines.lab.reader.found import BadTable, Question
from games.mines.lab.tablecheck import check
from tests.games.mines.lab.reader.ladders import ladders, pays, written
from tests.games.mines.lab.reader.test_forms import FORMS


def two_columns(header, row="{},{},{},{}"):
    rungs = [(m, p, pays(m, p, "1"), pays(m, p)) for m in (3, 5) for p in (1, 2, 3)]
    return "\n".join([header, *(row.format(*rung) for rung in rungs)])


def constant(name, rtp):
    return written(ladders(rtp=rtp), name + " = {@}\n", "{m}: [@]")


@pytest.mark.parametrize(
    ("fair", "paid"),
    [("fair multiplier", "after edge"), ("multiplier", "paid"), ("True odds", "Payout")],
)
def test_the_paid_column_is_taken_and_the_other_is_named(fair, paid):
    text = two_columns(f"mines,picks,{fair},{paid}")
    findings = check(text)
    assert (findings.rtp, findings.reading.column) == (9800, paid)
    assert f"Not checked: '{fair}'" in str(findings.reading)
    assert check(text, column=fair.upper()).rtp == 10_000


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (two_columns("mines,picks,fair multiplier,ours"), "ours"),
        (two_columns("mines,picks,payout,payout"), "payout (column 4)"),
        (two_columns("", "{{mines: {}, picks: {}, a: {}, b: {}}},"), "b"),
        (constant("MINES_FAIR", "1") + constant("LIVE", "0.98"), "LIVE"),
        (constant("PAY", "1") + constant("PAY", "0.98"), "PAY at line 4"),
        (f"{{{constant('100', '1')}, {constant('98', '0.98')}}}", "98"),
    ],
)
def test_rivals_get_a_question_that_can_be_answered(text, answer):
    for wrong_answer in ("", "nothing"):
        with pytest.raises(Question) as asked:
            check(text, column=wrong_answer)
        assert asked.value.field == "column"
        assert repr(answer) in str(asked.value)
    findings = check(text, column=answer)
    assert (findings.rtp, findings.wrong) == (9800, [])


def test_a_leading_one_that_could_be_either_gets_a_question():
    text = written(ladders([1], rtp="0.96"), "[@]", "@")
    with pytest.raises(Question, match="'from 0 picks', 'from 1 pick'"):
        check(text, mines=1)
    assert check(text, mines=1, column="from 1 pick").rtp == 9600


def test_a_title_that_reads_like_a_header_is_no_rival():
    text = two_columns("Mines, gems, payouts\nbombs,picks,prize,multiplier")
    assert check(text).reading.column == "multiplier"


def test_unlabelled_rows_that_skip_a_mine_count_get_a_question():
    table = ladders([1, 2, 5])
    with pytest.raises(BadTable, match="Is row 3 for 3 mines, or for the 5 that it fits"):
        check(written(table, "[@]", "[@]"))
    assert not check(written(table, "[\n@]", "// {m} mines\n[@]")).wrong


def test_mines_are_not_given_to_a_table_that_has_its_own():
    with pytest.raises(BadTable, match="its own mines"):
        check(constant("PAY", "0.98"), mines=3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[" * 100_000, "nested more than"),
        ("[" + "1," * 200_000 + "]", "too much code"),
        ("{1: [1.02, 1.07],\n2: [1.07, 1.16, 1.2", "Line 2: a bracket is not closed"),
        ("{1: [1.02, 1.07, 1.2 * edge, 1.17]}", "'1.2 \\* edge' is not a multiplier"),
        ("{1: [1.02, 1.07, 1.11, 1e999999999]}", "is not a multiplier"),
        ("{1: [1.02, 1.07, 1.11, " + "9" * 9000 + "]}", "is not a multiplier"),
        ("[[7.5], [0, 0.5], [0, 0.5]]", "No table"),
        ("Mines\t1\t2\n1\t\n1.02\n1.07?", "'1.07\\?' is not a multiplier"),
        ("BETS = [1, 5, 10]", "No table"),
    ],
    ids=lambda text: text[:20],
)
def test_bad_code_gets_its_reason(text, cause):
    with pytest.raises(BadTable, match=cause):
        check(text)


@pytest.mark.parametrize("form", FORMS)
def test_a_damaged_table_is_read_or_refused_and_never_crashes(form):
    chance = random.Random(form)
    pieces = [*"[]{}(),:=|\"'#-.01\n\t\0٣²", "", "mines", "/*", "5x5", "null", "1e99"]
    for _ in range(25):
        text = written(ladders(), *FORMS[form])
        for _ in range(chance.randint(1, 6)):
            at = chance.randint(0, len(text))
            text = text[:at] + chance.choice(pieces) + text[at + chance.choice([0, 1, 9]) :]
        try:
            assert check(text, mines=chance.choice([None, 3])).cells
        except BadTable as error:
            reason = str(error)
        else:
            continue
        assert "\n" not in reason
