"""The round list's filters. Their choices are fixed, because finding them in rounds is a scan."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from itertools import chain
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from games import engines
from games.lib.forms import StrictForm
from games.models import DemoLink, Game, Round
from games.rules.errors import RuleError


class Period(StrictForm):
    """Whole days in UTC, both ends included."""

    since = forms.DateField(
        required=False, error_messages={"invalid": "Write a date as 2026-09-16."}
    )
    until = forms.DateField(
        required=False, error_messages={"invalid": "Write a date as 2026-09-16."}
    )

    @staticmethod
    def presets() -> Iterator[tuple[str, str]]:
        """Each one's name and first day."""
        for name, days in (("Today", 1), ("Last 7 days", 7), ("Last 30 days", 30)):
            yield name, str(timezone.localdate() - timedelta(days - 1))

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if (data.get("since") or date.min) > (data.get("until") or date.max):
            self.add_error("until", "The period ends before it begins.")
        return data

    def narrow(self, rounds: QuerySet[Round]) -> QuerySet[Round]:
        if since := self.cleaned_data["since"]:
            rounds = rounds.filter(started_at__gte=datetime.combine(since, time.min, UTC))
        if until := self.cleaned_data["until"]:
            rounds = rounds.filter(started_at__lte=datetime.combine(until, time.max, UTC))
        return rounds


class ColumnFilter(admin.SimpleListFilter):
    parameters: tuple[str]
    column = ""  # where it is not the parameter's name
    choice: tuple[str, Any] | None = None  # the column and its value, once applied
    reason = ""  # why it cannot be applied

    def __init_subclass__(cls) -> None:
        cls.parameter_name = cls.parameters[0]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Round]) -> QuerySet[Round]:
        if self.value() is None:
            return queryset
        for choice, _ in self.lookup_choices:
            if str(choice) == self.value():
                self.choice = self.column or self.parameters[0], choice
                return queryset.filter(self.choice)
        self.reason = f"That is not one of the choices for {self.title}."
        return queryset.none()


class GameFilter(ColumnFilter):
    title = "game"
    parameters = ("game",)
    column = "game_id"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Any:
        return [(game.pk, game.label) for game in Game.objects.only("title", "slug").order_by("id")]


class LinkFilter(ColumnFilter):
    title = "demo link"
    parameters = ("link",)
    column = "link_id"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Any:
        return DemoLink.objects.order_by("-id").values_list("pk", "label")


class OutcomeFilter(ColumnFilter):
    title = "outcome"
    parameters = ("outcome",)

    def lookups(self, request: HttpRequest, model_admin: Any) -> Any:
        return engines.outcomes().items()


class LayoutFilter(ColumnFilter):
    title = "board"
    parameters = ("grid",)
    column = "layout"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Any:
        """Every layout that any game has ever offered."""
        versions = Game.history.order_by().values_list("engine", "grids", "rtp").distinct()
        found: dict[str, set[str]] = {engine.label: set() for engine in engines.installed()}
        for label, text, rtp in versions:
            with suppress(RuleError):  # an old revision may hold anything
                if engine := engines.find(label):
                    found[label] |= {
                        board.layout for board in engine.offer(text, rtp).boards.values()
                    }
        layouts = (sorted(each, key=lambda name: (len(name), name)) for each in found.values())
        return [(name, name) for name in dict.fromkeys(chain.from_iterable(layouts))]


class BigWinFilter(ColumnFilter):
    title = "size of win"
    parameters = ("big_win",)

    def lookups(self, request: HttpRequest, model_admin: Any) -> Any:
        return [(True, "Big wins")]


class DateFilter(admin.ListFilter):
    title = "date (UTC)"
    template = "admin/office/date_filter.html"
    parameters = ("since", "until")

    def __init__(self, request: HttpRequest, params: Any, model: Any, model_admin: Any) -> None:
        super().__init__(request, params, model, model_admin)
        for name in params.keys() & self.parameters:
            self.used_parameters[name] = params.pop(name)[-1]
        self.period = Period(self.used_parameters)
        self.others = {
            name: request.GET[name] for name in request.GET.keys() - {*self.parameters, "p"}
        }

    def has_output(self) -> bool:
        return True

    def expected_parameters(self) -> Any:
        return list(self.parameters)

    def choices(self, changelist: Any) -> Iterator[Any]:
        for name, since in (("All", None), *Period.presets()):
            yield {
                "display": name,
                "selected": self.used_parameters == ({"since": since} if since else {}),
                "query_string": changelist.get_query_string({"since": since, "until": None}),
            }

    def queryset(self, request: HttpRequest, queryset: QuerySet[Round]) -> QuerySet[Round]:
        return queryset.none() if self.reason else self.period.narrow(queryset)

    @property
    def reason(self) -> str:
        return "" if self.period.is_valid() else self.period.reason
