"""The rules' errors. One that a player can meet is raised with a `phrase`, to be translated."""


class RuleError(ValueError):
    pass


class BadBoard(RuleError):
    pass


class NotOffered(BadBoard):
    """`choice` names the bad field. `nearest` is an offered set-up with the earlier choices."""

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
    """The board has enough to work out its draws, but has no payout table."""


class RoundOver(RuleError):
    pass


class BadDraw(RuleError):
    pass
