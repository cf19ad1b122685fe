from django.http import HttpRequest


def is_htmx(request: HttpRequest) -> bool:
    """From the header: an error page can be needed before django-htmx's middleware has run."""
    return request.headers.get("HX-Request") == "true"
