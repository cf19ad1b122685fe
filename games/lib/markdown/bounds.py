"""Limits on the cost of rendering a text.

Steps are counted, not timed, so a text that was accepted once is accepted on any machine.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.parser_inline import ParserInline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

# The budget grows with the text's length. Short texts get the budget of _LEAST_LENGTH.
_STEPS_A_CHARACTER = 2
_HTML_A_CHARACTER = 10
_LEAST_LENGTH = 100_000
_TOO_TANGLED = "This text is too tangled to show. Look for a long run of brackets or other marks."
_TOO_LARGE = "This text would make far too large a page. Look for a huge table or a repeated link."


class OutOfProportion(ValueError):
    pass


class Budget:
    def __init__(self, text: str) -> None:
        self.length = max(len(text), _LEAST_LENGTH)
        self.steps = self.length * _STEPS_A_CHARACTER

    def spend(self, steps: int = 1) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise OutOfProportion(_TOO_TANGLED)

    def check_size(self, characters: int) -> None:
        if characters > self.length * _HTML_A_CHARACTER:
            raise OutOfProportion(_TOO_LARGE)

    def check_attributes(self, tokens: Sequence[Token]) -> None:
        """Each use of a reference link repeats its URL, so add those up before writing the HTML."""
        self.check_size(sum(_attribute_lengths(tokens)))


def _attribute_lengths(tokens: Sequence[Token]) -> Iterator[int]:
    for token in tokens:
        yield from (len(str(value)) for value in token.attrs.values())
        yield from _attribute_lengths(token.children or ())


class _CountedInline(ParserInline):
    def skipToken(self, state: StateInline) -> None:
        """Count the search for a closing bracket, which restarts at every opening one."""
        state.env["budget"].spend()
        super().skipToken(state)


def _count_blocks(state: StateBlock, *position: Any) -> bool:
    """Limit the tokens: short table rows are padded, so little text can make many cells."""
    if len(state.tokens) > state.env["budget"].length:
        raise OutOfProportion(_TOO_LARGE)
    return False


def plugin(parser: MarkdownIt) -> None:
    """Install this before other plugins, since it replaces the inline parser."""
    parser.inline = _CountedInline()
    # The table rule runs the "blockquote" terminators at each row, so this is checked there too.
    parser.block.ruler.before("table", "count", _count_blocks, {"alt": ["blockquote"]})
