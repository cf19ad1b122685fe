from django import forms
from django.db import transaction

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

    def save(self, author: str) -> Note:
        """An answer takes the link, round and revision of the note that it answers."""
        game, text = self.cleaned_data["game"], self.cleaned_data["text"]
        answered = game.notes.filter(pk=self.cleaned_data["answers"])
        latest = {"link_id": None, "round_id": None, "revision": game.revision_at()}
        with transaction.atomic():
            Game.objects.select_for_update(no_key=True).filter(pk=game.pk).exists()
            fields = answered.values(*latest).first() or latest
            fields |= {"game": game, "wallet": None, "name": author, "text": text}
            return Note.objects.repeated_by(fields) or Note.objects.create(**fields)
