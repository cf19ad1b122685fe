import itertools
from datetime import datetime
from typing import Any, NamedTuple

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models, transaction
from django.db.models import F, Q, QuerySet, Subquery
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts import locales, money, prepared
from accounts.money import CENT, DOLLAR
from games import engines
from games.engines import Engine
from games.lib import figures
from games.lib.markdown import placeholders
from games.models.demo_link import DemoLink
from games.models.image import ImageUse
from games.models.palettes import SceneColour, TileColour
from games.models.revision import IndexedHistory, RevisionDetails
from games.models.sign_off import Standing
from games.rules.offers import Offer
from games.rules.rounds import Board, Limits, Terms

LOWEST_RTP = 8_000
HIGHEST_RTP = 10_000
LAST_POSITION = 2**31 - 1  # all that PostgreSQL's column holds; SQLite's would take more


class Visit(NamedTuple):
    """Who is asking for a game in this request, and from where. See `games.catalog.visits`."""

    is_staff: bool = False
    link: DemoLink | None = None
    is_framed: bool = False


class Text(NamedTuple):
    """Staff's words, and the language that they are in."""

    words: str
    language: str


class GameManager(models.Manager["Game"]):
    @prepared.first
    def for_table(self, slug: str) -> QuerySet["Game"]:
        """Without its texts, which a move never shows."""
        return self.defer(*Game.TEXTS).filter(slug=slug)

    def last_at(self, slug: str) -> QuerySet["Game"]:
        """The game that had this slug last, and so the one that its address leads to."""
        holder = Game.history.filter(slug=slug).order_by("-history_id").values("id")[:1]
        return self.defer(*Game.TEXTS).filter(pk=Subquery(holder))

    def free_slug(self, slug: str) -> str:
        """This slug, or else the first numbered one, that is no game's address, new or old."""
        slugs = itertools.chain([slug], (f"{slug[:44]}-{number}" for number in itertools.count(2)))
        return next(each for each in slugs if not self.filter(slug=each) and not self.last_at(each))


class Game(models.Model):
    """A catalog page and, if it has an engine, the terms of its new rounds.

    Amounts are in millionths of a dollar, the RTP in hundredths of a percent, and the
    multiplier in ten-thousandths.
    """

    # The Markdown fields. They can be large, so pages that do not show them leave them unread.
    TRANSLATED_RULES = ("how_it_plays_es", "how_it_plays_de", "how_it_plays_pt_br")
    TEXTS = ("how_it_plays", "design_document", *TRANSLATED_RULES)
    TRANSLATED_TAGLINES = ("tagline_es", "tagline_de", "tagline_pt_br")

    class State(models.TextChoices):
        IDEA = "idea", _("Idea")
        IN_DESIGN = "in-design", _("In Design")
        MATHS_COMPLETE = "maths-complete", _("Maths Complete")
        IN_DEVELOPMENT = "in-development", _("In Development")
        RELEASED = "released", _("Released")
        RETIRED = "retired", _("Retired")

    slug = models.SlugField(unique=True)
    title = models.CharField(max_length=80)
    tagline = models.CharField(max_length=200, blank=True)
    designer = models.CharField(max_length=80)
    state = models.CharField(max_length=20, choices=State, default=State.IDEA)
    published = models.BooleanField(default=False)
    position = models.PositiveIntegerField(
        "place in the catalog", null=True, blank=True, validators=[MaxValueValidator(LAST_POSITION)]
    )
    cover = models.CharField(max_length=32, blank=True)  # an image's key
    demo_url = models.URLField("demo elsewhere", max_length=500, blank=True)
    how_it_plays = models.TextField(blank=True)
    design_document = models.TextField(blank=True)
    tagline_es = models.CharField("tagline in Spanish", max_length=200, blank=True)
    tagline_de = models.CharField("tagline in German", max_length=200, blank=True)
    tagline_pt_br = models.CharField("tagline in Portuguese", max_length=200, blank=True)
    how_it_plays_es = models.TextField("how it plays in Spanish", blank=True)
    how_it_plays_de = models.TextField("how it plays in German", blank=True)
    how_it_plays_pt_br = models.TextField("how it plays in Portuguese", blank=True)
    design_created = models.DateField(default=timezone.localdate)
    design_modified = models.DateField(default=timezone.localdate)
    scene_colour = models.CharField(
        max_length=20, choices=SceneColour, default=SceneColour.MIDNIGHT
    )
    tile_colour = models.CharField(max_length=20, choices=TileColour, default=TileColour.YELLOW)
    art = models.JSONField(default=dict, blank=True)  # images' keys; see games.catalog.art

    engine = models.CharField(max_length=20, blank=True)
    rtp = models.IntegerField("RTP", default=9_700, null=True, blank=True)  # None: undecided
    grids = models.TextField("set-ups", blank=True)  # the offer, as its engine reads it
    default_grid = models.CharField("default set-up", max_length=40, blank=True)
    min_bet = models.BigIntegerField(default=10 * CENT)
    max_bet = models.BigIntegerField(default=100 * DOLLAR)
    max_win = models.BigIntegerField(default=10_000 * DOLLAR)
    big_win_multiplier = models.BigIntegerField("big-win multiplier", default=30_000)
    round_over_delay = models.IntegerField(
        "round-over delay (ms)",
        default=1000,
        validators=[MinValueValidator(0), MaxValueValidator(10_000)],
    )
    reveal_map = models.BooleanField("Reveal Map starts on", default=False)
    takes_notes = models.BooleanField("notes from all players", default=False)

    objects = GameManager()
    history = IndexedHistory(
        bases=[RevisionDetails], history_change_reason_field=models.TextField(null=True)
    )

    visit = Visit()  # not stored: `visits.admit` sets it for each request

    class Meta:
        permissions = [("change_game_maths", "Can change a game's maths")]
        constraints = [
            models.CheckConstraint(
                condition=Q(rtp__range=(LOWEST_RTP, HIGHEST_RTP)), name="game_rtp_in_range"
            ),
            models.CheckConstraint(
                condition=Q(min_bet__gt=0, max_bet__gte=F("min_bet"), max_win__gt=0),
                name="game_limits_in_order",
            ),
            models.CheckConstraint(
                condition=Q(engine="") | Q(rtp__isnull=False), name="game_with_engine_has_rtp"
            ),
        ]
        indexes = [
            # All that the catalog searches, so that it never reads past the documents.
            models.Index(
                fields=["published", "position", "state", "designer", "title", "tagline"],
                name="game_in_catalog",
            ),
            # One index with all four taglines could pass PostgreSQL's limit on a row.
            *(
                models.Index(
                    fields=["published", "position", "state", "designer", "title", "tagline", name],
                    name=f"game_by_{name}",
                )
                for name in ("tagline_es", "tagline_de", "tagline_pt_br")
            ),
        ]

    def __str__(self) -> str:
        return self.title

    @transaction.atomic
    def save(self, *args: Any, **kwargs: Any) -> None:
        super().save(*args, **kwargs)
        texts = (getattr(self, name) for name in self.TEXTS)
        ImageUse.note(self.pk, self.cover, *texts, art=self.art.values())

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.slug])

    def clean(self) -> None:
        """Only a game that is already public may take over another's old address."""
        is_public = self.published and Game.objects.filter(pk=self.pk, published=True).exists()
        if not is_public and (other := self.redirected_to(self.slug)):
            reason = (
                f"/games/{self.slug}/ still leads to {other.label}. Choose another slug. "
                "Once this game is published, you can change it to this one."
            )
            raise ValidationError({"slug": reason})

    def redirected_to(self, slug: str) -> "Game | None":
        """The other game, if any, whose old address this slug would take."""
        if Game.objects.filter(slug=slug).exists():
            return None
        return Game.objects.last_at(slug).exclude(pk=self.pk).first()

    @classmethod
    def field_in(cls, language: str, name: str) -> str:
        """The field that holds a translation of `name`, or else `name` itself."""
        translated = f"{name}_{language.replace('-', '_')}"
        return translated if hasattr(cls, translated) else name

    def _translated(self, name: str) -> Text:
        language = locales.current().language
        field = self.field_in(language, name)
        if field != name and (words := getattr(self, field).strip()):
            return Text(words, language)
        return Text(getattr(self, name).strip(), "en")

    @property
    def live_terms(self) -> placeholders.Values:
        """What {{rtp}} and the like stand for."""
        return {
            "rtp": lambda: self.rtp_shown,
            "min_bet": lambda: money.cash(self.min_bet),
            "max_bet": lambda: money.cash(self.max_bet),
            "max_win": lambda: money.cash(self.max_win),
        }

    @property
    def tagline_shown(self) -> Text:
        words, language = self._translated("tagline")
        return Text(placeholders.fill_plain(words, self.live_terms), language)

    @property
    def rules_shown(self) -> Text:
        return self._translated("how_it_plays")

    @property
    def table_url(self) -> str:
        return f"/games/{self.slug}/{'embed' if self.visit.is_framed else 'play'}/"

    @property
    def label(self) -> str:
        """A variant may have its original's title."""
        return f"{self.title} ({self.slug})"

    @property
    def is_visible(self) -> bool:
        return self.published or self.visit.is_staff or bool(self.visit.link)

    @property
    def takes_bets(self) -> bool:
        return self.is_visible and bool(self.engine_app)

    @property
    def may_leave_note(self) -> bool:
        return bool(self.visit.link) or (self.takes_notes and self.is_visible)

    @property
    def recorded_link(self) -> DemoLink | None:
        """Staff see a link as its holders do, but their rounds and notes are under none."""
        return None if self.visit.is_staff else self.visit.link

    @property
    def rtp_shown(self) -> str:
        if self.rtp is None:
            return gettext("To be decided")
        return locales.number(f"{figures.rtp(self.rtp)}%")

    @property
    def paid_rtp(self) -> int:
        """For a game with an engine. A constraint makes sure that it has an RTP."""
        assert self.rtp is not None
        return self.rtp

    @property
    def engine_app(self) -> Engine | None:
        return engines.find(self.engine)

    @property
    def offer(self) -> Offer:
        return self.engine_app.offer(self.grids, self.paid_rtp) if self.engine_app else Offer({})

    @property
    def fingerprint(self) -> str:
        engine = self.engine_app
        return engine.fingerprint(self.grids, self.paid_rtp, Limits.of(self)) if engine else ""

    @property
    def standing(self) -> Standing | None:
        """None if its maths has never been signed off."""
        sign_offs = list(self.sign_offs.all())
        holding = [each for each in sign_offs if each.fingerprint == self.fingerprint]
        return Standing((holding or sign_offs)[0], bool(holding)) if sign_offs else None

    def revision_at(self, moment: datetime | None = None) -> int | None:
        """The id of the revision that was current then, or that is now."""
        revisions = self.history.filter(history_date__lte=moment) if moment else self.history
        ids = revisions.order_by("-history_id").values_list("history_id", flat=True)
        found: int | None = ids.first()
        return found

    def terms(self, board: Board, bet: int) -> Terms:
        """The terms that a new round would have."""
        return Terms(board, self.paid_rtp, bet, self.max_win)
