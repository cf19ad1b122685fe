from django.db import models
from django.utils.translation import gettext_lazy as _


class SceneColour(models.TextChoices):
    """Each has a `scene-…` class in static/css/palettes.css."""

    MIDNIGHT = "midnight", _("Midnight")
    OCEAN = "ocean", _("Ocean")
    FOREST = "forest", _("Forest")
    PLUM = "plum", _("Plum")
    EMBER = "ember", _("Ember")
    SLATE = "slate", _("Slate")


class TileColour(models.TextChoices):
    """Each has a `tiles-…` class. None is green or red, which mean safe and mine."""

    YELLOW = "yellow", _("Yellow")
    SKY = "sky", _("Sky")
    VIOLET = "violet", _("Violet")
    PINK = "pink", _("Pink")
    SAND = "sand", _("Sand")
    SILVER = "silver", _("Silver")
