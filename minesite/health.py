from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from games.models import Game


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        Game.objects.exists()
    except Error:
        return HttpResponse("database unavailable: try again\n", "text/plain", 503)
    return HttpResponse("ok\n", "text/plain")
