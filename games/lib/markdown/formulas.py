"""Finds TeX formulas between dollar signs, and tells them from amounts of money."""

import html
import re
from collections.abc import Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererProtocol
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.utils import EnvType
from mdit_py_plugins.dollarmath import dollarmath_plugin

from games.lib.markdown import mathml, placeholders

_STEPS_A_CHARACTER = 5
# Signs that never open a formula: "($)", "$/h", "US$10", "big $$ wins and more $$".
_CURRENCY = re.compile(r"\$(?=[)/,;])|(?<=[A-Z])\$(?=\d)|\$\$(?= [a-z]{2,20} [a-z ,.]{0,200}\$\$)")
# From a sign that may be money up to the next sign, with no TeX between them.
_AMOUNT = re.compile(r"\$([\d.:][^$\\^{]*)\$")
# A word beside a word or number, a sentence's end, bold, a range, or Chinese or Japanese.
_PROSE = re.compile(r"[\w,]\s+[^\W\d]{2}|[^\W\d]{2}\s+\w|[.;?]\s|\*\*|–|[\u3000-\u9fff]")


def _render(
    renderer: RendererProtocol, tokens: Sequence[Token], index: int, options: Any, env: EnvType
) -> str:
    token = tokens[index]
    tex, is_inline = token.content.strip().strip("`"), token.type == "math_inline"
    env["budget"].spend(_STEPS_A_CHARACTER * len(tex))
    try:
        formula = mathml.convert(placeholders.mark_tex(tex), "inline" if is_inline else "block")
    except mathml.BadFormula as reason:
        env["notes"].append(f"The formula “{tex[:40]}” is shown as typed: {reason}.")
        formula = f"<code>{html.escape(tex)}</code>"
    if is_inline:
        return formula
    # A long formula scrolls, and tabindex lets the keyboard do that.
    return f'<span class="formula scrolls" tabindex="0">{formula}</span>'


def _money(state: StateInline, silent: bool) -> bool:
    """Take a dollar sign as text if it is money, before it can open a formula."""
    if currency := _CURRENCY.match(state.src, state.pos, state.posMax):
        sign = currency[0]
    elif (amount := _AMOUNT.match(state.src, state.pos)) and _is_prose(amount[1]):
        sign = "$"
    else:
        return False
    if not silent:
        state.pending += sign
    state.pos += len(sign)
    return True


def _is_prose(text: str) -> bool:
    return bool(_PROSE.search(text)) or text.count("(") != text.count(")")


def _split_blocks(state: StateCore) -> None:
    """The plugin takes the line "$$a$$ and $$b$$" for one formula. Make it a paragraph."""
    tokens = []
    for token in state.tokens:
        if token.type == "math_block" and "$$" in token.content:
            tokens += [
                Token("paragraph_open", "p", 1),
                Token("inline", "", 0, content=f"$${token.content}$$"),
                Token("paragraph_close", "p", -1),
            ]
        else:
            tokens.append(token)
    state.tokens = tokens


def _fences(state: StateCore) -> None:
    """A code block marked `math` is a formula, as on GitHub."""
    for token in state.tokens:
        if token.type == "fence" and token.info.strip() == "math":
            token.type = "math_block"


def _count_searches(state: StateCore) -> None:
    """Charge for each dollar sign, since the parser searches ahead for its partner."""
    lines = state.src.count("\n")
    state.env["budget"].spend(state.src.count("$") + state.src.count("$$") * lines // 100)


def plugin(parser: MarkdownIt) -> None:
    # No space inside the signs and no digit outside them, so "$0.10 to $100" stays money.
    dollarmath_plugin(
        parser, allow_labels=False, double_inline=True, allow_space=False, allow_digits=False
    )
    parser.inline.ruler.before("math_inline", "money", _money)
    parser.core.ruler.after("block", "split_math_blocks", _split_blocks)
    parser.core.ruler.push("math_fences", _fences)
    parser.core.ruler.after("normalize", "count_searches", _count_searches)
    for kind in ("math_inline", "math_inline_double", "math_block"):
        parser.add_render_rule(kind, _render)
