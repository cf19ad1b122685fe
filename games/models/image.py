import re
from collections.abc import Iterable

from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts.models import Internal

_KEY = re.compile(r"/images/([0-9a-f]{32})")
STUDIO = 0  # the `game_id` of an image use on the studio's own pages


class Image(models.Model):
    """An upload. It is kept in the database, so backups and other nodes need no shared folder."""

    key = models.CharField(max_length=32, unique=True)  # a hash of `data`
    name = models.CharField(max_length=100)
    width = models.IntegerField()
    height = models.IntegerField()
    created_at = models.DateTimeField("added (UTC)", default=timezone.now)
    card = models.BinaryField()  # a small JPEG, for the catalog and for chat apps
    data = models.BinaryField()  # WebP

    class Meta:
        default_permissions = ()  # the permissions for games apply

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("image", args=[self.key])

    @property
    def markdown(self) -> str:
        words = re.sub(r"[\W_]+", " ", self.name.rpartition(".")[0] or self.name).strip()
        return f"![{words}]({self.get_absolute_url()})"


class ImageUse(Internal):
    """A game uses an image, or one of its revisions did.

    `game_id` is no foreign key, because revisions outlive a deleted game.
    """

    image = models.ForeignKey(Image, models.PROTECT, related_name="uses", db_index=False)
    game_id = models.BigIntegerField(db_index=True)
    is_current = models.BooleanField(default=True)

    class Meta(Internal.Meta):
        constraints = [models.UniqueConstraint(fields=["image", "game_id"], name="one_use_a_game")]

    @classmethod
    def note(cls, game_id: int, picture: str, *texts: str, art: Iterable[str] = ()) -> None:
        """Record the images that a game uses now: its cover, its art, and those in its texts."""
        keys = {picture, *art, *(key for text in texts for key in _KEY.findall(text))}
        own = cls.objects.filter(game_id=game_id)
        if game_id == STUDIO:  # the studio has no revisions that could need an old image
            own.delete()
        own.update(is_current=False)
        used = Image.objects.filter(key__in=keys).values_list("pk", flat=True)
        ImageUse.objects.bulk_create(
            [ImageUse(image_id=image_id, game_id=game_id) for image_id in used],
            update_conflicts=True,
            unique_fields=["image", "game_id"],
            update_fields=["is_current"],
        )
