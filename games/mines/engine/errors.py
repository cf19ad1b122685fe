"""Each way in which the engine says no. The messages are fit to show to a player."""


class MinesError(ValueError):
    pass


class BadBoard(MinesError):
    pass


class BadPickCount(MinesError):
    pass


class BadTerms(MinesError):
    pass


class BetOverMaxWin(MinesError):
    pass


class TileOffBoard(MinesError):
    pass


class TileAlreadyRevealed(MinesError):
    pass


class RoundOver(MinesError):
    pass


class BadDraw(MinesError):
    pass
