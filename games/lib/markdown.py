"""Staff's Markdown as safe HTML. Raw HTML and script links stay text."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from django.utils.html import format_html, linebreaks
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.parser_inline import ParserInline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

_TOP_HEADING = 3  # the page's title and sections take the first two levels
# What a text may cost for each character. One shorter than _LEAST_LENGTH may cost as much as that.
_STEPS_A_CHARACTER = 2
_HTML_A_CHARACTER = 10
_LEAST_LENGTH = 100_000
_TOO_TANGLED = "This text is too tangled to show. Look for a long run of brackets or other marks."
_TOO_LARGE = "This text would make far too large a page. Look for a huge table or a repeated link."


class _OutOfProportion(ValueError):
    pass


def check(text: str) -> None:
    """Raise ValueError, with a reason fit to show, if rendering it is out of all proportion."""
    _render(text)


@lru_cache(maxsize=128)
def to_html(text: str) -> SafeString:
    """Rendered once for each text. One that `check` refuses is shown as it was typed."""
    try:
        return SafeString(_render(text))
    except _OutOfProportion as reason:
        typed = SafeString(linebreaks(text, autoescape=True))
        return format_html("<p><em>{}</em></p>{}", reason, typed)


def _render(text: str) -> str:
    length = max(len(text), _LEAST_LENGTH)
    tokens = _MARKDOWN.parse(text, {"steps_left": length * _STEPS_A_CHARACTER, "length": length})
    _fit_to_the_page(tokens)
    # Every use of a reference repeats its address, so that is measured before it is written out.
    if sum(_attribute_lengths(tokens)) <= length * _HTML_A_CHARACTER:
        html: str = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
        if len(html) <= length * _HTML_A_CHARACTER:
            return html
    raise _OutOfProportion(_TOO_LARGE)


def _fit_to_the_page(tokens: Sequence[Token]) -> None:
    headings = [token for token in tokens if token.type in ("heading_open", "heading_close")]
    top = min((int(heading.tag[1]) for heading in headings), default=_TOP_HEADING)
    for heading in headings:
        heading.tag = f"h{min(6, int(heading.tag[1]) - top + _TOP_HEADING)}"
    for token in tokens:
        # The CSP allows no inline style, which is how a table column's alignment arrives.
        if style := token.attrs.pop("style", None):
            token.attrs["class"] = f"align-{str(style).removeprefix('text-align:')}"
        if token.type == "table_open":
            token.attrs["tabindex"] = 0  # a wide table scrolls, so the keyboard must reach it


def _attribute_lengths(tokens: Sequence[Token]) -> Iterator[int]:
    for token in tokens:
        yield from (len(str(value)) for value in token.attrs.values())
        yield from _attribute_lengths(token.children or ())


def _take_step(state: StateInline) -> None:
    """Steps are counted, not timed, so that a text that was saved can always be shown."""
    state.env["steps_left"] -= 1
    if state.env["steps_left"] < 0:
        raise _OutOfProportion(_TOO_TANGLED)


class _CountedInline(ParserInline):
    def skipToken(self, state: StateInline) -> None:
        """The look-ahead for a closing bracket, which each opening one starts again."""
        _take_step(state)
        super().skipToken(state)


def _count_blocks(state: StateBlock, *position: Any) -> bool:
    """A table's short rows are filled out, so a few characters can make thousands of cells."""
    if len(state.tokens) > state.env["length"]:
        raise _OutOfProportion(_TOO_LARGE)
    return False


def _parser() -> MarkdownIt:
    parser = MarkdownIt("js-default")  # raw HTML off; tables and strikethrough on
    parser.inline = _CountedInline()
    # Rules that may end a block quote are also asked at each row of a table.
    parser.block.ruler.before("table", "count", _count_blocks, {"alt": ["blockquote"]})
    return parser


_MARKDOWN = _parser()
