"""Staff's Markdown as safe HTML. Raw HTML and script links stay text, and nothing is fetched."""

import functools
import hashlib
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.conf import settings
from django.core.cache import cache
from django.http.request import split_domain_port, validate_host
from django.utils.html import format_html, linebreaks
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.token import Token

from games.lib.markdown import bounds, formulas, headings, pasted, placeholders

# A text's name prefixes its headings' ids, so that two texts can share a page.
DESIGN = "design"
RULES = "rules"
_IMAGE_ADDRESS = re.compile(r"(?:(?:https?:)?//(?P<host>[^/]+))?(?P<path>/(?:images|static)/.*)")
_UPLOAD = re.compile(r"/images/[0-9a-f]{32}\.(webp|jpg)")


class Rendered(NamedTuple):
    html: SafeString  # with marks for its placeholders
    notes: Sequence[str] = ()  # tell the editor what is not shown as they may have meant
    refusal: str = ""  # why the text costs too much to render; `html` then has it as typed

    def filled(self, values: placeholders.Values) -> SafeString:
        return SafeString(placeholders.fill(self.html, values))


def to_html(text: str, name: str = DESIGN) -> SafeString:
    return render(text, name).filled({})


def render(text: str, name: str, *, store: bool = True) -> Rendered:
    """Cached for all processes. Pass `store=False` for a text that is still being typed."""
    inputs = ascii((text, name, settings.ALLOWED_HOSTS))
    key = f"markdown:{hashlib.sha256(inputs.encode()).hexdigest()}"
    rendered: Rendered | None = cache.get(key)
    if rendered is None:
        rendered = _render(text, name)
        if store:
            cache.set(key, rendered)
    return rendered


def _render(text: str, name: str) -> Rendered:
    budget, notes = bounds.Budget(text), list[str]()
    env = {"budget": budget, "notes": notes}
    try:
        tokens = _parser().parse(text, env)
        budget.check_attributes(tokens)
        found = headings.fit(tokens, name)
        _adapt_to_page(tokens, name, {heading.id for heading in found}, notes)
        html = _parser().renderer.render(tokens, _parser().options, env)
        budget.check_size(len(html))
    except bounds.OutOfProportion as reason:
        typed = SafeString(linebreaks(text, autoescape=True))
        return Rendered(format_html("<p><em>{}</em></p>{}", reason, typed), refusal=str(reason))
    html = f"{headings.contents(found, len(text), name)}{html}"
    return Rendered(SafeString(html), tuple(dict.fromkeys(notes)))


def _adapt_to_page(tokens: Sequence[Token], name: str, ids: set[str], notes: list[str]) -> None:
    for token in tokens:
        # The CSP allows no inline style, which is how a table column's alignment arrives.
        if style := token.attrs.pop("style", None):
            token.attrs["class"] = f"align-{str(style).removeprefix('text-align:')}"
        if token.type == "table_open":
            token.attrs |= {"tabindex": 0, "class": "scrolls"}  # to scroll it by keyboard
        if token.children:
            token.children = list(_without_remote_images(token.children, notes))
        for link in token.children or ():
            if (href := str(link.attrs.get("href", ""))).startswith("#"):
                own = headings.anchor(name, href)
                link.attrs["href"] = f"#{own if own in ids else headings.anchor(DESIGN, href)}"


def _without_remote_images(tokens: Sequence[Token], notes: list[str]) -> Iterator[Token]:
    """The CSP blocks images from other hosts, so each becomes a link."""
    is_in_link = False
    for token in tokens:
        is_in_link ^= token.type in ("link_open", "link_close")
        source = str(token.attrs.get("src", ""))
        if token.type != "image":
            yield token
        elif path := _path_on_this_site(source):
            token.attrs |= {"src": path, "loading": "lazy"}
            yield token
        else:
            notes.append(f"The image at {source[:60]} is not on this site. Upload it to show it.")
            words = Token("text", "", 0, content=f"Image: {token.content or source[:60]}")
            if is_in_link or not source.startswith(("https:", "http:", "//")):
                yield words
            else:
                yield Token("link_open", "a", 1, {"href": source})
                yield words
                yield Token("link_close", "a", -1)


def _path_on_this_site(source: str) -> str:
    if not (found := _IMAGE_ADDRESS.fullmatch(source)):
        return ""
    # "*" would claim any site's /images/logo.png. An upload's address is unmistakable.
    hosts = [host for host in settings.ALLOWED_HOSTS if host != "*" or _UPLOAD.match(found["path"])]
    is_ours = not found["host"] or validate_host(split_domain_port(found["host"])[0], hosts)
    return found["path"] if is_ours else ""


@functools.cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("js-default")  # raw HTML off; tables and strikethrough on
    return (
        parser.use(bounds.plugin).use(pasted.plugin).use(formulas.plugin).use(placeholders.plugin)
    )
