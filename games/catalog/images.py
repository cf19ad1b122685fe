"""Serving an image, to those who may see a page that has it."""

from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.cache import get_conditional_response
from django.views.decorators.http import require_safe

from games.catalog import visits
from games.models import Game, Image, ImageUse
from games.models.image import STUDIO

_CONTENT_TYPES = {"data": "image/webp", "card": "image/jpeg"}


@require_safe
def image(request: HttpRequest, key: str, form: str = "data") -> HttpResponse:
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
    data = get_object_or_404(Image.objects.values_list(form, flat=True), key=key)
    return HttpResponse(data, _CONTENT_TYPES[form], headers=headers)
