from django.contrib import admin
from django.contrib.sitemaps.views import sitemap
from django.urls import include, path, re_path

from games.catalog import art, feed, images, search_engines
from games.catalog import views as catalog
from games.history import views as history
from games.maths import hand_off, maths_sim, odds, report, verify
from games.maths.session_lab import page as session_lab
from games.privacy import views as privacy
from games.table import demos, devices
from minesite.web import error_views, health

urlpatterns = [
    path("games/<slug:slug>/play/", include("games.urls")),
    path("games/<slug:slug>/embed/", include(("games.urls", "embed"))),
    path("", catalog.catalog, name="catalog"),
    path("about/", catalog.about, name="about"),
    path("demo/<str:token>/", demos.demo, name="demo"),
    re_path(r"^images/(?P<key>[0-9a-f]{32})\.webp$", images.image, name="image"),
    re_path(r"^images/(?P<key>[0-9a-f]{32})\.jpg$", images.image, {"form": "card"}, "image-card"),
    path("art.css", art.stylesheet, name="art"),
    path("sitemap.xml", sitemap, {"sitemaps": {"pages": search_engines.Pages}}, "sitemap"),
    path("games.json", feed.feed, name="feed"),
    path("robots.txt", search_engines.robots),
    path("games/<slug:slug>/", catalog.game_page, name="game"),
    path("games/<slug:slug>/play/simulate/", maths_sim.simulate, name="simulate"),
    path("games/<slug:slug>/odds/", odds.odds, name="odds"),
    path("games/<slug:slug>/odds/par.csv", odds.par_sheet, name="par-sheet"),
    path("games/<slug:slug>/odds/<slug:page>/", odds.odds, name="odds"),
    path("games/<slug:slug>/maths.json", hand_off.hand_off, name="hand-off"),
    path("games/<slug:slug>/report/", report.report, name="report"),
    path("games/<slug:slug>/sessions/", session_lab.lab, name="session-lab"),
    path("history/", history.history, name="history"),
    path("history/export.csv", history.export, name="history-export"),
    path("rounds/<int:round_id>/", history.round_page, name="round"),
    path("rounds/<int:round_id>/record.json", history.record, name="round-record"),
    path("shared/<str:token>/", history.shared_round),
    path("device/", devices.offer, name="device"),
    path("device/<str:token>/", devices.accept, name="device-link"),
    path("privacy/", privacy.privacy, name="privacy"),
    path("privacy/erase/", privacy.erase, name="erase"),
    path("privacy/erased/", privacy.erased, name="erased"),
    path("verify/", verify.verify, name="verify"),
    path("admin/", admin.site.urls),
    path("healthz", health.healthz),
    path("favicon.ico", catalog.favicon),
]

# Routes that can cost more than about ten moves, by name or namespace. `serve` runs them in
# background processes, and RECORDS apart from the rest (minesite/server/dispatcher.py).
RECORDS = {"history", "history-export", "verify", "device", "erase"}
RECORDS |= {"admin:games_round_export", "admin:games_note_export"}
MATHS = {"odds", "par-sheet", "hand-off", "report", "session-lab", "simulate"}
HEAVY = RECORDS | MATHS | {"admin", "feed", "sitemap"}
# A long text takes a while to render for its first reader, so these have a thread of their own.
DOCUMENTS = {"game", "about", "privacy"}

handler400 = error_views.bad_request
handler403 = error_views.forbidden
handler404 = error_views.not_found
handler500 = error_views.server_error
