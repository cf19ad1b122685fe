"""Each way in which the rules say no. The messages are fit to show to a player."""


class RuleError(ValueError):
    pass


class BadBoard(RuleError):
    pass


class NotOffered(BadBoard):
    """`choice` names the field at fault, and `nearest` is the set-up that those before it give."""

    def __init__(self, reason: str, choice: str, nearest: tuple[object, ...]) -> None:
        super().__init__(reason)
        self.choice, self.nearest = choice, nearest


class BadPickCount(RuleError):
    pass


class BadTerms(RuleError):
    pass


class BetOverMaxWin(RuleError):
    pass


class TileOffBoard(RuleError):
    pass


class TileAlreadyRevealed(RuleError):
    pass


class TileOutOfTurn(RuleError):
    pass


class NoMultipliers(RuleError):
    """The board was described well enough to follow its draws, but not to pay them."""


class RoundOver(RuleError):
    pass


class BadDraw(RuleError):
    pass
