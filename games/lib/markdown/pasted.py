"""What word processors and other sites' Markdown bring: bullets, ticks, <br> and bare addresses."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

_FENCE = re.compile(r"\s*(```|~~~)")
_BULLET = re.compile("^([ \t]*)[•◦▪●○‣\uf0b7][ \t\u00a0]*")
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_TICK = re.compile(r"\[([ xX])\] ")
_TICKS = {True: ("Done", "☑"), False: ("To do", "☐")}
_LINK_STEPS = 100  # trying an address costs about as much as this many other steps


def _bullets(state: StateCore) -> None:
    lines, is_code = state.src.split("\n"), False
    for number, line in enumerate(lines):
        is_code ^= bool(_FENCE.match(line))
        if not is_code and (bullet := _BULLET.match(line)):
            is_nested = bullet[1] and number and lines[number - 1].lstrip().startswith("- ")
            lines[number] = f"{bullet[1] if is_nested else ''}- {line[bullet.end() :]}"
    state.src = "\n".join(lines)


def _line_break(state: StateInline, silent: bool) -> bool:
    if not (found := _BREAK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("hardbreak", "br", 0)
    state.pos = found.end()
    return True


def _ticks(state: StateCore) -> None:
    for item, inline in zip(state.tokens, state.tokens[2:], strict=False):
        first = inline.children[0] if item.type == "list_item_open" and inline.children else None
        if (
            first
            and inline.children
            and first.type == "text"
            and (box := _TICK.match(first.content))
        ):
            label, mark = _TICKS[box[1] != " "]
            html = f'<span class="tick" role="img" aria-label="{label}">{mark}</span> '
            first.content = first.content[box.end() :]
            inline.children.insert(0, Token("html_inline", "", 0, content=html))
            item.attrs["class"] = "task"


def _count_addresses(state: StateCore) -> None:
    state.env["budget"].spend(_LINK_STEPS * state.src.count("://"))


def plugin(parser: MarkdownIt) -> None:
    parser.core.ruler.after("normalize", "bullets", _bullets)
    parser.core.ruler.after("normalize", "count_addresses", _count_addresses)
    parser.inline.ruler.before("autolink", "line_break", _line_break)
    parser.core.ruler.push("ticks", _ticks)
    # Only whole addresses: "rules.md" and "main.py" end in real domains.
    parser.options["linkify"] = True
    parser.core.ruler.disable("linkify")
