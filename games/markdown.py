"""Staff's Markdown as safe HTML. Raw HTML and script links stay text."""

from django.utils.safestring import SafeString
from markdown_it import MarkdownIt

_MARKDOWN = MarkdownIt("js-default")  # raw HTML off; tables and strikethrough on
_TOP_HEADING = 3  # the page's title and sections take the first two levels


def to_html(text: str) -> SafeString:
    tokens = _MARKDOWN.parse(text)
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
    return SafeString(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))
