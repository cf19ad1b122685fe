from collections import Counter
from random import Random

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from games import engines, fairness
from games.display import Grid
from games.rules import rounds
from games.rules.errors import BadBoard
from games.rules.rounds import Terms
from games.scratch import card
from tests.markup import parsed
from tests.player import Player

STARTER = {0: 672450, 1: 150000, 2: 110000, 5: 50000, 10: 15000, 50: 2000, 100: 500, 1000: 50}

multipliers = st.integers(1, 30).map(str) | st.decimals("0.0001", "9999", places=4).map(str)
prizes = st.integers(1, 29).flatmap(
    lambda count: st.lists(
        st.tuples(multipliers, st.integers(1, 2000)), min_size=count, max_size=count
    )
)
tables = prizes.map(lambda pairs: "0x ?, " + ", ".join(f"{a}x {b}" for a, b in pairs))


def faces(soup):
    return [(face.node.text(strip=True), face["class"]) for face in soup.select(".face")]


@settings(max_examples=40)
@given(tables, st.text("abc", min_size=1))
@example("?x 1", "a")
@example("0x 1, ?x 1", "a")
@example("0.5x 1, ?x 1", "a")
@example("0x 3, 2x 1, 0x 1, 2x 1, ?x 1", "a")
@example("0x ?, 1.0001x 100000, 1.0002x 100000, 2x 100000", "a")
@example(", ".join(f"0.{n:02}x 1" for n in range(1, 30)) + ", ?x 1", "a")
def test_each_card_agrees_with_its_result(table, seed):
    engine = engines.named("scratch")
    try:
        (board,) = engine.read_offer(f"medium: {table}", 9700).boards.values()
    except BadBoard:
        assume(False)
    drawn = 0
    for multiplier, weight in board.prizes:
        state = rounds.start(Terms(board, 9700, 10_000, 10**18), lambda below, at=drawn: at)
        drawn += weight
        grid = Grid("scratch", engine.display(state), "over", seed=f"{seed}{drawn}")
        cells = faces(parsed(grid.html))
        shown = [round(float(text[:-1]) * 10_000) for text, _ in cells if text != "blank"]
        threes = {each: count for each, count in Counter(shown).items() if count > 2}
        assert len(cells) == 9
        assert threes == ({multiplier: 3} if multiplier else {})
        assert set(shown) <= {prize.multiplier for prize in board.prizes}
        assert sum("match" in look for _, look in cells) == (3 if multiplier else 0)
        symbols = {(text, name) for text, look in cells for name in look if "cols" in name}
        assert len(symbols) == len({name for _, name in symbols})


@pytest.mark.parametrize(
    "weights",
    [
        STARTER,
        {0: 900, 1: 20, 2: 5, 10: 75},
        {0: 99, 97: 1},
        {0: 700} | dict.fromkeys(range(1, 30), 10),
    ],
    ids=["starter", "a common top prize", "one prize", "thirty"],
)
def test_a_losing_card_never_favours_a_near_miss_of_a_large_prize(weights):
    cards, draw = 6000, Random(1).randrange
    pairs, places = Counter(), Counter()
    for _ in range(cards):
        shown = Counter(card.arrange(weights, 0, draw))
        pairs.update(prize for prize, count in shown.items() if count == 2)
        places.update(shown.keys())

    def at_most(count, expected):
        return count <= expected + 5 * expected**0.5 + 1

    ladder = sorted(weights.keys() - {0})
    assert pairs[ladder[0]] > 0
    for rank, prize in enumerate(ladder):
        assert at_most(pairs[prize], 3 * cards * weights[prize] / sum(weights.values()))
        for smaller in ladder[:rank]:
            assert at_most(pairs[prize], pairs[smaller] * 1.3)
            assert at_most(places[prize], places[smaller])


def test_a_prize_is_as_likely_in_any_cell():
    draw = Random(2).randrange
    cards = [card.arrange(STARTER, 5, draw) for _ in range(3000)]
    for cell in zip(*cards, strict=True):
        assert cell.count(5) == pytest.approx(1000, abs=110)


def test_the_worked_rounds():
    board = engines.named("scratch").board({"risk": "medium"}, 9700)
    assert board.weights == {times * 10_000: weight for times, weight in STARTER.items()}
    terms = Terms(board, 9700, 10_000, 10**18)
    played = [
        rounds.start(terms, fairness.Draws("server seed", "client seed", n)) for n in (1, 2, 3, 4)
    ]
    assert [(state.picks[0].draw, state.multiplier) for state in played] == [
        (746703, 10_000),
        (538626, 0),
        (230961, 0),
        (875691, 20_000),
    ]


def test_a_card_is_the_same_at_each_showing_and_a_like_draw_gets_another(mines, fates):
    player = Player("scratch")
    cards = [faces(player.post("start", bet="1", risk="medium").soup) for _ in range(3)]
    assert len(cards[0]) == 9
    assert cards[0] != cards[1] != cards[2]
    assert faces(player.table().soup) == cards[2]
    assert faces(player.get(player.round.get_absolute_url()).soup) == cards[2]
    assert faces(player.get(f"{player.round.get_absolute_url()}?step=0").soup) == []


@pytest.mark.parametrize(("turbo", "pause"), [("no", "2200"), ("yes", "0")])
def test_a_run_leaves_time_to_open_each_card_and_read_it(mines, turbo, pause):
    player = Player("scratch")
    run = player.post("autoplay", bet="1", risk="medium", games=3, turbo=turbo).run
    assert player.post("autoplay/step", run=run, round=None).one("#autoplay")["data-pause"] == pause
