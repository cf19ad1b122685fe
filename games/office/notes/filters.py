"""The note list's filters, besides the round list's one for demo links."""

from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest

from games.models import Game, Note
from games.models.note import RATINGS
from games.office.records import filters


class DoneFilter(filters.ColumnFilter):
    title = "standing"
    parameters = ("done",)

    def lookups(self, request: HttpRequest, model_admin: Any) -> Any:
        return [("no", "New"), ("yes", "Done")]

    def stored(self, choice: Any) -> Any:
        return choice == "yes"


class GameFilter(filters.GameFilter):
    def games(self, request: HttpRequest) -> QuerySet[Game]:
        return Game.objects.filter(Exists(Note.objects.filter(game=OuterRef("pk"))))


class RatingFilter(filters.ColumnFilter):
    title = "rating"
    parameters = ("rating",)

    def lookups(self, request: HttpRequest, model_admin: Any) -> Any:
        return [(rating, f"{rating} out of 5") for rating in reversed(RATINGS)]
