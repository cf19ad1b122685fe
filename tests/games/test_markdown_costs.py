import pytest

from games.lib import markdown
from games.models import Game
from tests.site import ROOT

OUT_OF_PROPORTION = {
    "brackets": ("![" * 50_000, "too tangled"),
    "a repeated link": (f"[a]: /{'x' * 10_000}\n\n" + "[a] " * 5000, "too large"),
    "filled-out tables": (
        ("|a" * 200 + "\n" + "|-" * 200 + "\n" + "|a\n" * 200 + "\n") * 60,
        "too large",
    ),
}


@pytest.mark.parametrize(("text", "reason"), OUT_OF_PROPORTION.values(), ids=OUT_OF_PROPORTION)
def test_a_text_out_of_proportion_is_refused_and_a_stored_one_is_shown_as_typed(text, reason):
    text += "\n\n<b>"
    with pytest.raises(ValueError, match=reason):
        markdown.check(text)
    html = markdown.to_html(text)
    assert len(html) < 3 * len(text)
    assert html.endswith("&lt;b&gt;</p>")


def test_the_longest_ordinary_documents_pass():
    design = next(ROOT.glob("games/**/mines-design.md")).read_text("utf-8")
    table = "| a | b | c |\n| -: | -: | -: |\n" + "| 1 | 22 | 3.45 |\n" * 5500
    for text, tag in [(design * (100_000 // len(design)), "<h3"), (table, "<table")]:
        markdown.check(text)
        assert tag in markdown.to_html(text)


def test_a_document_is_rendered_once_for_each_revision(mines, client, monkeypatch):
    rendered, render = [], markdown._render
    monkeypatch.setattr(markdown, "_render", lambda text: rendered.append(text) or render(text))
    for text in ("The first revision.", "The second revision."):
        Game.objects.update(design_document=text)
        assert all(text in client.get("/games/mines/").text for _ in range(3))
        assert rendered.count(text) == 1
