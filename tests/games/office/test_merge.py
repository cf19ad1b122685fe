import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.office.editor.merge import passages


def sides(base, mine, theirs):
    merged = passages(*("\n".join(text) for text in (base, mine, theirs)))
    return tuple("".join("".join(part) for part in parts) for parts in zip(*merged, strict=True))


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "merged"),
    [
        ("abc", "Abc", "aBc", "ABc"),
        ("abc", "bc", "abcd", "bcd"),
        ("abc", "abcm", "abct", "abctm"),
        ("abc", "aXc", "aXC", "aXC"),
        ("abc", "abcx", "abcxy", "abcxy"),
        ("abc", "aBc", "abxc", "aBxc"),
    ],
)
def test_edits_to_different_lines_merge(base, mine, theirs, merged):
    assert sides(base, mine, theirs) == (merged, merged)


def test_edits_to_the_same_lines_keep_both_versions():
    assert sides("abcd", "aMcD", "XaTcd") == ("XaMcD", "XaTcD")
    assert sides("abc", "ac", "aBc") == ("ac", "aBc")
    assert sides("", "M", "T") == ("M", "T")


@given(*[st.text("abcd", max_size=8)] * 2)
def test_one_sides_edit_is_kept_whole(base, edited):
    for mine, theirs in ((base, edited), (edited, base), (edited, edited)):
        assert sides(base, mine, theirs) == (edited, edited)
