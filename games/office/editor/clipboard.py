"""Converts what a spreadsheet or a word processor puts on the clipboard to Markdown.

markdownify does the ordinary HTML. Office programs write emphasis as CSS, list items as paragraphs
and tables with no header, so those are done here.
"""

import csv
import io
import re
from collections import Counter
from functools import lru_cache
from itertools import takewhile
from urllib.parse import quote

import nh3
from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString
from markdownify import MarkdownConverter

from games.office.editor import clipboard_tables as tables

MOST_TAGS = 20_000
MOST_DEPTH = 40

_CLEANER = nh3.Cleaner(
    tags={*nh3.ALLOWED_TAGS, "tfoot"},
    clean_content_tags={"script", "style", "title", "xml"},
    attributes={
        "*": {"style", "class", "aria-level", "colspan", "rowspan", "start"},
        "a": {"href"},
        "img": {"src", "alt"},
    },
    url_schemes={"http", "https", "mailto", "file"},
)
_HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]
_STRUCTURE = [*_HEADINGS, "li", "table", "img", "blockquote", "pre", "code"]
# Each kind of text style: its tags, its CSS property, and the values that turn it on.
_STYLES = {
    "**": (("b", "strong"), "font-weight", "bold|[6-9]00"),
    "*": (("i", "em"), "font-style", "italic"),
    "~~": (("s", "del", "strike"), "text-decoration", "line-through"),
    "^": (("sup",), "vertical-align", "super"),
    "_": (("sub",), "vertical-align", "sub"),
}
# Control characters stand for opening and closing marks until neighbouring runs are joined.
_PLACEHOLDERS = {"**": ("\1", "\2"), "~~": ("\3", "\4"), "*": ("\5", "\6")}
_RAISED = {"^": "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", "_": "₀₁₂₃₄₅₆₇₈₉₊₋"}
_LOOKS_LIKE_MARKDOWN = re.compile(r"^(#{1,6} |\||```|\$\$|- )|\*\*|\]\(", re.MULTILINE)
_BULLET = re.compile(r"([^\w\s]|o|\w{1,3}[.)])?")
_NESTING_TAG = re.compile(r"<(/?)([abisu]|big|code|div|em|font|small|span|strike|strong|tt)[\s>]")


def to_markdown(html: str, text: str) -> str:
    """Returns "" if the plain `text` is best as it is. Raises ValueError if it is too large."""
    if not html:
        return _from_tab_separated(text)
    soup = _parse(html)
    if _is_code(soup):
        return ""
    _normalize(soup)
    has_format = soup.find(_STRUCTURE) or soup.find("a", href=True)
    if has_format or any(_styles(each) for each in soup.find_all(string=re.compile(r"\S"))):
        return _Converter().run(soup)
    if table := _from_tab_separated(text):
        return table
    # Plain text has one line break between paragraphs, where Markdown needs two.
    is_prose = len(soup.find_all("p")) > 1 and not _LOOKS_LIKE_MARKDOWN.search(text)
    return _Converter().run(soup) if is_prose else ""


def _parse(html: str) -> BeautifulSoup:
    """nh3 closes open tags as a browser would, and drops comments and Office's own tags."""
    unclosed = Counter[str]()
    for slash, name in _NESTING_TAG.findall(html.lower()):
        unclosed[name] = max(0, unclosed[name] + (-1 if slash else 1))
        if unclosed.total() > MOST_DEPTH:  # each would be reopened in every later paragraph
            raise ValueError(tables.TOO_LARGE)
    if html.count("<") > 2 * MOST_TAGS or (html := _CLEANER.clean(html)).count("<") > 2 * MOST_TAGS:
        raise ValueError(tables.TOO_LARGE)
    soup = BeautifulSoup(re.sub("[\0-\b]", "", html), "html.parser")
    if any(len(list(tag.parents)) > MOST_DEPTH for tag in soup.find_all()):
        raise ValueError(tables.TOO_LARGE)
    return soup


def _from_tab_separated(text: str) -> str:
    try:
        rows = list(csv.reader(io.StringIO(text, None), "excel-tab", strict=True))
    except csv.Error:  # a cell that only begins with a quotation mark
        rows = [line.split("\t") for line in text.splitlines()]
    rows = [row for row in rows if "".join(row).strip()]
    titles = [row[0] for row in takewhile(lambda row: len(row) == 1, rows[:3])]
    del rows[: len(titles)]
    if len(rows) < 2 or any(len(row) < 2 for row in rows):
        return ""
    if all(_BULLET.fullmatch(row[0].strip()) for row in rows):  # a list, or indented code
        return ""
    table = tables.to_markdown([[_escape(cell) for cell in row] for row in rows])
    return "\n\n".join([*titles, table])


def _css(tag: Tag, name: str) -> str:
    return _declarations(str(tag.get("style", ""))[:2000]).get(name, "")


@lru_cache(maxsize=128)
def _declarations(style: str) -> dict[str, str]:
    pairs = (declaration.partition(":") for declaration in style.lower().split(";"))
    return {name.strip(): value.strip() for name, _, value in pairs}


def _is_code(soup: BeautifulSoup) -> bool:
    """Code editors wrap all that is copied in one preformatted block."""
    block = soup.find(lambda tag: tag.name == "pre" or _css(tag, "white-space") == "pre")
    if not block or block.name not in ("pre", "div"):
        return False
    return block.get_text().strip() == soup.get_text().strip()


def _normalize(soup: BeautifulSoup) -> None:
    """Drop what is hidden, and note each list item's indent and marker on it."""
    level, numbers = -1, dict[int, int]()
    for tag in soup.find_all():
        if tag.decomposed:
            continue
        if _css(tag, "display") == "none":
            tag.decompose()
        elif tag.name == "p" and "MsoTitle" in tag.get_attribute_list("class"):
            tag.name = "h1"
        elif tag.name == "p" and (found := re.search(r"level(\d)", _css(tag, "mso-list"))):
            # Word's list item: a paragraph that begins with its bullet or number.
            bullet = tag.find(lambda inner: _css(inner, "mso-list") == "ignore")
            typed = bullet.extract().get_text().strip() if bullet else ""
            number = re.search(r"(\d{1,9})\W*$", typed)
            marker = f"{number[1]}." if number else "1." if typed.endswith((".", ")")) else "-"
            level = min(int(found[1]) - 1, level + 1)
            tag.name, tag["marker"] = "li", f"{'    ' * level}{marker} "
        elif tag.name == "li" and (parent := tag.parent):
            depth = tables.number(tag, "aria-level", len(tag.find_parents(["ul", "ol"])))
            level = min(max(depth - 1, 0), level + 1)
            count = numbers.get(id(parent), tables.number(parent, "start", 1))
            numbers[id(parent)] = count + 1
            tag["marker"] = "    " * level + (f"{count}. " if parent.name == "ol" else "- ")
        elif tag.name in ("p", "td", *_HEADINGS) and not tag.find_parent("li"):
            level = -1


def _styles(text: NavigableString) -> list[str]:
    """The marks of the styles that apply. The nearest tag that sets a style decides it."""
    marks = []
    for mark, (names, name, values) in _STYLES.items():
        for tag in text.parents:
            value = _css(tag, name)
            # Google Docs puts "baseline" and "none" on every run, where they undo nothing.
            if (value and value not in ("baseline", "none")) or tag.name in names:
                if not value or re.search(values, value):
                    marks.append(mark)
                break
    return marks


def _escape(text: str) -> str:
    r"""Keep text from being read as Markdown, but leave "$5" and "max_win" as they are."""
    text = re.sub(r"[\\*`\[\]]|<(?=[a-zA-Z/])|~(?=~)|&(?=#?\w+;)|\$(?!\d)", r"\\\g<0>", text)
    return re.sub(r"(?<![^\W_])_|_(?![^\W_])", r"\\_", text)


def _escape_line_starts(text: str) -> str:
    """Keep a line that only looks like a heading, a list item or a quotation as text."""
    return re.sub(r"(?m)^ *(\d+(?=[.)]( |$))|(?=(#+|[-+])( |$)|>|[-=][-= ]*$))", r"\1\\", text)


class _Converter(MarkdownConverter):
    def __init__(self) -> None:
        super().__init__()
        self.cells: dict[int, str] = {}  # each cell's Markdown, by its tag's id()

    def run(self, soup: BeautifulSoup) -> str:
        text: str = self.convert_soup(soup)
        for opening, closing in _PLACEHOLDERS.values():
            text = re.sub(f"{closing}( *){opening}", r"\1", text)
        # Markdown does not see the emphasis in "**Note:**text", so the colon moves out.
        text = re.sub(r"([:.,;!?)%”]{1,9})([\2\4\6]+)(?=\w)", r"\2\1", text)
        for mark, (opening, closing) in _PLACEHOLDERS.items():
            text = text.replace(opening + closing, "").replace(opening, mark).replace(closing, mark)
        return text.strip()

    def process_text(self, el: NavigableString, parent_tags: set[str]) -> str:
        if "_noformat" in parent_tags:
            return str(el)
        spaced = re.sub(r"\s+", " ", el)
        if not (words := spaced.strip()):
            return spaced
        text, marks = _escape(words), _styles(el)
        for mark in _RAISED.keys() & marks:  # or 2 to the 10th would read 210
            raised = words.translate(str.maketrans("0123456789+-", _RAISED[mark]))
            is_ordinal = words in ("st", "nd", "rd", "th")
            text = raised if is_ordinal or not words.strip("0123456789+-") else f"{mark}({text})"
        if parent_tags.intersection(_HEADINGS):
            marks = [mark for mark in marks if mark != "**"]
        for mark, (opening, closing) in reversed(_PLACEHOLDERS.items()):
            text = f"{opening}{text}{closing}" if mark in marks else text
        return spaced.replace(words, text)

    def _as_is(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return text

    # process_text has marked these.
    convert_b = convert_strong = convert_i = convert_em = convert_s = convert_del = _as_is

    def convert_hN(self, n: int, el: Tag, text: str, parent_tags: set[str]) -> str:
        text = " ".join(text.split())
        return f"\n\n{'#' * n} {text}\n\n" if text and "_inline" not in parent_tags else text

    def convert_p(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n{_escape_line_starts(text.strip())}\n\n" if text.strip() else ""

    def convert_br(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        # Google Docs also puts one between paragraphs, where it adds nothing.
        return "  \n" if parent_tags & {"p", "div", "li", "td", "th", "pre", "span"} else "\n"

    def convert_a(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        href, words = str(el.get("href", "")), text.strip()
        if not words or "_noformat" in parent_tags or not href.startswith(("http", "mailto:")):
            return text
        return text.replace(words, f"[{words}]({_url(href)})")

    def convert_img(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        source = str(el.get("src", ""))
        if source.startswith("file:"):  # out of the browser's reach. The preview asks for it.
            source = re.split(r"[/\\]", source)[-1]
        return f"![{_escape(' '.join(str(el.get('alt', '')).split()))}]({_url(source)})"

    def convert_ul(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return text if parent_tags & {"ul", "ol"} else f"\n\n{text}\n\n"

    convert_ol = convert_ul

    def convert_li(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        marker = str(el["marker"])
        # Nested items have their full indent already.
        own, *nested = re.split(r"\n+(?= {4,}(?:-|\d+\.) )", text.strip(), maxsplit=1)
        own = re.sub(r"\n(?=.)", "\n" + " " * len(marker), own)
        own = own if "\n" in own else _escape_line_starts(own)
        return "\n".join(("", marker + own, *nested, ""))

    def convert_table(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        rows = tables.grid(el, lambda cell: self.cells[id(cell)])
        return f"\n\n{text.strip()}\n\n{tables.to_markdown(rows)}\n\n"

    def convert_td(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        self.cells[id(el)] = text
        return ""

    convert_th = convert_td
    convert_tr = _as_is


def _url(url: str) -> str:
    return quote(url, safe="/:?#@!&'+,;=%~")
