import errno

import pytest
from django.core.cache.backends.filebased import FileBasedCache

from games.lib import markdown
from games.lib.markdown import bounds
from games.models import Game
from tests.site import ROOT

OUT_OF_PROPORTION = {
    "brackets": ("![" * 50_000, "too tangled"),
    "addresses": ("http://" * 14_000, "too tangled"),
    "open formulas": ("$$a\n\n" * 20_000, "too tangled"),
    "a repeated link": (f"[a]: /{'x' * 10_000}\n\n" + "[a] " * 5000, "too large"),
    "filled-out tables": (
        ("|a" * 200 + "\n" + "|-" * 200 + "\n" + "|a\n" * 200 + "\n") * 60,
        "too large",
    ),
}


@pytest.mark.parametrize(("text", "reason"), OUT_OF_PROPORTION.values(), ids=OUT_OF_PROPORTION)
def test_a_text_out_of_proportion_is_refused_and_a_stored_one_is_shown_as_typed(text, reason):
    text += "\n\n<b>"
    assert reason in markdown.render(text, "design").refusal
    html = markdown.to_html(text)
    assert len(html) < 3 * len(text)
    assert html.endswith("&lt;b&gt;</p>")


def test_the_longest_ordinary_documents_pass():
    design = next(ROOT.glob("games/**/mines-design.md")).read_text("utf-8")
    table = "| a | b | c |\n| -: | -: | -: |\n" + "| 1 | 22 | 3.45 |\n" * 5500
    for text, tag in [(design * (100_000 // len(design)), "<h3"), (table, "<table")]:
        assert not markdown.render(text, "design").refusal
        assert tag in markdown.to_html(text)


@pytest.fixture
def rendered(monkeypatch):
    """The texts that were really rendered."""
    texts, budget = [], bounds.Budget
    monkeypatch.setattr(bounds, "Budget", lambda text: texts.append(text) or budget(text))
    return texts


def test_a_document_is_rendered_once_for_each_revision(mines, client, rendered):
    for text in ("The first revision.", "The second revision."):
        Game.objects.update(design_document=text)
        assert all(text in client.get("/games/mines/").text for _ in range(3))
        assert rendered.count(text) == 1


def test_a_save_renders_once_and_leaves_nothing_for_readers(editor, mines, player, rendered):
    editor.edit(mines, design_document="New design.", how_it_plays="New rules.")
    assert (rendered.count("New design."), rendered.count("New rules.")) == (1, 1)
    rendered.clear()
    page = player.get("/games/mines/").text()
    assert ("New design." in page, "New rules." in page) == (True, True)
    assert "New rules." in player.table().text()
    assert rendered == []


def test_the_editor_is_told_of_an_image_that_is_not_in_the_library(editor):
    text = f"![](http://localhost/images/{'0' * 32}.webp)"
    answer = editor.client.post("/admin/games/game/preview/?field=about", {"about": text})
    assert "There is no image at" in answer.text


def test_previews_leave_nothing_in_the_cache(editor, settings):
    path = "/admin/games/game/preview/?field=design_document"
    assert "Typing" in editor.client.post(path, {"design_document": "Typing"}).text
    assert list(settings.CACHES["default"]["LOCATION"].glob("*")) == []


def test_a_text_is_shown_though_the_cache_cannot_be_written(monkeypatch):
    def full(*args):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(FileBasedCache, "_write_content", full)
    assert "<em>shown</em>" in markdown.to_html("*shown*")
