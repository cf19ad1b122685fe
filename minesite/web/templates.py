from typing import Any

from django.http import HttpRequest
from django.template.backends.django import DjangoTemplates, Template
from django.template.context import make_context
from django.utils.functional import SimpleLazyObject
from django.utils.safestring import SafeString

from games.models import Studio
from minesite import __version__


def site(request: HttpRequest) -> dict[str, Any]:
    """The studio is read only by a template that shows it, which a move's partials never do."""
    return {"studio": SimpleLazyObject(Studio.current), "site_version": __version__}


class Unlocalised(DjangoTemplates):
    """As if each template were within `{% localize off %}`, or German would write 0.5 as 0,5 in
    SVG and in attributes. Filters localise what people read.
    """

    def get_template(self, template_name: str) -> Template:
        return _Template(super().get_template(template_name).template, self)


class _Template(Template):
    def render(self, context: Any = None, request: HttpRequest | None = None) -> SafeString:
        context = make_context(context, request)
        context.use_l10n = False
        return self.template.render(context)
