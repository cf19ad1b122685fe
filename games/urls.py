"""The addresses under /games/<slug>/play/ and /games/<slug>/embed/."""

from django.urls import path

from games.privacy import views as privacy
from games.table import options, views
from games.table.autoplay import views as autoplay
from games.table.notes import views as notes

urlpatterns = [
    path("reveal/", views.reveal),
    path("start/", views.start),
    path("cash-out/", views.cash_out),
    path("quit/", views.cash_out),
    path("refill/", views.refill),
    path("options/", options.change_options),
    path("reset/", options.reset_session),
    path("autoplay/", autoplay.begin),
    path("autoplay/step/", autoplay.step),
    path("autoplay/stop/", autoplay.stop),
    path("note/", notes.note),
    path("privacy/", privacy.link),
    path("state/", views.state),
    path("prizes/", views.odds_and_prizes),
    path("", views.table, name="table"),
]
