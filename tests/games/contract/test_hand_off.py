"""The hand-off and the game's page, for every engine."""

from collections import Counter
from fractions import Fraction

import pytest

from games.catalog.profile import profile_of
from games.models import Game
from games.rules.rounds import Limits
from games.rules.strategies import strategies_for, volatility
from tests.games.contract import hand_off_reader as reader


@pytest.fixture
def file(client, game):
    return client.get(f"/games/{game.slug}/maths.json").json()


@pytest.fixture
def known(engine):
    if engine.label not in reader.ENGINES:
        pytest.skip("The reader has not been taught this engine's draws.")


def test_every_way_of_every_setup_pays_the_rtp(file, game):
    rtps = list(reader.rtps(file))
    assert len(rtps) == sum(len(board.depths) for board in game.offer.boards.values())
    assert all(abs(rtp - Fraction(game.rtp, 100)) <= Fraction(5, 1000) for rtp in rtps)


def test_every_ways_endings_follow_from_its_setup(known, file):
    for entry in file["setups"]:
        for way in entry["ways"]:
            listed = Counter()
            for ending in way["endings"]:
                listed[Fraction(ending["multiplier"])] += Fraction(ending["chance"])
            assert listed == reader.endings(file, entry, way["picks"])


def test_every_worked_round_replays_from_its_seeds(known, file, engine):
    for vector in file["vectors"]:
        draws = [pick["draw"] for pick in vector["picks"]]
        paid = Fraction(vector["multiplier"]), Fraction(vector["payout"])
        assert reader.replay(file, vector) == (draws, vector["outcome"], *paid)
    worked = [vector["setup"] for vector in file["vectors"]]
    assert all(worked.count(entry["setup"]) > 1 for entry in file["setups"])
    assert {vector["outcome"] for vector in file["vectors"]} == set(engine.outcomes)


@pytest.mark.parametrize("max_win", [3, 40, 10_000, 10**9])
def test_the_profile_agrees_with_a_walk_of_every_way(game, max_win):
    Game.objects.update(max_win=max_win * 10**6)
    game.refresh_from_db()
    boards, limits = game.offer.boards.values(), Limits.of(game)
    every = (way for board in boards for way in strategies_for(board, game.rtp, limits))
    ways = [way for way in every if way.highest_bet]
    top = max((way.multiplier for way in ways), default=None)
    assert profile_of(game) == (top and (volatility(way.deviation for way in ways), top))
