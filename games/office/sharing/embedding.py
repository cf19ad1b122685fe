"""The HTML that puts a table on another site."""

from django.conf import settings
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.models import Game

_FRAME = (
    '<iframe src="{}" title="{}" width="100%" height="600" frameborder="0"'
    ' allow="clipboard-write; web-share"></iframe>'  # for the table's Share button
)


def snippet(request: HttpRequest, game: Game, path: str = "") -> SafeString:
    url = request.build_absolute_uri(path or reverse("embed:table", args=[game.slug]))
    context = {"frame": format_html(_FRAME, url, game.title), "origins": settings.EMBED_ORIGINS}
    return render_to_string("admin/office/embedding.html", context)
