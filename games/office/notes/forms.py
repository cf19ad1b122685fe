from typing import Any

from django import forms
from django.db import transaction

from games.history import access
from games.lib.forms import StrictForm
from games.models import Game, Note
from games.office.sharing.demo_links import GameChoice
from games.table.notes.forms import NoteText


class StaffNoteForm(StrictForm):
    game = GameChoice(Game.objects.only("title", "slug").order_by("title"))
    text = NoteText(
        label="Your note",
        widget=forms.Textarea({"rows": 4, "dir": "auto"}),
        error_messages={"required": "Write your note first."},
    )

    def __init__(self, user: Any, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["round"] = forms.ModelChoiceField(
            access.rounds_for(user),
            required=False,
            widget=forms.HiddenInput,
            error_messages={"invalid_choice": "You cannot open that round, or it was erased."},
        )

    def save(self, author: str) -> Note:
        game, round = self.cleaned_data["game"], self.cleaned_data["round"]
        fields = {"wallet": None, "name": author, "text": self.cleaned_data["text"], "round": round}
        if round:
            game, fields["link"] = round.game, round.link
        fields |= {"game": game, "revision": game.revision_at(round and round.started_at)}
        with transaction.atomic():  # locked, so that a double click adds one note
            Game.objects.select_for_update(no_key=True).filter(pk=game.pk).exists()
            return Note.objects.repeated_by(fields) or Note.objects.create(**fields)
