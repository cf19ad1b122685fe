from typing import Any

from django import forms
from django.db import transaction

from games.history import access
from games.lib.forms import LARGEST_ID, StrictForm, WholeNumber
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
    answers = WholeNumber("The note", 1, LARGEST_ID, required=False, widget=forms.HiddenInput)

    def __init__(self, user: Any, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["round"] = forms.ModelChoiceField(
            access.rounds_for(user),
            required=False,
            widget=forms.HiddenInput,
            error_messages={"invalid_choice": "You cannot open that round, or it was erased."},
        )

    def save(self, author: str) -> Note:
        """An answer takes the link, round and revision of the note that it answers."""
        game, text = self.cleaned_data["game"], self.cleaned_data["text"]
        about = {"link_id": None, "round_id": None, "revision": game.revision_at()}
        if round := self.cleaned_data["round"]:
            game, revision = round.game, round.game.revision_at(round.started_at)
            about = {"link_id": round.link_id, "round_id": round.pk, "revision": revision}
        answered = game.notes.filter(pk=self.cleaned_data["answers"])
        with transaction.atomic():
            Game.objects.select_for_update(no_key=True).filter(pk=game.pk).exists()
            fields = answered.values(*about).first() or about
            fields |= {"game": game, "wallet": None, "name": author, "text": text}
            return Note.objects.repeated_by(fields) or Note.objects.create(**fields)
