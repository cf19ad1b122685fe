"""What each release stored still opens whole, on both databases and from its backup."""

import csv
import hashlib
import io
import re
import shutil
import time
from importlib import import_module
from unittest import mock

import pytest
from django.contrib.auth.models import Permission
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.test import Client

from accounts.models import User, Wallet
from games.models import DemoLink, Game
from games.office.staff import GROUPS
from minesite.db.startup import prepare_database
from tests import load
from tests.factories import PASSWORD
from tests.markup import parsed
from tests.player import Answer
from tests.process.in_process import assert_clean_audit, using_site
from tests.process.releases import FORMAT_1, FORMAT_2, FORMAT_3

pytestmark = [pytest.mark.process, pytest.mark.usefixtures("any_database")]

HTMX = {"HX-Request": "true"}


@pytest.fixture(params=["its database", "its backup"])
def stored_site(request, vendor, empty_tables, tmp_path):
    """Gives a context in which this process uses a release's site, in place or restored."""

    def site(release):
        if request.param == "its database":
            url = request.getfixturevalue("database_url")
            return using_site(release.lay_out(tmp_path / "data", url), url)
        url = empty_tables(tmp_path / "data", vendor)
        with using_site(tmp_path / "data", url):
            call_command("restore", release.lay_out(tmp_path / "backup"))
        return using_site(tmp_path / "data", url)

    return site


def browser(**cookies):
    client = Client()
    client.cookies.load(cookies)
    return client


def signed_in(username):
    client = Client()
    client.force_login(User.objects.get(username=username))
    return client


def page(client, path):
    response = client.get(path)
    assert response.status_code == 200, path
    return Answer(response)


def move(client, slug, name, **fields):
    response = client.post(f"/games/{slug}/play/{name}/", fields, headers=HTMX)
    assert response.status_code == 200, response.text
    return Answer(response)


def assert_same_csv(response, then):
    """Later releases may add columns, at the end."""
    texts = (response.getvalue().decode(), then)
    rows, old_rows = (list(csv.reader(io.StringIO(text))) for text in texts)
    assert [row[: len(old_rows[0])] for row in rows] == old_rows


def check_the_record(owner, answers):
    for record in answers["records"]:
        assert owner.get(f"/rounds/{record['id']}/record.json").json().items() >= record.items()
        assert not page(owner, f"/admin/games/round/{record['id']}/change/").one(".callout.bad")
    assert_same_csv(owner.get("/admin/games/round/export.csv"), answers["export"])


def autoplay_settings(guest, slug, *names):
    table = page(guest, f"/games/{slug}/play/")
    return [table.one(f"#run [name={name}]")["value"] for name in names]


def chart(guest, slug):
    return page(guest, f"/games/{slug}/play/").one("#results polyline")["points"]


def authors_of_revisions(owner):
    revisions = page(owner, "/admin/games/game/1/history/").text()
    return re.findall(r"by (owner|Ada King|editor|the site)", revisions)


def revert(owner, revision):
    path = f"/admin/games/game/1/history/{revision}/"
    seen = page(owner, path).one("[name=revision]")["value"]
    assert owner.post(path, {"revision": seen}).status_code == 302


def test_a_site_in_format_1_opens_whole(stored_site):
    answers = FORMAT_1.answers
    with stored_site(FORMAT_1):
        prepare_database()
        owner = signed_in("owner")
        check_the_record(owner, answers)

        assert authors_of_revisions(owner) == ["owner", "editor", "owner", "the site"]
        assert "98.00%" in page(owner, "/games/mines/").text()
        revert(owner, 1)
        text = page(owner, "/games/mines/").text()
        assert ("97.00%" in text, "A closing paragraph" in text) == (True, False)
        assert "<dd>Us</dd>" in owner.get("/games/towers/").text

        first, second = (browser(guest=cookie) for cookie in answers["cookies"])
        assert_same_csv(first.get("/history/export.csv"), answers["history"])
        table = " ".join(first.get("/games/mines/play/").text.split())
        assert load.Position.of(table) == (7, True, 2)
        for kept in ("scene-ember tiles-sky", 'value="my pin"', 'value="0.25"', "win odds: 69.6%"):
            assert kept in table
        assert autoplay_settings(first, "mines", "games", "picks") == ["1", "2"]
        move(first, "mines", "reveal", round=7, tile=0)
        # At the 97% that it started under: 3 × 0.97 × C(25, 3) / C(18, 3).
        assert move(first, "mines", "cash-out", round=7).message == "cashed! $8.20"

        variant = second.get("/games/wide/play/").text
        assert 'data-micros="1001400000"' in variant
        assert 'value="5.00"' in variant
        move(second, "wide", "start", round=2, bet="5", grid="8x2", mines=6)
        assert_clean_audit()


def test_a_site_in_format_2_opens_whole(stored_site):
    answers = FORMAT_2.answers
    guests = {slug: browser(**cookies) for slug, cookies in answers["cookies"].items()}
    with stored_site(FORMAT_2):
        prepare_database()
        owner = signed_in("owner")
        check_the_record(owner, answers)
        assert_same_csv(guests["mines"].get("/history/export.csv"), answers["history"])
        for slug, balance in answers["balances"].items():
            assert f'data-micros="{balance}"' in guests[slug].get(f"/games/{slug}/play/").text
        check_the_catalog(owner, answers)
        check_the_links(answers)
        check_the_groups()
        check_what_was_out_of_range(owner)
        # Its nets were $0, $1, $0.20 and −$0.4702.
        assert chart(guests["plinko"], "plinko") == "0,54 80,0 160,43 240,80"
        for slug in ("plinko", "mines"):  # one form served all games
            assert autoplay_settings(guests["plinko"], slug, "games") == ["2"]
        check_what_expires(guests["plinko"], answers)
        check_the_open_rounds(guests["mines"], guests["towers"])
        assert_clean_audit()


def check_the_catalog(owner, answers):
    visitor, (logo, art) = Client(), answers["images"]
    for slug in ("wheel", "scratch"):  # newer than the site, so they come as drafts
        statuses = [each.get(f"/games/{slug}/play/").status_code for each in (visitor, owner)]
        assert statuses == [404, 200]
    about = page(visitor, "/about/")
    assert (about.text(".brand"), about.text(".prose")) == ("Moth Games", "We make games.")
    assert logo in about.one(".brand img")["src"]
    assert art in page(visitor, "/games/mines/").one(".prose img")["src"]
    for key in (logo, art):  # a key is a hash of its image
        image = visitor.get(f"/images/{key}.webp").getvalue()
        assert hashlib.sha256(image).hexdigest().startswith(key)
        assert visitor.get(f"/images/{key}.jpg").getvalue().startswith(b"\xff\xd8")

    for slug in ("mines", "plinko"):
        report = page(owner, f"/games/{slug}/report/")
        assert "Maths signed off by Ada King" in report.text(".standing")
    assert "changed since it was signed" in page(owner, "/games/towers/report/").text(".standing")

    assert authors_of_revisions(owner) == ["owner", "editor", "the site"]
    revert(owner, Game.history.get(id=1, history_user__username="editor").history_id)
    assert "A first draft." in page(visitor, "/games/mines/").text()


def check_the_groups():
    """Each has what a new site's would."""
    for name, codenames in GROUPS.items():
        held = Permission.objects.filter(group__name=name).values_list("codename", flat=True)
        assert set(held) == set(codenames)


def check_the_links(answers):
    visitor = Client()
    assert page(visitor, answers["share_link"]).message == "cashed! $8.72"
    assert visitor.get("/games/wide/play/").status_code == 404
    assert page(visitor, answers["demo_link"]).one("[name=bet]")["value"] == "5.00"
    move(visitor, "wide", "start", round=1, bet="5", grid="8x2", mines=6)
    assert DemoLink.objects.get(label="Testers").rounds.count() == 2


def check_what_was_out_of_range(owner):
    """The SQLite site had a place of 9999999999, and the other an expiry in the year 10000."""
    draft = Game.objects.get(slug="wide")
    links = page(owner, "/admin/games/demolink/").text()
    if "For ever" in links:
        assert draft.demo_links.get(label="For ever").expires_at.year == 9999
    else:
        assert draft.position == draft.history.latest().position == 2**31 - 1


def check_what_expires(plinko_guest, answers):
    def clock_at(seconds):
        return mock.patch.object(time, "time", return_value=answers["stored_at"] + seconds)

    phone, step = Client(), {"run": answers["autoplay_token"]}
    with clock_at(2 * 3600):
        assert phone.get(answers["device_link"]).status_code == 410
        assert (
            "has expired"
            in plinko_guest.post("/games/plinko/play/autoplay/step/", step, headers=HTMX).text
        )
    with clock_at(60):
        assert phone.post(answers["device_link"]).url == "/games/mines/play/"
        ended = move(plinko_guest, "plinko", "autoplay/step", **step)
    assert f'data-micros="{answers["balances"]["mines"]}"' in phone.get("/games/mines/play/").text
    assert "all games played. 2 games" in ended.text("#autoplay")


def check_the_open_rounds(mines_guest, towers_guest):
    table = " ".join(mines_guest.get("/games/mines/play/").text.split())
    assert load.Position.of(table) == (3, True, 2)
    assert "scene-ember tiles-sky" in table
    move(mines_guest, "mines", "reveal", round=3, tile=0)
    # 3 × 0.97 × C(25, 3) / C(18, 3)
    assert move(mines_guest, "mines", "cash-out", round=3).message == "cashed! $8.20"
    # At the 97% that it started under, and not today's 98%: 2 × 0.97 × 3 / 2.
    assert move(towers_guest, "towers", "cash-out", round=3).message == "cashed! $2.91"


def test_a_site_in_format_3_opens_whole(stored_site):
    answers = FORMAT_3.answers
    guests = {slug: browser(**cookies) for slug, cookies in answers["cookies"].items()}
    with stored_site(FORMAT_3):
        prepare_database()
        owner = signed_in("owner")
        check_the_record(owner, answers)
        assert_same_csv(guests["mines"].get("/history/export.csv"), answers["history"])
        assert_same_csv(owner.get("/admin/games/note/export.csv"), answers["notes"])
        for slug, balance in answers["balances"].items():
            assert f'data-micros="{balance}"' in guests[slug].get(f"/games/{slug}/play/").text
        history = page(owner, "/admin/games/game/1/history/").text()
        assert re.search("Design document, as it was sent before the merge: ?.This is the", history)
        check_what_was_pasted(owner, answers)
        check_the_texts_and_art(answers)
        check_the_groups()
        check_the_sessions(guests, answers)
        check_the_erased_guest(answers)
        assert page(Client(), answers["share_link"]).message == "cashed! $8.72"
        assert page(Client(), answers["demo_link"]).text("#note-question") == "Too wide?"
        move(guests["mines"], "mines", "reveal", round=3, tile=0)
        # 3 × 0.97 × C(25, 3) / C(18, 3)
        assert move(guests["mines"], "mines", "cash-out", round=3).message == "cashed! $8.20"
        assert_clean_audit()


def check_what_was_pasted(owner, answers):
    """Prize tables and Plinko rows pay what they paid, in games and in their revisions."""
    for revision, fingerprint in answers["revisions"].items():
        assert Game.history.get(history_id=revision).instance.fingerprint == fingerprint
    for slug, sheet in answers["par_sheets"].items():
        assert_same_csv(owner.get(f"/games/{slug}/odds/par.csv"), sheet)
        assert owner.get(f"/games/{slug}/maths.json").json()["sign_off"]["holds"]
        game = Game.objects.get(slug=slug)
        form = page(owner, f"/admin/games/game/{game.pk}/change/")
        assert form.one("[name=grids]").text.strip() == game.grids
        assert ("jo77" in form.text("#sign-off")) == (slug == "scratch")
    for path in ("", "report/", "maths.json"):  # jo77, who signed it, has no full name
        assert not re.search(r"\bjo77\b", Client().get(f"/games/scratch/{path}", follow=True).text)


def check_the_texts_and_art(answers):
    visitor = Client()
    document = page(visitor, "/games/mines/").soup.select(".prose")[-1]
    stored = parsed(re.sub(r' data-line="\d+"', "", answers["document"])).select_one(".prose")
    assert document.words == stored.words
    for shown, was in zip(document.select("*"), stored.select("*"), strict=True):
        assert (shown.name, shown.attrs) == (was.name, was.attrs)
    assert "Finde die Edelsteine." in page(Client(), "/games/mines/?lang=de").text()
    assert "Paga el 97,00" in page(Client(), "/games/mines/?lang=es").text()
    styles = page(visitor, "/games/mines/play/").one("link[href^='/art.css']")["href"]
    assert answers["art"] in visitor.get(styles).text
    image = visitor.get(f"/images/{answers['art']}.webp").getvalue()
    assert hashlib.sha256(image).hexdigest().startswith(answers["art"])


def check_the_sessions(guests, answers):
    assert chart(guests["wheel"], "wheel") == answers["chart"]
    assert autoplay_settings(guests["plinko"], "plinko", "games", "stop_on_loss") == ["3", "7.50"]
    with mock.patch.object(time, "time", return_value=answers["stored_at"] + 60):
        assert move(guests["plinko"], "plinko", "autoplay/step", run=answers["autoplay_token"]).run


def check_the_erased_guest(answers):
    stake = {"round": 1, "bet": "1", "grid": "3x3", "mines": 1}
    erased = browser(guest=answers["erased_cookie"])
    assert erased.post("/games/mines/play/start/", stake, headers=HTMX).status_code == 409


def test_a_thinned_chart_and_a_games_own_autoplay_survive(database_url, tmp_path):
    session = {"rounds": 5, "net": -9, "stride": 2, "nets": [0, 4, -3]}
    old = {"autoplay": {"games": "200", "on_win": ""}, "autoplay_by_game": {"3": {"games": "7"}}}
    with using_site(FORMAT_3.lay_out(tmp_path / "data", database_url), database_url):
        Wallet.objects.update(options=old | {"sessions": {"1": session}})
        migration = import_module("games.migrations.0022_one_shape_for_options_and_picks")
        with mock.patch.object(migration, "BATCH", 2):
            prepare_database()
        assert Wallet.objects.count() > 2
        for options in Wallet.objects.values_list("options", flat=True):
            assert options["sessions"]["1"]["points"] == [[0, 0], [2, 4], [4, -3], [5, -9]]
            forms = options["autoplay_by_game"]
            assert (forms["1"], forms["3"]) == ({"games": "200"}, {"games": "7"})


def test_a_stored_site_serves_with_the_coin_toss_that_was_written_for_it(new_site, tmp_path):
    """The copy calls itself `tests.coin`, so it gets a `tests` package of its own."""
    shutil.copytree(FORMAT_2.folder / "coin", tmp_path / "tests/coin")
    (tmp_path / "tests/__init__.py").touch()
    (tmp_path / "with_coin.py").write_text(
        "from minesite.settings import *\nINSTALLED_APPS.append('tests.coin.apps.CoinToss')"
    )
    site = new_site(PYTHONPATH=str(tmp_path), DJANGO_SETTINGS_MODULE="with_coin")
    FORMAT_2.lay_out(site.folder / "data")
    site.start(workers=1)

    async def scenario():
        owner, game = load.Guest(site.port), "/games/coin-toss"
        await owner.request("/admin/login/")
        await owner.request("/admin/login/", {"username": "owner", "password": PASSWORD})
        table = await owner.request(f"{game}/play/")  # a draft, which only staff can open
        [stylesheet] = re.findall(r'"(/static/[^"]*coin/board.css)"', table.text)
        assert ".coin" in (await owner.request(stylesheet)).text
        stake = {"round": 1, "bet": "1", "call": "tails"}
        tossed = (await owner.request(f"{game}/play/start/", stake)).text
        [face] = re.findall(r'<p class="coin">(heads|tails)', tossed)
        # The right call pays 2 × 0.97.
        assert f'data-micros="{1000_940000 if face == "tails" else 999_000000}"' in tossed
        for rest in ("odds/", "odds/par.csv", "report/"):
            assert (await owner.request(f"{game}/{rest}")).status == 200

    load.run(scenario())
    assert site.run("audit").stdout.startswith("Clean:")


def schema_and_rows():
    queries = ["SELECT sql FROM sqlite_master"]
    if connection.vendor == "postgresql":
        queries = [
            "SELECT * FROM information_schema.columns WHERE table_schema = 'public'",
            "SELECT indexdef FROM pg_indexes",
            "SELECT pg_get_constraintdef(oid) FROM pg_constraint",
        ]
    tables = ("games_round", "games_game", "django_migrations")
    queries += [f"SELECT * FROM {table}" for table in tables]
    with connection.cursor() as cursor:
        return [sorted(map(repr, cursor.execute(query).fetchall())) for query in queries]


def test_the_move_to_many_engines_is_all_or_nothing(database_url, tmp_path):
    with using_site(FORMAT_1.lay_out(tmp_path / "data", database_url), database_url):
        call_command("migrate", "games", "0002")
        # The migration's last step needs this name, so it fails after rewriting every round.
        connection.cursor().execute("CREATE TABLE round_by_layout (id integer)")
        before = schema_and_rows()
        with pytest.raises(DatabaseError, match="round_by_layout"):
            call_command("migrate", "games", "0003")
        assert schema_and_rows() == before
        connection.cursor().execute("DROP TABLE round_by_layout")
        prepare_database()
        assert_clean_audit()
