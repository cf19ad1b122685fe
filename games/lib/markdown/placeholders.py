"""Placeholders such as {{rtp}}. Rendering leaves a mark for each, which `fill` replaces later.

So one cached rendering of a text serves any terms, language and currency.
"""

import re
from collections.abc import Callable, Mapping
from itertools import pairwise

from django.utils.html import conditional_escape
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline

Values = Mapping[str, Callable[[], str]]  # each is called only if the text has its placeholder

MOST_TABLES = 3
TABLE = "{{payouts}}"
# Private-use characters. Being text, they also reach a table of contents and a formula.
_MARKS = {"rtp": "\uefd0", "min_bet": "\uefd1", "max_bet": "\uefd2", "max_win": "\uefd3"}
_TABLE_MARK = "<payouts>"  # no text can forge a tag, so a table never lands in an attribute
# In any case or spacing. A word processor's Markdown has its underscores escaped.
_FIGURE = re.compile(
    r"\{\{\s*(?:(?P<rtp>rtp)|(?P<min_bet>min[\s\\_]*bet)"
    r"|(?P<max_bet>max[\s\\_]*bet)|(?P<max_win>max[\s\\_]*win))\s*\}\}",
    re.IGNORECASE,
)
_TABLE = re.compile(r"\{\{\s*payouts\s*\}\}", re.IGNORECASE)


def fill(html: str, values: Values) -> str:
    """A placeholder that has no value is shown as typed."""
    for name, mark in (*_MARKS.items(), ("payouts", _TABLE_MARK)):
        if mark in html:
            value = values[name]() if name in values else "{{" + name + "}}"
            html = html.replace(mark, conditional_escape(value))
    return html


def fill_plain(text: str, values: Values) -> str:
    """For words that are not Markdown, such as a tagline. They take figures, but no table."""
    return _FIGURE.sub(lambda found: values[str(found.lastgroup)](), text)


def mark_tex(tex: str) -> str:
    return _FIGURE.sub(lambda found: rf"{{\text{{{_mark(found)}}}}}", tex)


def _mark(found: re.Match[str]) -> str:
    return _MARKS[str(found.lastgroup)]


def _placeholder(state: StateInline, silent: bool) -> bool:
    if found := _FIGURE.match(state.src, state.pos, state.posMax):
        if not silent:
            state.pending += _mark(found)
        state.pos = found.end()
        return True
    if found := _TABLE.match(state.src, state.pos, state.posMax):
        if not silent:
            state.push("text_special", "", 0).content = TABLE
        state.pos = found.end()
        return True
    return False


def _tables(state: StateCore) -> None:
    """{{payouts}} replaces its paragraph, or splits it in two. Anywhere else it stays text."""
    count = 0
    for index, (opening, inline) in enumerate(pairwise(state.tokens)):
        for token in inline.children or ():
            if (token.type, token.content) != ("text_special", TABLE):
                continue
            if opening.type != "paragraph_open" or token.level or count == MOST_TABLES:
                state.env["notes"].append(
                    f"{TABLE} is shown as typed. Give it a paragraph of its own, "
                    f"up to {MOST_TABLES} times in a text."
                )
                continue
            count += 1
            if _TABLE.fullmatch(inline.content):
                opening.hidden = state.tokens[index + 2].hidden = True
            token.type = "html_inline"
            token.content = _TABLE_MARK if opening.hidden else f"</p>{_TABLE_MARK}<p>"


def plugin(parser: MarkdownIt) -> None:
    parser.inline.ruler.push("placeholder", _placeholder)
    parser.core.ruler.before("text_join", "placeholder_tables", _tables)
