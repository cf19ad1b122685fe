"""The words that the field uses for how widely a round's return varies."""

from bisect import bisect_right

LEVELS = ("Low", "Medium", "High", "Very high")
THRESHOLDS = (1, 3, 10)  # the standard deviations, in bets, at which the next level starts


def level(deviation: float) -> str:
    """
    >>> [level(each) for each in (0, 0.99, 1, 2.99, 3, 9.99, 10)]
    ['Low', 'Low', 'Medium', 'Medium', 'High', 'High', 'Very high']
    """
    return LEVELS[bisect_right(THRESHOLDS, deviation)]
