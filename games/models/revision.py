from typing import Any

from django.db import models
from simple_history.models import HistoricalRecords


class RevisionDetails(models.Model):
    """What a revision holds besides the game."""

    author = models.CharField(max_length=150, blank=True)  # kept after the user is deleted
    draft = models.CharField(max_length=32, blank=True)  # the browser's draft that was saved

    class Meta:
        abstract = True


class IndexedHistory(HistoricalRecords):  # type: ignore[misc]
    """A revision holds whole documents, so the editor's queries read only these indexes."""

    def get_meta_options(self, model: type[models.Model]) -> Any:
        indexes = [
            models.Index(fields=["id", "history_id"], name="revision_by_game"),
            models.Index(fields=["history_user", "history_id", "draft"], name="revision_by_user"),
        ]
        return super().get_meta_options(model) | {"indexes": indexes}
