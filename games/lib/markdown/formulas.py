"""TeX between dollar signs, as MathML, which needs no script. Amounts of money stay as they are."""

import html
import re
from collections.abc import Sequence
from typing import Any
from xml.etree.ElementTree import tostring

import nh3
from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin

LONGEST = 2000
_STEPS_A_CHARACTER = 5
# A sign that opens no formula, though a later one could close it: "($)", "$/h", "$1 to US$ 5".
_MONEY = re.compile(r"\$(?=[)/]|[0-9][0-9.,]{0,20} \(?[a-z]{2,20} )")
_TAGS = """math menclose mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts mroot mrow
    mspace msqrt mstyle msub msubsup msup mtable mtd mtext mtr munder munderover"""
_ATTRIBUTES = """accent columnalign columnspan depth display displaystyle fence form height largeop
    linethickness lspace mathvariant maxsize minsize movablelimits notation rspace scriptlevel
    separator stretchy width"""
_CLEANER = nh3.Cleaner(tags=set(_TAGS.split()), attributes={"*": set(_ATTRIBUTES.split())})


def _mathml(tex: str, display: str) -> str:
    # A definition can expand without end.
    if len(tex) > LONGEST or "\\newcommand" in tex or "\\def" in tex or "\\newenv" in tex:
        raise ValueError
    # The converter knows this layout only by its other name.
    tree = convert_to_element(tex.replace("{aligned}", "{align*}"), display=display)
    for node in tree.iter():
        node.text = html.unescape(node.text or "")  # it holds symbols as entities
    # The converter passes \href and \style straight through.
    return _CLEANER.clean(tostring(tree, "unicode"))


def _render(renderer: Any, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    token = tokens[index]
    tex, is_inline = token.content.strip().strip("`"), token.type == "math_inline"
    env["budget"].spend(_STEPS_A_CHARACTER * len(tex))
    try:
        formula = _mathml(tex, "inline" if is_inline else "block")
    except Exception:  # the converter's errors have no common base
        env["notes"].append(f"The formula “{tex[:40]}” cannot be read, so it is shown as typed.")
        formula = f"<code>{html.escape(tex)}</code>"
    if is_inline:
        return formula
    # A long one scrolls, so the keyboard must reach it.
    line = f' data-line="{token.attrs["data-line"]}"' if "data-line" in token.attrs else ""
    return f'<span class="formula scrolls" tabindex="0"{line}>{formula}</span>'


def _money(state: StateInline, silent: bool) -> bool:
    if not _MONEY.match(state.src, state.pos, state.posMax):
        return False
    if not silent:
        state.pending += "$"
    state.pos += 1
    return True


def _fences(state: StateCore) -> None:
    """GitHub's other way to write one."""
    for token in state.tokens:
        if token.type == "fence" and token.info.strip() == "math":
            token.type = "math_block"


def _count_searches(state: StateCore) -> None:
    """Each opening mark starts a search for its end."""
    lines = state.src.count("\n")
    state.env["budget"].spend(state.src.count("$") + state.src.count("$$") * lines // 100)


def plugin(parser: MarkdownIt) -> None:
    # Without spaces or digits beside the marks, "$0.10 to $100" stays money.
    dollarmath_plugin(
        parser, allow_labels=False, double_inline=True, allow_space=False, allow_digits=False
    )
    parser.inline.ruler.before("math_inline", "money", _money)
    parser.core.ruler.push("math_fences", _fences)
    parser.core.ruler.after("normalize", "count_searches", _count_searches)
    for kind in ("math_inline", "math_inline_double", "math_block"):
        parser.add_render_rule(kind, _render)
