"""How the difference between two versions is marked."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.office.editor import conflicts
from tests.markup import parsed


def marked(old, new):
    html = conflicts.Change("Text", old, new).as_html()
    return html.replace("<span>", "").replace("</span>", "")


def test_the_changed_words_are_marked_with_a_line_of_context():
    assert marked("\n".join("abcdefghi"), "\n".join("ab<defgHi")).split() == [
        *("b", "<del>c</del><ins>&lt;</ins>", "d", "⋯", "g", "<del>h</del><ins>H</ins>", "i")
    ]
    assert marked("a low bet", "a fair bet") == "a <del>low </del><ins>fair </ins>bet\n"


@given(*[st.text("ab \n", max_size=30)] * 2)
def test_what_is_marked_accounts_for_the_whole_difference(old, new):
    soup = parsed(marked(old, new))
    removed, added = ("".join(each.text for each in soup.select(tag)) for tag in ("del", "ins"))
    for letter in "ab":
        assert old.count(letter) - removed.count(letter) + added.count(letter) == new.count(letter)


@pytest.mark.parametrize(("edited", "kept"), [({3}, "2\n"), ({0, 9}, "")])
def test_only_a_change_that_spans_too_many_lines_is_marked_as_a_whole(monkeypatch, edited, kept):
    monkeypatch.setattr(conflicts, "MOST_LINES", 5)
    monkeypatch.setattr(conflicts, "MOST_WORDS", 5)
    old = "\n".join(str(number) for number in range(10))
    html = marked(old, "\n".join("x" if number in edited else str(number) for number in range(10)))
    assert (html.split("<del>")[0], html.count("<del>")) == (kept, 1)
