"""The two games that a new site holds."""

from datetime import date
from importlib.resources import files

from django.db import transaction

from games.models import Game, SceneColour, TileColour

MINES_GRIDS = """\
2x2: 1-3 (default 1)
3x3: 1-8 (default 1)
4x4: 2-9, 11 (default 2)
5x5: 2-9, 11, 13, 15, 17 (default 2)
6x6: 2-9, 11, 13, 15, 17, 20, 24 (default 2)"""


@transaction.atomic
def install_games() -> None:
    # Revisions outlive their game, so one that staff renamed or deleted does not come back.
    if Game.history.exists() or Game.objects.exists():
        return
    common = {"engine": Game.Engine.MINES, "state": Game.State.MATHS_COMPLETE, "published": True}
    Game.objects.create(
        slug="mines",
        title="Mines",
        tagline="Reveal tiles, avoid the mines, cash out when you like.",
        designer="player1",
        how_it_plays=_text("mines-rules"),
        design_document=_text("mines-design"),
        design_created=date(2026, 9, 16),
        design_modified=date(2026, 9, 16),
        rtp=9700,
        grids=MINES_GRIDS,
        default_grid="3x3",
        **common,
    )
    Game.objects.create(
        slug="mines-classic",
        title="Mines Classic",
        tagline="The five-by-five board, with 1 to 24 mines.",
        designer="97 Plus",
        how_it_plays=_text("classic-rules"),
        design_document=_text("classic-design"),
        rtp=9900,
        grids="5x5: 1-24 (default 3)",
        default_grid="5x5",
        scene_colour=SceneColour.PLUM,
        tile_colour=TileColour.VIOLET,
        **common,
    )


def _text(name: str) -> str:
    return (files("games") / "texts" / f"{name}.md").read_text(encoding="utf-8").strip()
