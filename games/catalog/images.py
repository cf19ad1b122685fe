"""Serving an image, to those who may see a page that has it."""

from collections.abc import Iterator

from django.db.models import BinaryField, Q, QuerySet
from django.db.models.functions import Length, Substr
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils.cache import get_conditional_response
from django.views.decorators.http import require_safe

from games.catalog import visits
from games.models import Game, Image, ImageUse
from games.models.image import STUDIO

SLICE_BYTES = 128 * 1024
_CONTENT_TYPES = {"data": "image/webp", "card": "image/jpeg"}


@require_safe
def image(request: HttpRequest, key: str, form: str = "data") -> HttpResponseBase:
    uses = ImageUse.objects.filter(image__key=key, is_current=True)
    published = Game.objects.filter(published=True).values("pk")
    is_public = uses.filter(Q(game_id=STUDIO) | Q(game_id__in=published)).exists()
    if not is_public:
        linked = [link.game_id for link in visits.live_links(request)]
        if not (uses.filter(game_id__in=linked).exists() or request.user.is_staff):
            raise Http404

    # Cached only briefly, since its game may be unpublished.
    headers = {
        "ETag": f'"{key}"',
        "Cache-Control": "max-age=600" if is_public else "private, no-cache",
    }
    empty = HttpResponse(headers=headers)
    if (conditional := get_conditional_response(request, f'"{key}"', response=empty)) is not empty:
        return conditional or empty
    row = Image.objects.filter(key=key)
    if (size := row.values_list(Length(form), flat=True).first()) is None:
        raise Http404
    headers |= {"Content-Type": _CONTENT_TYPES[form], "Content-Length": str(size)}
    return StreamingHttpResponse(_slices(row, form, size), headers=headers)


def _slices(row: QuerySet[Image], column: str, size: int) -> Iterator[bytes]:
    """A slice at a time, so that a slow reader does not keep a whole image in memory."""
    for start in range(1, size + 1, SLICE_BYTES):
        piece = Substr(column, start, SLICE_BYTES, output_field=BinaryField())
        yield row.values_list(piece, flat=True).get()
