from typing import Any, ClassVar

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models, transaction
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext, gettext_noop

from games.models.image import STUDIO, ImageUse

HEADLINE = gettext_noop("Games with their *maths on show*")


class Studio(models.Model):
    """The site's identity. There is one row, or none until it is first edited."""

    name = models.CharField(max_length=60, default="97 Plus")
    logo = models.CharField(max_length=32, blank=True)  # an image's key
    headline = models.CharField(max_length=120, default=HEADLINE)
    contact = models.EmailField("contact address", blank=True)
    about = models.TextField("About page", blank=True)
    privacy = models.TextField("privacy page", blank=True)
    footer = models.TextField(max_length=500, blank=True)
    minimum_age = models.PositiveSmallIntegerField(
        null=True, blank=True, validators=[MinValueValidator(16), MaxValueValidator(30)]
    )
    help_url = models.URLField("where to get help", max_length=500, blank=True)

    last_read: ClassVar["Studio | None"] = None  # for error pages, when the database is down

    class Meta:
        verbose_name_plural = "studio"
        default_permissions = ()  # only superusers edit it
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_studio")]

    def __str__(self) -> str:
        return self.name

    @transaction.atomic
    def save(self, *args: Any, **kwargs: Any) -> None:
        super().save(*args, **kwargs)
        ImageUse.note(STUDIO, self.logo, self.about, self.privacy)

    def get_absolute_url(self) -> str:
        return reverse("about")

    @classmethod
    def current(cls) -> "Studio":
        cls.last_read = cls.objects.first() or cls(pk=1)
        return cls.last_read

    @property
    def headline_shown(self) -> str:
        """The owner's own words are never translated."""
        return gettext(HEADLINE) if self.headline == HEADLINE else self.headline

    @property
    def logo_url(self) -> str:
        return reverse("image", args=[self.logo]) if self.logo else static("img/logo.svg")

    @property
    def name_in_two(self) -> tuple[str, str]:
        """The masthead colours the last word."""
        first, _, last = self.name.rpartition(" ")
        return (first, last) if first else (last, "")
