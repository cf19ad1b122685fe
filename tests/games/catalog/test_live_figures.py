import re

import pytest

from games.catalog import texts
from games.lib import markdown
from games.models import Game
from tests.factories import GameFactory
from tests.markup import parsed

ALL = "{{rtp}} from {{min_bet}} to {{max_bet}}, up to **{{max_win}}**"
GAME = Game(engine="mines", grids="2x2: 1\n3x3: 1-2 (default 2)", default_grid="2x2", rtp=9400)


def shown(text, game=GAME):
    return parsed(texts.to_html(game, text, "design"))


def rows(table):
    return [[cell.words for cell in row.select("td")] for row in table.tbody.select("tr")]


@pytest.mark.parametrize("page", ["", "play/", "report/"])
def test_each_page_shows_the_present_terms(player, page):
    game = GameFactory(playable=True, how_it_plays=ALL, design_document=ALL)
    address = f"/games/{game.slug}/{page}"
    assert "97.00% from $0.10 to $100.00, up to $10,000.00" in player.get(address).text(".prose")
    Game.objects.filter(pk=game.pk).update(rtp=9425, min_bet=250_000, max_win=500_000_000)
    text = player.get(address).text()
    assert "94.25% from $0.25 to $100.00, up to $500.00" in text
    assert "{{" not in text


@pytest.mark.parametrize(
    "page", ["/", "/games.json", *(f"/games/mines/{page}" for page in ("", "play/", "report/"))]
)
def test_a_tagline_shows_the_present_terms(client, mines, page):
    Game.objects.filter(pk=mines.pk).update(tagline="Pays {{ RTP }} up to {{max_win}}", rtp=9425)
    text = client.get(page).text
    assert ("Pays 94.25% up to $10,000.00" in text, "{{" in text) == (True, False)


def test_a_translated_tagline_is_filled_in_its_language_and_stays_text(client, mines):
    Game.objects.filter(pk=mines.pk).update(tagline_de="<b>Zahlt</b> {{rtp}}")
    page = parsed(client.get("/games/mines/?lang=de", follow=True).text)
    preview = page.select_one("[property='og:description']")["content"]
    assert page.select_one(".lead").text == preview == "<b>Zahlt</b> 97,00\xa0%"


def test_payouts_are_the_default_setups():
    # 0.94 × 4/3, × 2 and × 4
    expected = [["1", "75.00%", "1.2533×"], ["2", "50.00%", "1.8800×"], ["3", "25.00%", "3.7600×"]]
    assert rows(shown("{{payouts}}").table) == expected
    other = Game(engine="mines", grids=GAME.grids, default_grid="3x3", rtp=9400, max_win=10**6)
    found = rows(shown("{{payouts}}", other).table)
    assert (found[0], found[-1]) == (
        ["1", "77.78%", "1.2086×"],
        ["7", "2.78%", "33.8400× over max win"],
    )


@pytest.mark.parametrize(
    "text",
    ["{{ Payouts }}", "It pays:\n{{payouts}}\nNo more.", "- See {{payouts}}", "> {{payouts}}"],
)
def test_the_table_is_never_inside_a_paragraph(text):
    html = shown(text)
    assert len(html.select("table")) == 1
    assert not html.select("p table")


@pytest.mark.parametrize("text", ["# {{payouts}}", "[{{payouts}}](/)", "|a|\n|-|\n|{{payouts}}|"])
def test_where_no_table_fits_the_editor_is_told(text):
    assert "{{payouts}}" in shown(text).text
    assert "a paragraph of its own" in markdown.render(text, "design").notes[0]


def test_a_text_has_only_so_many_tables():
    assert len(shown("{{payouts}}\n\n" * 5000).select("table")) == 3


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("`{{rtp}}` `{{payouts}}`", "{{rtp}} {{payouts}}"),
        ("```\n{{rtp}}\n{{payouts}}\n```", "{{rtp}}\n{{payouts}}"),
        ("    {{max_win}}", "{{max_win}}"),
        (r"\{{rtp}}", "{{rtp}}"),
        ("{{title}} {rtp} {% now %}", "{{title}} {rtp} {% now %}"),
        ("{{ rtp }} {{RTP}} {{\xa0Min Bet}} {{MAXWIN }}", "94.00% 94.00% $0.10 $10,000.00"),
        ("<payouts> &lt;payouts&gt;", "<payouts> <payouts>"),
        (r"{{min\_bet}}–{{max_bet}} and {{max_win}}", "$0.10–$100.00 and $10,000.00"),
        ("| RTP |\n|-|\n| *{{rtp}}* |", "RTP\n\n\n\n\n94.00%"),
        (r"$R = {{rtp}}$", "R=94.00%"),
    ],
)
def test_what_is_filled_and_what_stays_text(text, expected):
    assert shown(text).text.strip() == expected


def test_a_heading_keeps_its_address_and_its_contents_entry_is_filled():
    html = shown("# Why {{rtp}}\n" + "# More\n" * 8)
    assert (html.h3["id"], html.h3.text, html.nav.a.text) == ("design--why", *["Why 94.00%"] * 2)


def test_a_page_with_no_terms_says_so():
    assert shown("{{rtp}}. {{payouts}}", Game(rtp=None)).text.strip() == (
        "To be decided. The payouts are to be decided."
    )
    assert "{{rtp}} from {{min_bet}}" in markdown.to_html(ALL)  # as on the About page


def test_the_starters_texts_name_no_figure_that_a_variant_would_outdate(mines):
    for game in Game.objects.exclude(design_document=""):
        written = game.how_it_plays + game.design_document
        assert "{{rtp}}" in written, game
        assert not re.search(r"\$\d|\b9[79](\.00)?%|\d\.\d{4}", written), game
        assert "{{" not in shown(written, game).text, game


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ({}, "97.00% $10,000.00 3x3"),  # an Editor's browser sends no disabled field
        ({"rtp": "94", "max_win": "50", "grids": "2x2: 1"}, "94.00% $50.00 2x2"),
        ({"rtp": "9", "max_win": ""}, "97.00% $10,000.00 3x3"),
        ({"grids": "nonsense"}, "97.00% $10,000.00 The payouts show here once"),
        ({"rtp": ""}, "To be decided $10,000.00 The payouts show here once"),
    ],
)
def test_the_preview_has_the_terms_as_typed(editor, mines, typed, expected):
    page = editor.open_game(mines)
    assert "the return to player is 97.00%" in page.text("#how_it_plays-preview")
    data = typed | {"how_it_plays": "{{rtp}} {{max_win}}\n\n{{payouts}}"}
    answer = editor.client.post(page.one("#id_how_it_plays")["hx-post"], data)
    assert parsed(answer.text).words.startswith(expected)
