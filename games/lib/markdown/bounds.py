"""What a text may cost to render. It is counted, not timed, so a saved text can always be shown."""

from collections.abc import Iterator, Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.parser_inline import ParserInline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

# For each character. A text shorter than _LEAST_LENGTH may cost as much as one of that length.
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
        """Every use of a reference repeats its address, so measure that before writing it."""
        self.check_size(sum(_attribute_lengths(tokens)))


def _attribute_lengths(tokens: Sequence[Token]) -> Iterator[int]:
    for token in tokens:
        yield from (len(str(value)) for value in token.attrs.values())
        yield from _attribute_lengths(token.children or ())


class _CountedInline(ParserInline):
    def skipToken(self, state: StateInline) -> None:
        """The look-ahead for a closing bracket, which each opening one starts again."""
        state.env["budget"].spend()
        super().skipToken(state)


def _count_blocks(state: StateBlock, *position: Any) -> bool:
    """A table's short rows are filled out, so a few characters can make thousands of cells."""
    if len(state.tokens) > state.env["budget"].length:
        raise OutOfProportion(_TOO_LARGE)
    return False


def plugin(parser: MarkdownIt) -> None:
    """It replaces the inline parser, so it must come first."""
    parser.inline = _CountedInline()
    # Rules that may end a block quote are also asked at each row of a table.
    parser.block.ruler.before("table", "count", _count_blocks, {"alt": ["blockquote"]})
