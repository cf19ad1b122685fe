"""What the table says of a round that has ended."""

import re
from decimal import ROUND_DOWN, Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.display import times
from games.models import Game
from tests.player import AnyPlayer


@given(cents=st.integers(1, 10**6), multiplier=st.integers(0, 10**8))
def test_a_multiplier_gives_its_win_and_never_promises_more(cents, multiplier):
    shown = Decimal(re.sub("[,×]", "", times(multiplier, cents * 10_000)))
    exact = Decimal(multiplier) / 10_000
    assert shown <= exact
    assert (shown * cents).quantize(1, ROUND_DOWN) == (exact * cents).quantize(1, ROUND_DOWN)


@pytest.fixture
def plinko(player):
    """The same guest, at Plinko."""
    plinko = AnyPlayer(Game.objects.get(slug="plinko"))
    plinko.client, plinko.guest = player.client, player.guest
    return plinko


def test_a_multiplier_beside_its_win_on_every_page(player, plinko):
    answer = plinko.finish(lambda state: state.multiplier == 3298, bet="100")
    assert answer.message == "0.3298× pays $32.98"
    shared = player.get(answer.one("[data-share]")["href"])
    assert shared.message == answer.message
    assert shared.text("h1").startswith("0.3298× on Plinko")
    cashed = player.win(bet="100")
    assert (cashed.text(".small-win"), cashed.text("#ladder b")) == ("1.0913× $109.13", "1.0913×")
    assert player.win(bet="0.10").text(".small-win") == "1.091× $0.1091"
    assert "$873.00 8.73×" in player.play("S", bet="100", mines=8).text("#big-win")


def test_the_last_result_stays_in_idle_and_the_old_map_goes_with_its_mine_count(player, plinko):
    player.post("options", reveal_map="yes")
    assert player.win().one("#last-result") is None  # the message has it
    assert player.state().tiles.count("map-mine") == 1
    idle = player.post("options", mines=5)
    assert idle.tiles == ["safe"] + ["hidden"] * 8
    assert idle.text("#notes") == "Last round: cashed! $1.09"
    assert plinko.state().one("#last-result") is None
    assert player.start().one("#last-result") is None


def test_share_and_check_outlast_a_reset_and_another_game(player, plinko):
    def links(answer):
        return [link["href"] for link in answer.soup.select("[data-share], #sealed a")]

    first = links(player.win())
    assert (len(first), links(plinko.state())) == (2, [])
    second = links(plinko.finish())
    assert links(player.state()) == first != second
    assert links(player.post("reset")) == first
    assert links(plinko.post("reset")) == second
    player.start()
    assert links(player.state()) == first
