import random
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.office.merging import diff
from games.office.merging.text import passages

SHARED = "The player picks a tile, and the multiplier rises with each safe pick."
MINE, THEIRS = SHARED.replace("rises", "climbs"), SHARED.replace("rises", "grows")
SECTION = ["## Bonus", "", "The bonus is a free pick, and the player gets it once."]


def sides(base, mine, theirs, keep_both=True):
    """The lines of the merged text if every clash goes my way, and if every one goes theirs."""
    merged = passages(*("\n".join(text) for text in (base, mine, theirs)), keep_both)
    return (
        [line for passage in merged for line in passage.mine],
        [line for passage in merged for line in passage.theirs],
    )


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "merged"),
    [
        ("abc", "Abc", "aBc", "ABc"),
        ("abc", "bc", "abcd", "bcd"),
        ("abc", "abcm", "abct", "abctm"),
        ("abc", "aXc", "aXC", "aXC"),
        ("abc", "aBc", "abxc", "aBxc"),
    ],
)
def test_edits_to_different_lines_merge(base, mine, theirs, merged):
    assert sides(base, mine, theirs) == (list(merged), list(merged))


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "my_way", "their_way"),
    [
        ("abcd", "aMcD", "XaTcd", "XaMcD", "XaTcD"),
        ("abc", "ac", "aBc", "ac", "aBc"),
        ("", "M", "T", "M", "T"),
        ("abc", "abcx", "abcxy", "abcx", "abcxy"),  # the longer may be the one that was corrected
        ("abc", "aMNc", "aTUc", "aMNc", "aTUc"),  # two rewrites are not shuffled together
    ],
)
def test_edits_to_the_same_lines_keep_both_versions(base, mine, theirs, my_way, their_way):
    assert sides(base, mine, theirs) == (list(my_way), list(their_way))


def test_additions_at_one_spot_clash_if_they_are_alike_or_we_must_ask():
    assert sides(["a"], ["a", MINE], ["a", THEIRS]) == (["a", MINE], ["a", THEIRS])
    assert sides("a", "am", "at", keep_both=False) == (["a", "m"], ["a", "t"])


@pytest.mark.parametrize(
    ("above", "below"),
    [([], ["", *SECTION]), ([], SECTION), ([*SECTION, ""], []), (["New.", ""], ["", *SECTION])],
)
def test_a_section_added_or_removed_beside_a_clash_is_no_part_of_it(above, below):
    def document(*middle):
        return ["# Rules", "", *middle, "", "## End"]

    added = sides(document(SHARED), document(*above, MINE, *below), document(THEIRS))
    assert added == (document(*above, MINE, *below), document(*above, THEIRS, *below))
    removed = sides(document(*above, SHARED, *below), document(MINE), added[1])
    assert removed == (document(MINE), document(THEIRS))


def test_a_paragraph_that_was_split_is_decided_whole():
    halves = SHARED.split(", ")
    assert sides([SHARED], [*halves, *SECTION], [THEIRS]) == (
        [*halves, *SECTION],
        [THEIRS, *SECTION],
    )


@given(*[st.lists(st.sampled_from(["a", "b", "a b", "c", ""]), max_size=9)] * 2)
def test_one_sides_edit_is_kept_whole(base, edited):
    for mine, theirs in ((base, edited), (edited, base), (edited, edited)):
        assert {"\n".join(side) for side in sides(base, mine, theirs)} == {"\n".join(edited)}


@given(*[st.text("ab \n", max_size=30)] * 2)
def test_a_word_diff_holds_both_texts(old, new):
    pieces = list(diff.words(old, new))
    assert "".join(text for tag, text in pieces if tag != "ins") == old
    assert "".join(text for tag, text in pieces if tag != "del") == new


def test_a_line_diff_has_the_changes_with_a_line_of_context():
    html = diff.as_html(diff.lines("\n".join("abcdefghi"), "\n".join("ab<defgHi")))
    assert html.replace("<span>", "").replace("</span>", "").split() == [
        *("b", "<del>c</del><ins>&lt;</ins>", "d", "⋯", "g", "<del>h</del><ins>H</ins>", "i")
    ]


def lines_of_python_run(work):
    count = 0

    def trace(frame, event, argument):
        nonlocal count
        count += 1
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(before)
    return count


@pytest.mark.parametrize(
    "line",
    [
        lambda n, side: f"row {n} {side * (n % 2)}",  # every other line differs
        lambda n, side: str(random.Random(f"{n}{side}").randrange(40)),  # few distinct lines
        lambda n, side: f"| {n} | {n}.{side} | {side} |",  # every figure differs
    ],
)
def test_the_work_of_a_diff_or_a_merge_follows_the_length(line):
    def work(count):
        texts = ["\n".join(line(n, side) for n in range(count)) for side in "123"]
        return lines_of_python_run(lambda: (passages(*texts, True), list(diff.lines(*texts[:2]))))

    assert work(1600) < 10 * work(200)
