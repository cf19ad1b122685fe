"""Extra syntax found in pasted text: Word's bullets, task lists, <br>, <img> and bare URLs."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from games.lib import fences

# Word's second and third levels come unindented, as "o" and "§" before a tab.
_BULLET = re.compile(r"([ \t]*)(?:[•◦▪●○‣\uf0b7]|·(?=\s)|(o(?=\t))|(§(?=\t)|\uf0a7))[ \t\xa0]*")
_IMAGE = re.compile(r'<img [^<>]{0,500}?src="(https?://[^"<>\s]{1,2000})"[^<>]{0,500}>')
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_TICK = re.compile(r"\[([ xX])\] ")
_LINK_STEPS = 100  # what parsing one URL costs from the budget


def _bullets(state: StateCore) -> None:
    lines, fence = state.src.removeprefix("\ufeff").split("\n"), ""
    for number, line in enumerate(lines):
        fence = fences.open_after(line, fence)
        if not fence and (bullet := _BULLET.match(line)):
            indent = "    " if bullet[3] else "  " if bullet[2] else bullet[1]
            is_nested = number and lines[number - 1].lstrip().startswith("- ")
            lines[number] = f"{indent if is_nested else ''}- {line[bullet.end() :]}"
            state.env.setdefault("bullets", set()).add(number)
    state.src = "\n".join(lines)


def _ends_bullet(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Word leaves no blank line after a list, so the next paragraph would join its last item."""
    return silent and line - 1 in state.env.get("bullets", ()) and not state.sCount[line]


def _image_tag(state: StateInline, silent: bool) -> bool:
    """GitHub writes a pasted image as an <img> tag. Only its URL is used."""
    if not (found := _IMAGE.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("image", "img", 0).attrs["src"] = found[1]
    state.pos = found.end()
    return True


def _line_break(state: StateInline, silent: bool) -> bool:
    if not (found := _BREAK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("hardbreak", "br", 0)
    state.pos = found.end()
    return True


def _ticks(state: StateCore) -> None:
    for item, inline in zip(state.tokens, state.tokens[2:], strict=False):
        if item.type != "list_item_open" or not inline.children:
            continue
        first = inline.children[0]
        if first.type == "text" and (box := _TICK.match(first.content)):
            label, mark = ("To do", "☐") if box[1] == " " else ("Done", "☑")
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
    parser.inline.ruler.before("autolink", "image_tag", _image_tag)
    parser.block.ruler.before("lheading", "ends_bullet", _ends_bullet, {"alt": ["paragraph"]})
    parser.core.ruler.push("ticks", _ticks)
    # Link only URLs with a scheme. The core rule would also link "rules.md" and "main.py".
    parser.options["linkify"] = True
    parser.core.ruler.disable("linkify")
