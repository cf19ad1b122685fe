"""What every installed engine must do. A new game is tested here by being in the settings."""

import pytest

from games import engines
from games.models import Game
from tests.player import AnyPlayer


@pytest.fixture(params=engines.installed(), ids=lambda engine: engine.label)
def engine(request):
    return request.param


@pytest.fixture
def game(mines, engine):
    return Game.objects.filter(engine=engine.label).earliest("id")


@pytest.fixture
def player(game):
    return AnyPlayer(game)
