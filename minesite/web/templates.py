"""Django's templates, as if each were within `{% localize off %}`.

Otherwise German would write 0.5 as 0,5 in SVG and in attributes. Filters localise what people read.
"""

from typing import Any

from django.http import HttpRequest
from django.template.backends.django import DjangoTemplates, Template
from django.template.context import make_context
from django.utils.safestring import SafeString


class Unlocalised(DjangoTemplates):
    def get_template(self, template_name: str) -> Template:
        return _Template(super().get_template(template_name).template, self)


class _Template(Template):
    def render(self, context: Any = None, request: HttpRequest | None = None) -> SafeString:
        context = make_context(context, request)
        context.use_l10n = False
        return self.template.render(context)
