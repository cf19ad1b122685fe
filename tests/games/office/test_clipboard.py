"""Pasting. Each sample imitates the HTML that its program is known to write."""

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from games.lib import markdown
from games.office.editor import clipboard

PASTE = "/admin/games/image/paste/"


def shown(html, text=""):
    return BeautifulSoup(markdown.to_html(clipboard.to_markdown(html, text)), "html.parser")


def cells(page):
    return [[cell.text for cell in row(["th", "td"])] for row in page("tr")]


def outline(page):
    """Each list item's depth, kind and first words."""
    return [
        (len(item.find_parents("li")), item.parent.name, next(item.stripped_strings))
        for item in page("li")
    ]


RANGES = {
    "Excel": """<html xmlns:x="urn:schemas-microsoft-com:office:excel"><head>
        <style><!--td {mso-number-format:General;} --></style></head><body>
        <table border=0 style='border-collapse: collapse'><!--StartFragment-->
        <col width=64 span=2><tr height=20><td height=20 class=xl65></td><td>Pays
        |  max</td></tr>
        <tr><td>1 pick</td><td align=right><span style='mso-spacerun:yes'>&nbsp;</span>$1.13 </td>
        <tr style='display:none'><td>hidden</td><td>0</td></tr>
        <tr><td>2*3*4</td><td align=right>97%</td></tr>
        <![if supportMisalignedColumns]><tr height=0><td></td><td></td></tr><![endif]>
        <!--EndFragment--></table></body></html>""",
    "Google Sheets": """<google-sheets-html-origin><style>td {border: 1px solid #ccc;}</style>
        <table data-sheets-root="1"><colgroup><col width="100"/></colgroup><tbody>
        <tr><td></td><td style="vertical-align:bottom;font-weight:bold;">Pays | max</td></tr>
        <tr><td><div style="white-space:nowrap">1 pick</div></td><td>$1.13</td></tr>
        <tr><td>2*3*4</td><td data-sheets-value="0.97">97%</td></tr></tbody></table>""",
    "LibreOffice": """<!DOCTYPE html><html><head><title>Untitled</title></head><body><table>
        <colgroup span="2"></colgroup><tr><td><br></td><td><b><font>Pays | max</font></b></td></tr>
        <tr><td>1 pick</td><td sdval="1.13">$1.13</td></tr>
        <tr><td>2*3*4</td><td sdval="0.97">97%</td></tr></table></body></html>""",
    "no HTML": "",
}


@pytest.mark.parametrize("program", RANGES)
def test_a_range_becomes_a_table(program):
    page = shown(RANGES[program], "\tPays | max\r\n1 pick\t$1.13\r\n2*3*4\t97%\r\n")
    assert cells(page) == [["", "Pays | max"], ["1 pick", "$1.13"], ["2*3*4", "97%"]]
    assert [cell.get("class") for cell in page("td")[:2]] == [None, ["align-right"]]
    assert [tag.name for tag in page(recursive=False)] == ["table"]


def test_merged_cells_keep_the_others_in_their_columns():
    html = """<table><tr><td rowspan=2>Mines<td colspan=2>Picks<tr><td>1<td><p>2</p><p>or more</p>
        <tr><td>3<td>1.1<td>1.3</table>"""
    page = shown(html)
    assert cells(page) == [["Mines", "Picks", ""], ["", "1", "2\nor more"], ["3", "1.1", "1.3"]]


def test_a_quoted_cell_may_hold_lines_and_a_lone_quote_is_text():
    assert cells(shown("", 'a\tb\n"x\ny"\t2'))[1] == ["x\ny", "2"]
    assert cells(shown("", 'a\tb\n"Big" win\t2'))[1] == ['"Big" win', "2"]


def test_tab_separated_text_may_have_a_title_and_short_rows():
    page = shown("", "Payouts\nMines\t1\t2\n23\t12\t291\n \n24\t24")
    assert page.p.text == "Payouts"
    assert cells(page) == [["Mines", "1", "2"], ["23", "12", "291"], ["24", "24", ""]]


def word_item(level, bullet, words):
    return f"""<p class=MsoListParagraph style='text-indent:-.25in;mso-list:l0 level{level} lfo1'>
        <![if !supportLists]><span><span style='mso-list:Ignore'>{bullet}<span>&nbsp; </span>
        </span></span><![endif]>{words}<o:p></o:p></p>"""


def run(words, style=""):
    plain = "font-weight:400;font-style:normal;text-decoration:none;vertical-align:baseline;"
    return f'<span style="{plain}white-space:pre;white-space:pre-wrap;{style}">{words}</span>'


DOCUMENTS = {
    "Word": f"""<html><head><!--[if gte mso 9]><xml><w:View>Normal</w:View></xml><![endif]-->
        </head><body><h1><a name="_Toc1"></a>Aims<o:p></o:p></h1>
        <p class=MsoNormal><b>Be </b><b><span lang=EN-GB>bold:</span></b>and <i>read
        it</i> <a href="https://example.com/a_(b)">here</a>, 2<sup>10</sup> times.</p>
        <p class=MsoNormal><o:p>&nbsp;</o:p></p>
        {word_item(1, "·", "Fast")}{word_item(2, "1.", "One")}{word_item(2, "2.", "Two")}
        {word_item(1, "·", "Fair")}<p class=MsoNormal># of picks</p></body></html>""",
    "Google Docs": f"""<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal">
        <h1 dir="ltr">{run("Aims")}</h1><p>{run("Be ", "font-weight:700")}{
        run("bold:", "font-weight:700")
    }{run("and ")}{run("read it ", "font-style:italic")}<a href="https://example.com/a_(b)">{
        run("here", "text-decoration:underline")
    }</a>{run(", 2")}{run(run("10", "vertical-align:super"))}{run(" times.")}</p><br>
        <ul><li aria-level="1"><p>{run("Fast")}</p></li><ol><li aria-level="2"><p>{run("One")}</p>
        </li><li aria-level="2"><p>{run("Two")}</p></li></ol><li aria-level="1"><p>{run("Fair")}</p>
        </li></ul><p>{run("# of picks")}</p></b><br class="Apple-interchange-newline">""",
    "LibreOffice": """<h1 class="western">Aims</h1><p><b>Be bold:</b>and <i>read it</i>
        <a href="https://example.com/a_(b)">here</a>, 2<sup>10</sup> times.</p>
        <ul><li><p>Fast</p><ol><li><p>One</p><li><p>Two</p></ol><li><p>Fair</p></ul>
        <p># of picks</p>""",
}


@pytest.mark.parametrize("program", DOCUMENTS)
def test_a_document_keeps_its_headings_emphasis_links_and_lists(program):
    page = shown(DOCUMENTS[program])
    assert [tag.name for tag in page(recursive=False)] == ["h3", "p", "ul", "p"]
    assert [tag.text for tag in page(["h3", "p"])] == [
        "Aims",
        "Be bold:and read it here, 2¹⁰ times.",
        "# of picks",
    ]
    assert [tag.text for tag in page(["strong", "em", "a"])] == ["Be bold", "read it", "here"]
    assert page.a["href"] == "https://example.com/a_%28b%29"
    assert outline(page) == [
        (0, "ul", "Fast"),
        (1, "ol", "One"),
        (1, "ol", "Two"),
        (0, "ul", "Fair"),
    ]


def test_plain_paragraphs_stay_apart():
    assert [each.text for each in shown("<p>One</p><p>Two</p>", "One\nTwo")("p")] == ["One", "Two"]


def test_the_editor_is_asked_for_an_image_that_word_left_on_their_disk():
    text = clipboard.to_markdown('<p>Map <img src="file:///C:/Temp/clip_image002.png"></p>', "Map")
    assert "clip_image002.png is not on this site" in markdown.render(text, "design").notes[0]


@given(st.text(st.sampled_from("ab1 *_`[]()<>&#;$\\~|-+.!="), min_size=1, max_size=12))
def test_pasted_words_never_become_markup(words):
    html = BeautifulSoup("<h1>Title</h1><p></p>", "html.parser")
    html.p.string = words
    assert shown(str(html)).text.split() == ["Title", *words.split()]


UNCHANGED = {
    "VS Code": (
        '<div style="font-family: Consolas;white-space: pre;"><div>'
        '<span style="font-weight: bold;"># Aims</span></div><div>a\tb</div></div>',
        "# Aims\tx\na\tb",
    ),
    "PyCharm": ('<html><body><pre style="color:#000"><b>def</b> f():<br></pre>', "def f():"),
    "Markdown in a document": ("<p># Aims</p><p>- *one*</p>", "# Aims\n- *one*"),
    "words": ("<span>a * b</span>", "a * b"),
    "indented code": ("", "\tone()\n\ttwo()"),
    "a Makefile": ("", "all:\n\tcc main.c"),
    "Word's bullets": ("", "•\tfast\n•\tfair"),
    "a numbered list": ("", "1.\tfast\n2.\tfair"),
}


@pytest.mark.parametrize("kind", UNCHANGED)
def test_code_and_markdown_stay_as_they_are(kind):
    assert clipboard.to_markdown(*UNCHANGED[kind]) == ""


def test_only_editors_may_convert_and_only_so_much(editor, reviewer, player):
    def post(sender, html, text="x"):
        return sender.client.post(PASTE, {"html": html, "text": text})

    assert post(editor, "<h2>Aims</h2>").json() == {"markdown": "## Aims"}
    assert [post(sender, "<h2>Aims</h2>").status_code for sender in (reviewer, player)] == [
        403,
        302,
    ]
    for html in (
        "<br>" * 40_001,
        "<p><b>" * 50,
        "<ul><li>" * 25,
        "<table><td colspan=999 rowspan=999>a",
    ):
        assert "Paste it in parts" in post(editor, html).text
    assert post(editor, "", "a\tb\n" * 10_001).status_code == 422
