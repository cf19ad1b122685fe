# ruff: noqa: F401
# mypy: implicit-reexport
from games.models.demo_link import DemoLink
from games.models.game import HIGHEST_RTP, LOWEST_RTP, Game, Visit
from games.models.image import Image, ImageUse
from games.models.note import Note
from games.models.palettes import SceneColour, TileColour
from games.models.round import Round, no_picks, plain_rows
from games.models.sign_off import SignOff
from games.models.stored_play import DamagedRecord
from games.models.studio import Studio
from games.models.summary import CountedOpen, GameDay, KindDay, PlayerDays, SummaryMark
