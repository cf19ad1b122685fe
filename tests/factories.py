import factory

from accounts.models import User
from games.models import Game

PASSWORD = "a long enough password"


class GameFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Game

    slug = factory.Sequence(lambda n: f"game-{n}")
    title = factory.Sequence(lambda n: f"Game {n}")
    designer = "97 Plus"
    published = True

    class Params:
        playable = factory.Trait(engine="mines", grids="3x3: 1-8 (default 1)", default_grid="3x3")


class StaffFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence(lambda n: f"staff{n}")
    password = factory.django.Password(PASSWORD)
    is_staff = True
