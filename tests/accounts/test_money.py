import pytest
from hypothesis import given
from hypothesis import strategies as st

from accounts import money
from games.lib import numbers


@pytest.mark.parametrize(
    ("typed", "cents"),
    [
        *[("1", 100), ("1.5", 150), (".5", 50), (" $1.50 ", 150), ("1,50", 150), ("1,5", 150)],
        *[("2.", 200), ("1.500", 150), ("1,000.00", 100_000), ("1,000,000", 100_000_000)],
        *[("1.000,50", 100_050), ("1 000", 100_000), ("0,500", 50)],
        *[("５", 500), ("＄１．５０", 150)],  # noqa: RUF001
    ],
)
def test_reads_amounts_as_people_type_them(typed, cents):
    assert numbers.amount(typed) == cents * 10_000


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *[("1,000", "ambiguous"), ("0.001", "finer than a cent"), ("-1", "negative")],
        *[("", "Enter"), ("9" * 50, "too many digits"), ("1e-37", "digits"), ("NaN", "digits")],
        *[("٣", "digits"), ("1.2.3", "digits"), (".", "digits"), ("1 0", "digits")],
        *[("0.10.000", "digits"), ("1,0.50", "digits"), ("1_000", "digits"), ("5²", "digits")],
    ],
)
def test_names_the_cause_of_a_bad_amount(typed, cause):
    with pytest.raises(numbers.BadAmount, match=cause):
        numbers.amount(typed)


def test_screens_cut_down_and_never_up():
    assert money.cash(1_099_999) == "$1.09"
    assert money.cash(1_000_000_000) == "$1,000.00"
    assert money.net(-1) == "−$0.01"
    assert money.net(19_999) == "+$0.01"


@pytest.mark.parametrize(
    ("payout", "bet", "shown"),
    [(109_130, 100_000, "$0.1091"), (124_710, 100_000, "$0.12"), (0, 100_000, "$0.00")],
)
def test_a_win_has_four_decimals_only_where_cents_would_hide_the_gain(payout, bet, shown):
    assert money.win(payout, bet) == shown


@given(st.integers(0, 10**15))
def test_whole_cents_survive_writing_and_reading(cents):
    assert numbers.amount(money.decimal(cents * 10_000)) == cents * 10_000
