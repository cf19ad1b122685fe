from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

from games import devices
from games.catalog import views as catalog
from games.history import views as history
from games.maths import maths_sim, odds, report, verify
from games.maths.session_lab import page as session_lab
from minesite import health, problems

urlpatterns = [
    path("games/<slug:slug>/play/", include("games.urls")),
    path("", catalog.catalog, name="catalog"),
    path("games/<slug:slug>/", catalog.game_page, name="game"),
    path("games/<slug:slug>/play/simulate/", maths_sim.simulate, name="simulate"),
    path("games/<slug:slug>/odds/", odds.odds, name="odds"),
    path("games/<slug:slug>/odds/par.csv", odds.par_sheet, name="par-sheet"),
    path("games/<slug:slug>/odds/<slug:page>/", odds.odds, name="odds"),
    path("games/<slug:slug>/report/", report.report, name="report"),
    path("games/<slug:slug>/sessions/", session_lab.lab, name="session-lab"),
    path("history/", history.history, name="history"),
    path("history/export.csv", history.export, name="history-export"),
    path("rounds/<int:round_id>/", history.round_page, name="round"),
    path("rounds/<int:round_id>/record.json", history.record, name="round-record"),
    path("shared/<str:token>/", history.shared_round, name="shared-round"),
    path("device/", devices.offer, name="device"),
    path("device/<str:token>/", devices.accept, name="device-link"),
    path("verify/", verify.verify, name="verify"),
    path("admin/", admin.site.urls),
    path("healthz", health.healthz),
    path("favicon.ico", RedirectView.as_view(url="/static/img/logo.svg")),
]

# Routes, by name or namespace, that can cost more than about ten moves. `serve` runs them in a
# process of low priority, under one small allowance.
HEAVY = {
    "admin",
    "device",
    "history",
    "history-export",
    "odds",
    "par-sheet",
    "report",
    "session-lab",
    "simulate",
    "verify",
}

handler400 = problems.bad_request
handler403 = problems.forbidden
handler404 = problems.not_found
handler500 = problems.server_error
