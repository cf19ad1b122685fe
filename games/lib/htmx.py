from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails


class HtmxRequest(HttpRequest):
    """For type annotations: `HtmxMiddleware` gives every request this attribute."""

    htmx: HtmxDetails
