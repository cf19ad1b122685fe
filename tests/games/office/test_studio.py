"""The studio's identity, images, concepts and the catalog."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import DemoLink, Game, Image, Studio
from tests.factories import GameFactory
from tests.pictures import plain, upload
from tests.player import Answer

ADD = "/admin/games/game/add/"
IDEA = {"title": "Idea", "slug": "idea", "designer": "Us", "published": "on"}


def titles(page):
    return [card.text for card in page.soup.select(".game-card h2")]


def add_image(staff, colour):
    file = {"file": upload(plain(colour))}
    return staff.client.post("/admin/games/image/add/", file, HTTP_HX_REQUEST="true").json()


def test_the_owner_renames_the_site_and_their_text_stays_text(superuser, player):
    assert player.get("/").text(".brand") == "97 Plus"
    assert player.get("/").text("h1 em") == "maths on show"
    page = superuser.get("/admin/games/studio/")
    identity = {"name": "<b>Moth</b> Games", "headline": "<i>Odd</i> *games*", "about": "# Us"}
    identity |= {"contact": "hello@example.com", "logo_file": upload(plain("red"))}
    assert superuser.submit(page, "#studio_form", **identity).status == 302
    assert player.get("/").text("h1") == "<i>Odd</i> games"
    for path in ("/", "/games/mines/", player.url, "/about/", "/history/", "/none/"):
        page = player.get(path)
        assert page.text(".brand") == "<b>Moth</b> Games"
        assert "97 Plus" not in page.text("title") + page.text(".masthead")
    about = player.get("/about/")
    assert (about.text(".prose h3"), about.one("footer a[href^=mailto]")["href"]) == (
        "Us",
        "mailto:hello@example.com",
    )
    assert player.client.get(about.one(".brand img")["src"])["Content-Type"] == "image/webp"
    assert superuser.get("/admin/").text("#site-name") == "<b>Moth</b> Games back office"


def test_the_owner_writes_the_footer_and_an_age_notice_needs_its_link(superuser, player):
    page = superuser.get("/admin/games/studio/")
    typed = {"footer": "<b>Moth</b> Ltd, https://moth.example/terms", "minimum_age": "18"}
    for wrong in ("", "javascript:alert(1)"):
        refused = superuser.submit(page, "#studio_form", **typed, help_url=wrong)
        assert refused.one(".field-help_url .errorlist")
        assert refused.text("#id_footer") == typed["footer"]
    assert superuser.submit(page, "#studio_form", **typed, help_url="help.example").status == 302
    catalog = player.get("/")
    assert catalog.text(".footer p") == typed["footer"]
    assert catalog.one(".footer a")["href"] == "https://moth.example/terms"
    assert catalog.one(".age-notice a")["href"] == "https://help.example"


def test_an_editor_cannot_change_the_identity(editor):
    for path in ("", "1/change/", "add/"):
        posted = {"name": "Mine", "headline": "x", "logo_file": upload(plain("red"))}
        assert editor.client.post(f"/admin/games/studio/{path}", posted).status_code == 403
    assert (Studio.objects.count(), Image.objects.count()) == (0, 0)


@pytest.mark.parametrize("role", ["editor", "superuser"])
def test_an_idea_needs_no_maths_and_may_link_to_a_demo(request, role, player):
    staff = request.getfixturevalue(role)
    maths = ("rtp", "min_bet", "max_bet", "max_win", "big_win_multiplier")
    blank = dict.fromkeys(maths, "") if role == "superuser" else {}
    for wrong in ("javascript:alert(1)", "data:text/html,x", "ftp://example.com/a"):
        assert staff.submit(staff.get(ADD), **IDEA, demo_url=wrong).one(
            ".field-demo_url .errorlist"
        )
    staff.submit(staff.get(ADD), **IDEA, **blank, demo_url="https://example.com/demo?a=1&b=2")
    page = player.get("/games/idea/")
    assert "RTPTo be decided" in page.text(".facts")
    assert page.one(".elsewhere a")["href"] == "https://example.com/demo?a=1&b=2"
    assert staff.get("/admin/games/game/").status == 200


def test_a_game_with_an_engine_needs_an_rtp_but_its_last_round_outlives_both(
    superuser, mines, player
):
    player.play("S")
    assert "needs an RTP" in superuser.edit(mines, rtp="").text(".field-rtp")
    superuser.edit(mines, rtp="", engine="")
    assert (mines.rtp, player.table().status) == (None, 200)
    assert player.post("cash-out").message == "cashed! $1.09"
    assert player.state().message == "this game is closed"


def test_a_refused_cover_keeps_the_form_and_a_refused_form_keeps_the_cover(editor):
    typed = IDEA | {"design_document": "A day's writing"}
    page = editor.submit(editor.get(ADD), **typed, cover_file=upload(b"<svg/>", "a.svg"))
    assert "An SVG can carry scripts" in page.text(".field-cover")
    page = editor.submit(page, title="", cover_file=upload(plain("red")))
    assert page.one(".field-title .errorlist")
    editor.submit(page, title="Idea")
    game = Game.objects.get(slug="idea")
    assert (game.design_document, game.cover) == ("A day's writing", Image.objects.get().key)
    editor.edit(game, cover_clear="on")
    assert game.cover == ""


def test_an_image_is_as_public_as_its_game_and_stays_while_a_revision_has_it(editor, player):
    image, other = add_image(editor, "red"), add_image(editor, "blue")
    draft = GameFactory(published=False, design_document=image["markdown"])
    GameFactory(published=False, cover=other["key"])

    def seen_by(visitor, url=image["url"]):
        return {
            visitor.client.get(url.replace("webp", form)).status_code for form in ("webp", "jpg")
        }

    assert (seen_by(player), seen_by(editor)) == ({404}, {200})
    link = DemoLink.objects.create(game=draft, label="A tester")
    player.get(link.get_absolute_url())
    assert (seen_by(player), seen_by(player, other["url"])) == ({200}, {404})
    assert "private" in player.client.get(image["url"])["Cache-Control"]
    link.delete()
    editor.edit(draft, published="on")
    assert seen_by(player) == {200}
    assert (
        player.client.get(image["url"], headers={"If-None-Match": f'"{image["key"]}"'}).status_code
        == 304
    )

    editor.edit(draft, design_document="No picture")
    assert (seen_by(player), seen_by(editor)) == ({404}, {200})
    for key, status in ((image["key"], 403), (add_image(editor, "lime")["key"], 302)):
        path = f"/admin/games/image/{Image.objects.get(key=key).pk}/delete/"
        assert editor.client.post(path, {"post": "yes"}).status_code == status


def test_a_revert_names_the_cover_that_it_brings_back(editor):
    old, new = add_image(editor, "red"), add_image(editor, "blue")
    Image.objects.filter(key=old["key"]).update(name="first.png")
    game = GameFactory(cover=old["key"])
    revert = f"/admin/games/game/{game.pk}/history/{game.history.get().pk}/"
    editor.edit(game, cover=new["key"])
    assert "first.png" in editor.get(revert).text("#content")


def test_only_staffs_uploads_may_pass_the_request_limit(editor, reviewer, player):
    def send(sender, path, megabytes):
        file = upload(plain("red") + bytes(megabytes * 2**20))
        return sender.client.post(path, {"file": file, "cover_file": upload(b"")})

    assert send(editor, "/admin/games/image/add/", 9).status_code == 302
    assert "over the limit of 10 MB" in send(editor, "/admin/games/image/add/", 11).text
    assert send(editor, "/admin/games/image/add/", 33).status_code == 413
    assert send(editor, "/games/mines/odds/check/", 3).status_code == 413
    assert send(player, "/admin/games/image/add/", 3).status_code == 413
    assert send(reviewer, "/admin/games/image/add/", 0).status_code == 403


def test_the_preview_is_the_public_pages_html(editor, mines, player):
    text = "# A\n\n$r$ and [a](#a)\r\n\r\n• one"
    editor.edit(mines, how_it_plays=text, design_document=text)
    for field, public in zip(
        ("how_it_plays", "design_document"),
        player.get("/games/mines/").soup.select(".prose"),
        strict=True,
    ):
        preview = editor.client.post(f"/admin/games/game/preview/?field={field}", {field: text})
        assert Answer(preview).soup.body.inner_html.strip() == public.inner_html.strip()


def test_the_catalog_is_in_staffs_order_and_filters(player, editor):
    GameFactory(title="Émile’s Maze", designer="Zoë", state="in-design", position=1)
    GameFactory(title="Hidden Maze", designer="Nobody", published=False)
    editor.edit(Game.objects.get(slug="plinko"), position="2")
    page = player.get("/")
    assert titles(page)[:3] == ["Émile’s Maze", "Plinko", "Mines"]
    assert "Nobody" not in page.text()
    for query in (
        "q=maze+émile",
        "state=in-design",
        "designer=Zoë",
        "q=zoë&state=in-design&designer=",
    ):
        assert titles(player.get(f"/?{query}")) == ["Émile’s Maze"]
    assert "No game matches" in player.get("/?q=%25").text()
    for wrong in ("state=dead", "q=%00", "designer=%00"):
        assert player.get(f"/?{wrong}").status == 400


def test_a_large_catalog_is_paged_and_reads_no_document(player):
    Game.objects.bulk_create(GameFactory.build_batch(495))
    with CaptureQueriesContext(connection) as queries:
        page = player.get("/?q=game&page=2")
    assert (len(titles(page)), page.one("a[rel=next]")["href"]) == (24, "?q=game&page=3")
    assert len(queries) <= 4
    assert not [query for query in queries if "design_document" in query["sql"]]


def test_link_previews_and_the_sitemap_have_only_what_is_published(player, editor, mines):
    def preview(path):
        tags = player.get(path).soup.select("meta[property]")
        return {tag["property"]: tag["content"] for tag in tags}

    shared = player.win().one("a[data-share]")["href"]
    assert preview(shared)["og:title"] == "1.09× on Mines"
    assert preview(player.url)["og:image"].endswith("/mines/card.jpg")
    editor.edit(mines, cover_file=upload(plain("red")))
    for path in ("/games/mines/", player.url, shared, "/games/plinko/", "/about/"):
        assert player.client.get(preview(path)["og:image"])["Content-Type"] == "image/jpeg"
        assert preview(path)["og:description"]
    assert preview(shared)["og:image"] == f"http://testserver/images/{mines.cover}.jpg"
    GameFactory(slug="secret", published=False)
    sitemap = player.client.get("/sitemap.xml").text
    assert ("http://testserver/games/towers/odds/" in sitemap, "secret" in sitemap) == (True, False)
