"""Staff's Markdown as safe HTML. Raw HTML and script links stay text, and nothing is fetched."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from django.utils.html import format_html, linebreaks
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.token import Token

from games.lib.markdown import bounds, formulas, headings, pasted

DESIGN = "design"


class Rendered(NamedTuple):
    html: SafeString
    notes: Sequence[str] = ()  # for the editor: what is not shown as they may have meant
    refusal: str = ""


def to_html(text: str, name: str = DESIGN) -> SafeString:
    return render(text, name).html


@lru_cache(maxsize=128)
def render(text: str, name: str) -> Rendered:
    """`name` tells its ids from another text's on the page. A refused text is shown as typed."""
    budget, notes = bounds.Budget(text), list[str]()
    env = {"budget": budget, "notes": notes}
    try:
        tokens = _parser().parse(text, env)
        budget.check_attributes(tokens)
        found = headings.fit(tokens, name)
        _fit_to_the_page(tokens, name, {heading.id for heading in found}, notes)
        html = _parser().renderer.render(tokens, _parser().options, env)
        budget.check_size(len(html))
    except bounds.OutOfProportion as reason:
        typed = SafeString(linebreaks(text, autoescape=True))
        return Rendered(format_html("<p><em>{}</em></p>{}", reason, typed), refusal=str(reason))
    html = f"{headings.contents(found, len(text), name)}{html}"
    return Rendered(SafeString(html), tuple(dict.fromkeys(notes)))


def _fit_to_the_page(tokens: Sequence[Token], name: str, ids: set[str], notes: list[str]) -> None:
    for token in tokens:
        # The CSP allows no inline style, which is how a table column's alignment arrives.
        if style := token.attrs.pop("style", None):
            token.attrs["class"] = f"align-{str(style).removeprefix('text-align:')}"
        if token.type == "table_open":
            token.attrs |= {"tabindex": 0, "class": "scrolls"}  # the keyboard must reach a wide one
        if token.map and not token.level:
            token.attrs["data-line"] = token.map[0]  # for the preview to follow the cursor
        if token.children:
            token.children = list(_without_remote_images(token.children, notes))
        for link in token.children or ():
            if (href := str(link.attrs.get("href", ""))).startswith("#"):
                own = headings.anchor(name, href)
                link.attrs["href"] = f"#{own if own in ids else headings.anchor(DESIGN, href)}"


def _without_remote_images(tokens: Sequence[Token], notes: list[str]) -> Iterator[Token]:
    """The CSP would block them, so each becomes a link to where it is."""
    is_in_link = False
    for token in tokens:
        is_in_link ^= token.type in ("link_open", "link_close")
        source = str(token.attrs.get("src", ""))
        if token.type != "image":
            yield token
        elif source.startswith(("/images/", "/static/")):
            token.attrs["loading"] = "lazy"
            yield token
        else:
            notes.append(f"The image at {source[:60]} is not on this site. Upload it to show it.")
            words = Token("text", "", 0, content=f"Image: {token.content or source[:60]}")
            if is_in_link or not source.startswith(("https:", "http:", "//")):
                yield words
            else:
                attrs: dict[str, Any] = {"href": source}
                yield from (Token("link_open", "a", 1, attrs), words, Token("link_close", "a", -1))


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("js-default")  # raw HTML off; tables and strikethrough on
    return parser.use(bounds.plugin).use(pasted.plugin).use(formulas.plugin)
