"""The filters of the rounds and the notes. Each finds its choices without scanning the rows."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from games import engines
from games.history import access
from games.lib import numbers
from games.lib.forms import LARGEST_ID, StrictForm
from games.models import DemoLink, Game, KindDay, Note, Round
from games.models.note import RATINGS
from games.summary import upkeep

_DATE_ERRORS = {"invalid": "Write a date as 2026-09-16."}


class Period(StrictForm):
    """Whole days in UTC, both ends included."""

    since = forms.DateField(required=False, error_messages=_DATE_ERRORS)
    until = forms.DateField(required=False, error_messages=_DATE_ERRORS)

    @staticmethod
    def presets() -> Iterator[tuple[str, str, str | None]]:
        """The name, first day and any last day of each ready-made period."""
        for name, ago in (("Today", 0), ("Yesterday", 1), ("Last 7 days", 6), ("Last 30 days", 29)):
            since = str(timezone.localdate() - timedelta(ago))
            yield name, since, since if ago == 1 else None

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if (data.get("since") or date.min) > (data.get("until") or date.max):
            self.add_error("until", "The period ends before it begins.")
        return data

    def filter(self, rounds: QuerySet[Round]) -> QuerySet[Round]:
        if since := self.cleaned_data["since"]:
            rounds = rounds.filter(started_at__gte=datetime.combine(since, time.min, UTC))
        if until := self.cleaned_data["until"]:
            rounds = rounds.filter(started_at__lte=datetime.combine(until, time.max, UTC))
        return rounds


def demo_kinds() -> QuerySet[KindDay]:
    """No index finds the rounds of all demo links at once, but their summaries do."""
    return KindDay.objects.filter(link_id__gt=0, rounds__gt=0)


class ColumnFilter(admin.SimpleListFilter):
    """Filters on one column. A wrong value is explained, where Django would drop every filter."""

    parameter_name: str
    options: Any = ()  # where they never change
    column = ""  # where it is not the parameter's name
    choice: tuple[str, Any] | None = None  # the column and its value, once applied
    error = ""

    def lookups(self, request: HttpRequest, model_admin: Any) -> Any:
        return self.options

    def has_output(self) -> bool:
        return bool(self.lookup_choices) or self.value() is not None  # or Django would ignore it

    def stored(self, choice: Any) -> Any:
        return choice

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.value() is None:
            return queryset
        for choice, _ in self.lookup_choices:
            if str(choice) == self.value():
                self.choice = self.column or self.parameter_name, self.stored(choice)
                return queryset.filter(self.choice)
        self.error = f"That is not one of the choices for {self.title}."
        return queryset.none()


class GameFilter(ColumnFilter):
    title = parameter_name = "game"
    column = "game_id"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Any:
        """Those that have rows in the list, and the chosen one."""
        if (model := model_admin.model) is Note or access.reads_all(request.user):
            games = Game.objects.filter(Exists(model.objects.filter(game=OuterRef("pk"))))
        else:
            links = DemoLink.objects.filter(Exists(Round.objects.filter(link=OuterRef("pk"))))
            games = Game.objects.filter(pk__in=links.values("game"))
        if chosen := numbers.whole(self.value() or "", 1, LARGEST_ID):
            games |= Game.objects.filter(pk=chosen)
        return [(game.pk, game.label) for game in games.only("title", "slug").order_by("id")]


class LinkFilter(ColumnFilter):
    title = "demo link"
    parameter_name = "link"
    column = "link_id"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Any:
        return DemoLink.objects.order_by("-id").values_list("pk", "label")


class OutcomeFilter(ColumnFilter):
    title = parameter_name = "outcome"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Any:
        return engines.outcomes().items()


class LayoutFilter(ColumnFilter):
    title = "board"
    parameter_name = "grid"
    column = "layout"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Any:
        """Those that have been played, and the chosen one. Each is one seek in an index."""
        played = Round.objects.order_by("layout").values_list("layout", flat=True)
        names, name = {self.value() or ""} - {""}, ""
        if access.reads_all(request.user):
            while name := played.filter(layout__gt=name).first() or "":
                names.add(name)
        elif upkeep.catch_up():
            names.update(demo_kinds().values_list("layout", flat=True).distinct())
        return [(name, name) for name in sorted(names, key=lambda name: (len(name), name))]


class BigWinFilter(ColumnFilter):
    title = "size of win"
    parameter_name = "big_win"
    options = ((True, "Big wins"),)


class RatingFilter(ColumnFilter):
    title = parameter_name = "rating"
    options = [(rating, f"{rating} out of 5") for rating in reversed(RATINGS)]


class DoneFilter(ColumnFilter):
    title = "standing"
    parameter_name = "done"
    options = (("no", "New"), ("yes", "Done"))

    def stored(self, choice: Any) -> Any:
        return choice == "yes"


class DateFilter(admin.ListFilter):
    title = "date (UTC)"
    template = "admin/office/date_filter.html"
    parameters = ("since", "until")

    def __init__(self, request: HttpRequest, params: Any, model: Any, model_admin: Any) -> None:
        super().__init__(request, params, model, model_admin)
        for name in params.keys() & self.parameters:
            self.used_parameters[name] = params.pop(name)[-1]
        self.period = Period(self.used_parameters)
        self.other_parameters = {
            name: request.GET[name] for name in request.GET.keys() - {*self.parameters, "p"}
        }

    def has_output(self) -> bool:
        return True

    def choices(self, changelist: Any) -> Iterator[Any]:
        for name, *days in (("All", None, None), *Period.presets()):
            asked = dict(zip(self.parameters, days, strict=True))
            yield {
                "display": name,
                "selected": days == list(map(self.used_parameters.get, self.parameters)),
                "query_string": changelist.get_query_string(asked),
            }

    def queryset(self, request: HttpRequest, queryset: QuerySet[Round]) -> QuerySet[Round]:
        return queryset.none() if self.error else self.period.filter(queryset)

    @property
    def error(self) -> str:
        return "" if self.period.is_valid() else self.period.reason
