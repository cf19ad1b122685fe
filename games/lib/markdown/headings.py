"""Heading levels and ids that fit the surrounding page, and a table of contents."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import unquote

from django.utils.html import format_html, format_html_join
from django.utils.text import slugify
from markdown_it.token import Token

TOP = 3  # the page's title and sections take the first two levels
_EXPLICIT_ID = re.compile(r"\{#([^\s{}]{1,100})\}$")  # "Title {#id}", as Google Docs exports it


class Heading(NamedTuple):
    level: int
    id: str
    words: str


def anchor(name: str, words: str) -> str:
    """A heading's id. The double hyphen keeps it from clashing with the templates' ids."""
    slug = slugify(unquote(words).replace("_", "-"), allow_unicode=True)[:100]
    return f"{name}--{slug or 'section'}"


def fit(tokens: Sequence[Token], name: str) -> list[Heading]:
    """Shift the headings so that the highest is at level TOP, and give each a unique id."""
    starts = [index for index, token in enumerate(tokens) if token.type == "heading_open"]
    top = min((int(tokens[index].tag[1]) for index in starts), default=TOP)
    headings, seen = [], Counter[str]()
    for index in starts:
        opening, inline, closing = tokens[index : index + 3]
        level = min(6, int(opening.tag[1]) - top + TOP)
        opening.tag = closing.tag = f"h{level}"
        parts = [part for part in inline.children or () if part.type != "html_inline"]
        own = _EXPLICIT_ID.search(parts[-1].content) if parts else None
        if own:
            parts[-1].content = parts[-1].content[: own.start()].rstrip()
        words = "".join(part.content for part in parts)
        unique = base = anchor(name, own[1] if own else words)
        while seen[unique]:
            unique, seen[base] = f"{base}-{seen[base]}", seen[base] + 1
        seen[unique] = 1
        opening.attrs["id"] = unique
        headings.append(Heading(level, unique, words))
    return headings


def contents(headings: Sequence[Heading], length: int, name: str) -> str:
    """The table of contents, or nothing for a short text."""
    if len(headings) < (4 if length > 5000 else 8):
        return ""
    levels = sorted(heading.level for heading in headings)
    if levels[0] < levels[1]:  # a lone top heading is the document's title
        headings = [heading for heading in headings if heading.level > levels[0]]
    listed = ((h.level - levels[1], h.id, h.words) for h in headings if h.level <= levels[1] + 1)
    items = format_html_join("", '<li class="depth-{}"><a href="#{}">{}</a></li>', listed)
    return format_html(
        '<nav class="contents" aria-label="Contents: {}"><b>Contents</b><ol>{}</ol></nav>\n',
        name,
        items,
    )
