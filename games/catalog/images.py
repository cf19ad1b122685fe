"""Serving an image, to those who may see a page that has it."""

from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response
from django.views.decorators.http import require_safe

from games.catalog import visits
from games.models import Game, Image, ImageUse
from games.models.image import STUDIO

_FORMS = {"data": "image/webp", "card": "image/jpeg"}


@require_safe
def image(request: HttpRequest, key: str, form: str = "data") -> HttpResponse:
    uses = ImageUse.objects.filter(image__key=key, is_current=True)
    published = Game.objects.filter(published=True).values("pk")
    is_public = uses.filter(Q(game_id=STUDIO) | Q(game_id__in=published)).exists()
    if not is_public:
        linked = [link.game_id for link in visits.live_links(request)]
        if not (uses.filter(game_id__in=linked).exists() or request.user.is_staff):
            raise Http404

    # Not kept for good, since its game may be unpublished.
    headers = {
        "ETag": f'"{key}"',
        "Cache-Control": "max-age=600" if is_public else "private, no-cache",
    }
    response = HttpResponse(content_type=_FORMS[form], headers=headers)
    if (unchanged := get_conditional_response(request, f'"{key}"', response=response)) != response:
        return unchanged or response
    if (content := Image.objects.filter(key=key).values_list(form, flat=True).first()) is None:
        raise Http404
    response.content = bytes(content)
    return response
