"""Values that no form expects."""

from hypothesis import strategies as st

odd_text = st.sampled_from(
    [
        *("", " ", "\0", "1\0", "-1", "1e9", "NaN", "٣", "²", "１", "1_0", "0x1", "9" * 5000),  # noqa: RUF001
        *("9" * 19, "x" * 300, "💣", "\r\n", "<b>", "'--", "{0}", "%s", "3x3x3", "٣x٣", "\u202e"),
    ]
) | st.text(st.characters(codec="utf-8", exclude_characters="0123456789"), min_size=1, max_size=9)
odd_values = odd_text | st.lists(odd_text | st.just("1"), min_size=2, max_size=3)
