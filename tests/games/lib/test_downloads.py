"""No export has a formula, whichever separator a spreadsheet reads it with."""

import csv
import io
import random
import re

import pytest

from games.lib import downloads
from games.models import Note

FORMULAS = ["First line\n=3+4\nlast", "a;=3+4;b", "a\t=3+4\tb", "a\r-3+4\r", 'a;"=3+4";', "; @A1"]


def texts():
    rng = random.Random(1)
    return FORMULAS + ["".join(rng.choices("=+-@'\",;\t\r\n a", k=6)) for _ in range(2000)]


def read(text, separator=",", **options):
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=separator, **options))


def assert_no_formula(text):
    readings = [read(text), *(read(text, separator) for separator in ";\t")]
    readings += [read(text, separator, quoting=csv.QUOTE_NONE) for separator in ";\t"]
    cells = [cell for rows in readings for row in rows for cell in row]
    assert [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))] == []


def streamed(rows):
    return downloads.csv_download("a.csv", ["id", "a", "b"], rows, bom=False).getvalue().decode()


def whole(rows):
    return downloads.csv_text(dict(zip(["id", "a", "b"], row, strict=True)) for row in rows)


@pytest.mark.parametrize("write", [streamed, whole])
def test_any_text_stays_text_and_can_be_had_back_as_the_docs_say(write):
    written = write([(1, text, text) for text in texts()])
    assert_no_formula(written)
    assert [re.sub(r"(^|[;\t\r\n])'", r"\1", row[1]) for row in read(written)[1:]] == texts()


def test_numbers_and_ordinary_text_are_unchanged():
    assert read(whole([(-1.5, "It's 1+1; so,\nwell", None)]))[1] == [
        "-1.5",
        "It's 1+1; so,\nwell",
        "",
    ]


def test_the_exports_of_notes_and_rounds(player, superuser, mines):
    player.start(client_seed="a;=3+4;b")
    Note.objects.bulk_create(Note(game=mines, text=text, name=text) for text in FORMULAS)
    for client, path in (
        (player.client, "/history/export.csv"),
        (superuser.client, "/admin/games/round/export.csv"),
        (superuser.client, "/admin/games/note/export.csv"),
    ):
        text = client.get(path).getvalue().decode()
        assert "a;'=3+4;b" in text
        assert_no_formula(text)


def test_a_par_sheet_takes_bom_and_its_button_asks_for_it(player):
    link = player.get("/games/wheel/odds/").one("#par-sheet")["href"]
    marked = player.client.get(link).content
    plain = player.client.get("/games/wheel/odds/par.csv").content
    assert marked == b"\xef\xbb\xbf" + plain
    assert "×".encode() in plain
