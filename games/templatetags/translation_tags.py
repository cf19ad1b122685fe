"""Django's `{% translate %}`, which here looks a plain message up once for each language.

A round's last move has a dozen of them, and the stock tag would take a thirtieth of its time.
"""

import re

from django import template
from django.template.base import Parser, Token
from django.templatetags.i18n import do_translate

from accounts import locales

register = template.Library()


class RememberedNode(template.Node):
    def __init__(self, node: template.Node) -> None:
        self.node, self.by_language = node, dict[str, str]()

    def render(self, context: template.Context) -> str:
        language = locales.current().language
        if language not in self.by_language:
            self.by_language[language] = self.node.render(context)
        return self.by_language[language]


@register.tag
def translate(parser: Parser, token: Token) -> template.Node:
    node = do_translate(parser, token)
    is_plain = re.fullmatch(r"""translate ("[^"]*"|'[^']*')""", token.contents)
    return RememberedNode(node) if is_plain else node
