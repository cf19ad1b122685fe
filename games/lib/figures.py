"""Formats multipliers, RTPs, chances and counts from exact values."""

from fractions import Fraction

Z95 = 1.959964  # standard deviations either side of the mean, for a 95% band


def fixed(value: Fraction, places: int, *, grouped: bool = False) -> str:
    """Rounded half up.

    >>> fixed(Fraction(109125, 100000), 4)
    '1.0913'
    """
    unit = 10**places
    scaled = (2 * abs(value.numerator) * unit + value.denominator) // (2 * value.denominator)
    whole, rest = divmod(scaled, unit)
    sign = "-" if value < 0 and scaled else ""
    digits = f".{rest:0{places}}" if places else ""
    return f"{sign}{whole:{',' if grouped else ''}}{digits}"


def percent(share: Fraction | float, places: int = 2) -> str:
    return f"{fixed(Fraction(share) * 100, places)}%"


def odds(value: Fraction) -> str:
    """
    >>> odds(Fraction(2, 9)), odds(Fraction(1, 4)), odds(Fraction(2, 4601))
    ('1 in 4.50', '1 in 4', '1 in 2,301')
    """
    one_in = 1 / value
    return f"1 in {fixed(one_in, 2 * (one_in < 1000 and one_in.denominator > 1), grouped=True)}"


def rtp(hundredths: int) -> str:
    """
    >>> rtp(9700)
    '97.00'
    """
    return f"{hundredths // 100}.{hundredths % 100:02}"


def multiplier(ten_thousandths: int) -> str:
    """
    >>> multiplier(10913)
    '1.0913'
    """
    return f"{ten_thousandths // 10_000}.{ten_thousandths % 10_000:04}"


def trimmed(ten_thousandths: int) -> str:
    """A multiplier in full, with no trailing zeros.

    >>> trimmed(0), trimmed(15_000), trimmed(10_000_000)
    ('0', '1.5', '1000')
    """
    return multiplier(ten_thousandths).rstrip("0").rstrip(".")


def times(ten_thousandths: int) -> str:
    """The short form for the table, cut down so that it never promises more than is paid.

    >>> times(12471), times(83395717020000)
    ('1.24×', '8,339,571,702×')
    """
    whole, rest = divmod(ten_thousandths, 10_000)
    return f"{whole:,}×" if whole >= 1000 else f"{whole}.{rest // 100:02}×"


def counted(count: int, noun: str) -> str:
    """
    >>> counted(1, "round"), counted(1000, "round")
    ('1 round', '1,000 rounds')
    """
    return f"{count:,} {noun}{'s' * (count != 1)}"
