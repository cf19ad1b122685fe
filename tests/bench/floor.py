"""The floor: the least that a Django view can do for one durable, locked write.

It takes `serve --port N --workers N` like the site, and shares none of the site's code.
"""

import os
import sys
from pathlib import Path

import django
import environ
from django.conf import settings
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.db import connection, models, transaction
from django.http import HttpResponse
from django.middleware.csrf import get_token
from django.urls import path
from granian import Granian


def database():
    if url := os.environ.get("DATABASE_URL"):
        return environ.Env.db_url_config(url)
    pragmas = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL"
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": Path("floor.sqlite3").resolve(),
        "OPTIONS": {"transaction_mode": "IMMEDIATE", "timeout": 20, "init_command": pragmas},
    }


settings.configure(
    SECRET_KEY="floor",
    ALLOWED_HOSTS=["127.0.0.1"],
    ROOT_URLCONF=__name__,
    INSTALLED_APPS=["django.contrib.sessions"],
    MIDDLEWARE=[
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
    ],
    DATABASES={"default": database() | {"CONN_MAX_AGE": None}},
)
django.setup()


class Counter(models.Model):  # noqa: DJ008
    value = models.BigIntegerField(default=0)

    class Meta:
        app_label = "floor"


def view(request):
    if request.method == "GET":
        request.session["counter"] = Counter.objects.create().pk
        get_token(request)
        return HttpResponse("ok")
    own = request.session["counter"]
    with transaction.atomic():
        counter = Counter.objects.select_for_update().get(pk=own)
        counter.value += 1
        counter.save(update_fields=["value"])
    return HttpResponse("ok")


urlpatterns = [path("", view)]

if __name__ == "__main__":
    call_command("migrate", verbosity=0)
    with connection.schema_editor() as editor:
        editor.create_model(Counter)
    connection.close()
    port, workers, threads = int(sys.argv[3]), int(sys.argv[5]), int(os.environ["FLOOR_THREADS"])
    server = Granian(
        "floor", port=port, interface="wsgi", workers=workers, blocking_threads=threads
    )

    def load():
        print(f"http://127.0.0.1:{port}/", flush=True)
        return get_wsgi_application()

    server.serve(target_loader=load, wrap_loader=False)
