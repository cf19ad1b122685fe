"""Every players' page, in a made-up language: Greek's formats, with each letter made a λ."""

import re

import pytest
from django.template.loader import render_to_string
from django.test import Client

from accounts.locales import Locale
from games import engines
from games.catalog import languages
from games.history import share_links
from games.models import DemoLink, Game, Studio
from tests import catalogs
from tests.player import Answer, AnyPlayer, Player, lost, won

OURS = [engine.label for engine in engines.installed() if engine.name.startswith("games.")]
WORDED = ("aria-label", "title", "placeholder", "alt")
NOT_OURS = "code, [lang]:not(html), #currency, script, style"
NAMES = (
    r"Classic|Mines|Towers|Plinko|Wheel|Scratch|Plus|player1|RTP|UTC|Esc|record\.json"
    r"|Coin Toss|Tossed"  # a game that marks no words
    r"|\{\w+\}"  # filled in by a script
)


@pytest.fixture(scope="module")
def made_up_catalog(tmp_path_factory):
    def made_up(text):
        return re.sub(
            r"(%\(\w+\)[sd]|<[^>]*>|&\w+;|\{\w+\})|[A-Za-z]", lambda found: found[1] or "λ", text
        )

    catalog = catalogs.messages()
    for message in filter(lambda message: message.id, catalog):
        forms = message.id
        message.string = tuple(map(made_up, forms)) if message.pluralizable else made_up(forms)
    folder = tmp_path_factory.mktemp("locale")
    (folder / "el/LC_MESSAGES").mkdir(parents=True)
    (folder / "el/LC_MESSAGES/django.mo").write_bytes(catalogs.compiled(catalog))
    return folder


@pytest.fixture(autouse=True)
def made_up_language(made_up_catalog, settings):
    settings.LOCALE_PATHS = [made_up_catalog]
    settings.LANGUAGES = [*settings.LANGUAGES, ("el", "λ")]


def english_in(answer):
    for element in answer.soup.select(NOT_OURS):
        element.node.decompose(recursive=False)
    texts = [answer.soup.words]
    texts += [each[name] for name in WORDED for each in answer.soup.select(f"[{name}]")]
    texts += [each["content"] for each in answer.soup.select("meta[name^=words]")]
    texts += [each["value"] for each in answer.soup.select("data")]
    return set(re.findall(r"[A-Za-z]{2,}", re.sub(NAMES, "", " ".join(texts))))


def walk(player):
    """A game's pages, moves and refusals."""
    yield from (player.get(player.game.get_absolute_url()), player.table())
    yield player.post("options", show_odds="yes", reveal_map="yes")
    yield player.begin(won)
    yield player.table()
    yield player.post("cash-out")
    yield player.finish(lost)
    yield player.get(player.round.get_absolute_url())
    yield player.get(f"{player.round.get_absolute_url()}?step=0")
    yield player.get(share_links.path(player.round))
    yield player.get(f"{player.url}state/?lost={player.round.number}")
    for bet in ("", "?", "1.000", "0", "0,01", "999", "0,101"):
        yield player.post("start", **player.stake | {"bet": bet})
    yield from (player.post("start", round=99, **player.stake), player.pick(0), player.pick("?"))
    yield player.post("autoplay", games=0, stop_on_loss="0,10", **player.stake)
    settings = {"games": 2, "picks": 1, "turbo": "yes", **player.stake}
    run = player.post("autoplay", **settings).run
    yield player.post("autoplay/step", run=run)
    yield player.post("autoplay/step", run=run)
    yield player.post("autoplay/stop", run=run)
    yield player.get("/history/")
    yield player.get(f"{player.url}note/")
    yield player.post("note", text="", rating=9, name="λ" * 999, about=999)
    yield player.post("note", text="λ", about=player.round.pk)


@pytest.mark.parametrize("engine", OURS)
def test_no_english_is_left_in_a_game(mines, engine):
    Game.objects.update(takes_notes=True)
    player = AnyPlayer(Game.objects.filter(engine=engine).earliest("id"))
    player.get("/?lang=el&currency=EUR")
    assert set().union(*map(english_in, walk(player))) == set()


def test_no_english_is_left_on_the_other_pages(player, mines, settings):
    settings.HOURLY_LIMITS = settings.HOURLY_LIMITS | {"device links": 0}
    mines.sign_offs.create(name="λ", fingerprint=mines.fingerprint)
    Game.objects.filter(slug="towers").update(engine="", rtp=None, how_it_plays="")
    dead = DemoLink.objects.create(game=mines, label="Old", revoked=True)
    Studio(pk=1, minimum_age=18, help_url="https://help.example", contact="λ@λ.λ").save()
    other = Player()
    for each in (player, other):
        each.get("/?lang=el&currency=EUR")
    player.win()
    other.start()
    device = player.get("/device/").text("#device-link")
    paths = [
        *("/", "/?q=λ", "/about/", "/games/mines/", "/games/towers/", "/games/mines/embed/"),
        *("/history/?page=9", "/history/?page=?", "/shared/none/", "/device/", "/device/none/"),
        *(device, "/privacy/", "/privacy/erase/", dead.get_absolute_url(), "/demo/none/", "/none/"),
    ]
    found = {path: english_in(player.get(path)) for path in paths}
    found["another's link"] = english_in(other.get(device))
    found["a limit"] = english_in(Answer(other.client.post(device)))
    found["an open round"] = english_in(other.get("/games/plinko/play/", follow=True))
    stranger = Client(enforce_csrf_checks=True, headers={"Accept-Language": "el"})
    found["no cookies"] = english_in(Answer(stranger.post(f"{player.url}start/")))
    assert {where: words for where, words in found.items() if words} == {}


def for_programs(answer):
    """Every data- attribute, and every attribute within a picture."""
    everywhere, drawn = (
        [pair for element in answer.soup.select(selector) for pair in element.attrs.items()]
        for selector in ("*", "svg *")
    )
    data = [pair for pair in everywhere if pair[0].startswith("data-")]
    return data + [pair for pair in drawn if pair[0] not in WORDED]


@pytest.mark.parametrize("engine", [engine.label for engine in engines.installed()])
def test_what_programs_read_is_the_same_in_every_language(mines, engine):
    """The coin has no translations, like any game written for an earlier release."""
    player = AnyPlayer(Game.objects.filter(engine=engine).earliest("id"))
    player.get("/?lang=de&currency=EUR")
    assert player.finish(won, bet="1,37").phase == "over"
    assert player.round.bet == 1_370_000
    page = player.round.get_absolute_url()

    def read(query):
        player.get(f"/?{query}")
        files = [player.client.get(path) for path in (f"{page}record.json", "/history/export.csv")]
        pages = (player.url, f"{player.url}?after=1", page, "/history/", "/")
        return [file.getvalue() for file in files], [for_programs(player.get(p)) for p in pages]

    english = read("lang=en&currency=USD")
    assert b'"bet": "1.37"' in english[0][0]
    for query in ("lang=de&currency=EUR", "lang=pt-br&currency=BRL"):
        assert read(query) == english


def test_a_template_never_localises_a_bare_number(settings, tmp_path):
    (tmp_path / "dot.html").write_text("{{ radius }}")
    settings.TEMPLATES = [settings.TEMPLATES[0] | {"DIRS": [tmp_path]}]
    with languages.override(Locale("de")):
        assert render_to_string("dot.html", {"radius": 0.5}) == "0.5"
