import uuid
from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy

from games.lib import numbers
from games.lib.forms import LARGEST_ID, StrictForm
from games.models import Game, Round
from games.models.note import LONGEST_NOTE, RATINGS

LONGEST_NAME = 80
ROUNDS_SEARCHED = 20  # for the last one in this game


class NoteText(forms.CharField):
    default_error_messages = {
        "max_length": gettext_lazy(
            "A note can have %(limit_value)d characters, and this one has %(show_value)d."
        ),
    }

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=LONGEST_NOTE, **kwargs)

    def to_python(self, value: Any) -> str:
        """A browser sends each line break as two characters."""
        return str(super().to_python(value)).replace("\r\n", "\n")

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {}  # `maxlength` would cut a pasted text short without a word


class NoteForm(StrictForm):
    text = NoteText(label=gettext_lazy("Your note"), required=False)
    rating = forms.TypedChoiceField(
        label=gettext_lazy("Rating"),
        choices=[(rating, rating) for rating in RATINGS],
        coerce=int,
        empty_value=None,
        required=False,
        error_messages={"invalid_choice": gettext_lazy("A rating is a whole number from 1 to 5.")},
    )
    name = forms.CharField(
        label=gettext_lazy("Name"),
        max_length=LONGEST_NAME,
        required=False,
        error_messages={"max_length": gettext_lazy("A name can have %(limit_value)d characters.")},
    )
    about = forms.CharField(label=gettext_lazy("Round"), required=False)

    def __init__(self, game: Game, guest_id: uuid.UUID, data: Any = None, **initial: Any) -> None:
        super().__init__(data, initial=initial)
        self.game, self.rounds = game, Round.objects.filter(wallet_id=guest_id)

    def own_round(self, typed: str) -> Round | None:
        round_id = numbers.whole(typed, 1, LARGEST_ID)
        return self.rounds.filter(pk=round_id, game=self.game).first() if round_id else None

    def clean_text(self) -> str:
        text: str = self.cleaned_data["text"]
        if not (text or self["rating"].data):
            raise forms.ValidationError(gettext("Write a note or choose a rating first."))
        return text

    def clean_about(self) -> Round | None:
        typed = self.cleaned_data["about"]
        if typed and not (round := self.own_round(typed)):
            raise forms.ValidationError(gettext("That is not one of your rounds in this game."))
        return round if typed else None

    @property
    def about_id(self) -> int | None:
        """The round that the form names, if it is this guest's."""
        round = self.own_round(self["about"].value() or "")
        return round.pk if round else None

    @property
    def last_round_id(self) -> int | None:
        finished = self.rounds.exclude(ended_at=None).order_by("-number")
        latest = finished.values_list("pk", "game_id")[:ROUNDS_SEARCHED]
        return next((pk for pk, game_id in latest if game_id == self.game.pk), None)
