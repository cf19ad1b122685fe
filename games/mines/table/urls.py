from django.urls import path

from games.mines.table import options, runs, views

urlpatterns = [
    path("reveal/", views.reveal),
    path("start/", views.start),
    path("cash-out/", views.cash_out),
    path("quit/", views.cash_out),
    path("refill/", views.refill),
    path("options/", options.change_options),
    path("autoplay/", runs.begin),
    path("autoplay/step/", runs.step),
    path("autoplay/stop/", runs.stop),
    path("state/", views.state),
    path("prizes/", views.prizes),
    path("", views.table, name="table"),
]
