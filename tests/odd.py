"""Values that no form expects."""

from hypothesis import strategies as st

ODD = ["", " ", "\0", "1\0", "-1", "1e9", "NaN", "٣", "²", "１", "1_0", "0x1", "9" * 5000]  # noqa: RUF001
ODD += ["9" * 19, "x" * 300, "💣", "\r\n", "<b>", "'--", "{0}", "%s", "3x3x3", "٣x٣", "\u202e"]

any_text = st.text(
    st.characters(codec="utf-8", exclude_characters="0123456789"), min_size=1, max_size=9
)
odd_text = st.sampled_from(ODD) | any_text
odd_values = odd_text | st.lists(odd_text | st.just("1"), min_size=2, max_size=3)


def odd_changes(names, *more):
    """Each odd value once, dealt round the fields. Every third has the next field made odd too."""
    values = [*ODD, "\x85ß\U000e0001", ["1", "1"], ["", "\0", "1"], *more]
    for turn, value in enumerate(values):
        other = {names[(turn + 1) % len(names)]: values[-turn]} if turn % 3 == 2 else {}
        yield other | {names[turn % len(names)]: value}
