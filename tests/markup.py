"""HTML as a browser parses it, to be read with CSS selectors."""

from selectolax.lexbor import LexborHTMLParser


def parsed(html):
    return Element(LexborHTMLParser(html).root.parent)


class Element:
    """`element["href"]` is an attribute, and `element.h3` the first such tag within it, or None."""

    def __init__(self, node):
        self.node, self.name = node, node.tag

    def select(self, selector):
        # Lexbor can also match the element itself, and gives a match once for each of "a, b".
        found = {node.mem_id: node for node in self.node.css(selector)}
        return [Element(node) for key, node in found.items() if key != self.node.mem_id]

    def select_one(self, selector):
        return next(iter(self.select(selector)), None)

    __getattr__ = select_one

    def __getitem__(self, name):
        return self.attrs[name].split() if name == "class" else self.attrs[name]

    def __repr__(self):
        return self.node.html

    @property
    def attrs(self):
        return {name: value or "" for name, value in self.node.attributes.items()}

    def get(self, name, default=None):
        return self.attrs.get(name, default)

    def has_attr(self, name):
        return name in self.attrs

    @property
    def text(self):
        return self.node.text()

    @property
    def words(self):
        """The text, with one space between words and between elements."""
        return " ".join(self.node.text(separator=" ").split())

    @property
    def inner_html(self):
        return self.node.inner_html
