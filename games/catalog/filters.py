"""The catalog's search."""

from django import forms
from django.db.models import F
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from accounts import locales
from games.lib import search
from games.lib.forms import OneOf, StrictForm
from games.models import Game


class CatalogFilter(StrictForm):
    q = forms.CharField(label=_("Search"), max_length=100, required=False)
    state = OneOf(label=_("State"), choices=[("", _("Any")), *Game.State.choices], required=False)
    designer = forms.CharField(label=_("Designer"), required=False, widget=forms.Select)

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        self.published = Game.objects.filter(published=True)
        self.designers = list(self.published.values_list("designer", flat=True))  # one a game
        # The chosen designer stays in the list, even with no published game.
        names = set(self.designers) | ({data.get("designer", "")[:80]} - {""})
        listed = [(name, name) for name in sorted(names, key=str.casefold)]
        self.fields["designer"].widget.choices = [("", _("Any")), *listed]

    def game_ids(self) -> list[int]:
        asked = self.cleaned_data
        games = self.published.filter(**{n: asked[n] for n in ("state", "designer") if asked[n]})
        games = games.order_by(F("position").asc(nulls_last=True), "id")
        translated = Game.field_in(locales.current().language, "tagline")
        return search.matching_ids(games, {"title", "tagline", "designer", translated}, asked["q"])
