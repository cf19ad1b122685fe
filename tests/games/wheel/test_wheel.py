import gzip
import itertools
import re

import pytest

from games import engines
from games.models import Game
from games.rules import rounds
from games.rules.rounds import NO_MAX_WIN, Terms
from tests.markup import parsed
from tests.player import AnyPlayer, won

MEDIUM = "0x 11, 1.5x 4, 2x 3, 3x 1, 4.4x 1"
FULL = "0x 70, 1.2x 25, 1.5x 12, 2x 6, 3x 4, 5x 2, 34.4x 1"
THIRTY = ", ".join(["0x 60", *(f"{1 + n / 20:g}x 2" for n in range(28)), "5.65x 4"])


def angle(element):
    return float(re.fullmatch(r"rotate\((.+)\)", element["transform"])[1])


def drawn(prizes, draw):
    """The labels clockwise from the pointer, as the picture has them, and the pointer's own."""
    wheel = engines.named("wheel")
    [board] = wheel.offer(f"a: {prizes}", 9700).boards.values()
    state = rounds.start(Terms(board, 9700, 10**6, NO_MAX_WIN), lambda below: draw)
    soup = parsed(wheel.display(state).draw(live=False, imagine=None))
    turn, wedges = angle(soup.select_one(".disc g")), soup.select(".wedges use")
    places = {(angle(each) + turn) * len(wedges) / 360: each.node.parent.text() for each in wedges}
    assert all(abs(place - round(place)) < 0.05 for place in places)
    labels = {round(place) % len(wedges): label for place, label in places.items()}
    return [labels[place] for place in range(len(wedges))], soup.select_one(".marker").text, turn


def units(prizes):
    pairs = (prize.split("x ") for prize in prizes.split(", "))
    return [f"{times}×" for times, weight in pairs for _ in range(int(weight))]


@pytest.mark.parametrize("prizes", [MEDIUM, FULL, "0x 2, 2.79x 1, 0x 2, 2x 2", "0.97x 1"])
def test_each_draw_stops_the_wheel_on_a_segment_of_its_own(prizes):
    turns = set()
    for draw, prize in enumerate(units(prizes)):
        labels, marker, turn = drawn(prizes, draw)
        assert labels[0] == marker == prize
        assert sorted(labels) == sorted(units(prizes))
        turns.add(turn)
    assert len(turns) == len(units(prizes))


@pytest.mark.parametrize("prizes", [MEDIUM, FULL, THIRTY, "0x 5, 1.2x 12, 1.5x 2, 2x 1"])
def test_like_prizes_are_spread_round_it(prizes):
    labels, _, _ = drawn(prizes, 0)
    for prize in set(labels):
        places = [place for place, label in enumerate(labels) if label == prize]
        gaps = [b - a for a, b in itertools.pairwise([*places, places[0] + len(labels)])]
        assert max(gaps) <= 1.5 * len(labels) / len(places) + 1, prize


@pytest.mark.parametrize("prizes", [MEDIUM, FULL, THIRTY])
def test_a_spins_answer_is_under_3_kb(mines, prizes):
    Game.objects.filter(slug="wheel").update(grids=f"medium: {prizes}")
    player = AnyPlayer(Game.objects.get(slug="wheel"))
    for _ in range(12):
        answer = player.finish()
    answer = player.finish(won)
    assert len(gzip.compress(answer.response.content, 6)) < 3000


def test_what_is_said_of_a_spin(mines):
    player = AnyPlayer(Game.objects.get(slug="wheel"))
    answer = player.finish(lambda state: state.multiplier == 15_000)
    assert answer.text("#spoken") == "The wheel stopped on 1.5×. Paid $1.50."
    assert answer.one("#interim")["value"] == "the wheel spins"
    assert answer.text("#ladder") == "4.4× 1/20 3× 1/20 2× 3/20 1.5× 4/20 0× 11/20"
    assert answer.text("#ladder .landed b") == "1.5×"


def test_a_big_win_does_not_outstay_the_next_spins_result(mines):
    player = AnyPlayer(Game.objects.get(slug="wheel"))
    answer = player.finish(lambda state: state.multiplier == 44_000)
    assert answer.one("#big-win")["data-rank"] == "0"
