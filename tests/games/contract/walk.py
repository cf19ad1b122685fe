"""Plays a board's real rules through its legal actions, and holds them to its own `endings`."""

import math
from collections import Counter
from fractions import Fraction
from functools import cache, partial

from games.rules.errors import RuleError
from games.rules.rounds import NO_MAX_WIN, Terms

DOLLAR = 10**6
SMALL = 300_000  # orders of tiles, times sequences of draws
ROUNDING = Fraction(5, 100_000)  # the most that rounding a multiplier can move the RTP


def is_small(board):
    picked, orders = [], 1
    for _ in range(board.depths[-1]):
        tiles = board.open_tiles(picked)
        picked.append(tiles[0])
        orders *= len(tiles)
    return orders * math.prod(board.ranges[: len(picked) or None]) <= SMALL


def check_board(board, rtp):
    """On a small board, tries every order of tiles with every draw, and cashes out at every point.

    A large board has too many. There it follows one order to the end, tries every open tile at
    each step of it, and lets one draw stand for all with the same meaning.
    """
    small = is_small(board)

    @cache
    def draws_below(below):
        """Each draw to try, and how many it stands for."""
        kinds = [value if small else board.meaning(value) for value in range(below)]
        last = {kind: value for value, kind in enumerate(kinds)}
        return [(last[kind], count) for kind, count in Counter(kinds).items()]

    @cache
    def promised(picks):
        endings = list(enumerate(board.endings(picks, rtp)))
        paid = sum(end.chance * end.multiplier for _, end in endings) / 10_000
        assert abs(paid - Fraction(rtp, 10_000)) <= ROUNDING, f"{board} returns {float(paid):%}"
        return {(place, end.multiplier * 100): end.chance for place, end in endings}

    def play(moves, ended):
        """The rounds still open after these moves, and the chances of all that have ended."""
        live, ended = [], ended.copy()
        for move, chance in moves:
            alike = Counter()
            for state, ways, of in every_result(move, draws_below):
                if state.outcome:
                    alike[state.ending, state.win, of] += ways
                else:
                    live.append((state, chance * Fraction(ways, of)))
            for (ending, win, of), ways in alike.items():
                ended[ending, win] += chance * Fraction(ways, of)
        return live, ended

    def walk(tiles, live, ended, go_on):
        paid = ended.copy()
        for state, chance in live:
            cashed = state.cash_out()
            paid[cashed.ending, cashed.win] += chance
        if len(tiles) in board.depths:
            assert dict(paid) == promised(len(tiles)), f"{board} pays otherwise on tiles {tiles}"
        else:
            returned = sum(win * chance for (_, win), chance in paid.items())
            assert returned <= rtp * 100, f"{board} pays for giving up after tiles {tiles}"
        if not (live and go_on):
            return
        open_tiles = live[0][0].open_tiles
        for tile in set(tiles) - set(open_tiles):
            assert is_refused(live[0][0], tile), f"{board} takes tile {tile} twice"
        for tile in open_tiles:
            moves = [(partial(state.pick, tile), chance) for state, chance in live]
            walk([*tiles, tile], *play(moves, ended), small or tile == open_tiles[0])

    dealt = board.deal(Terms(board, rtp, DOLLAR, NO_MAX_WIN))
    walk([], *play([(dealt.begin, 1)], Counter()), go_on=True)


def every_result(move, draws_below):
    """Each state that `move(draw)` can return, with its chance as so many ways of so many."""
    untried = [((), 1, 1)]

    def draw(below):
        nonlocal path, ways, of
        for value in replay:
            return value
        (value, count), *others = draws_below(below)
        untried.extend(((*path, other), ways * n, of * below) for other, n in others)
        path, ways, of = (*path, value), ways * count, of * below
        return value

    while untried:
        path, ways, of = untried.pop()
        replay = iter(path)
        state = move(draw)
        yield state, ways, of


def is_refused(state, tile):
    try:
        state.pick(tile, lambda below: below - 1)
    except RuleError:
        return True
    return False
