import io
import random

import pytest
from django.test import Client
from PIL import Image as Pillow
from PIL import ImageDraw

from games.history import share_links
from games.lib import pictures
from games.models import DemoLink, Game, Image, ImageUse
from games.office.editor import images, revisions
from tests.pictures import encoded, plain, upload
from tests.player import Player

GEM, MINE, BACKDROP = "art-mines-safe", "art-mines-mine", "art-backdrop"


def key(colour):
    return images.store(f"{colour}.png", plain(colour), 256).key


def noise(side):
    return Pillow.frombytes("RGB", (side, side), random.Random(1).randbytes(3 * side * side))


def art_of(answer):
    """The stylesheet that a page links to, and the names that it lists."""
    link, themed = answer.one("link[href^='/art.css']"), answer.one("[data-art]")
    return (Client().get(link["href"]).text, themed["data-art"]) if link or themed else None


def test_uploaded_art_shows_on_the_table_in_a_frame_and_in_replays(editor, reviewer, mines, player):
    assert art_of(player.table()) is None
    fingerprint = mines.fingerprint
    editor.edit(mines, **{f"{GEM}_file": upload(plain("gold")), BACKDROP: key("navy")})
    assert mines.fingerprint == fingerprint
    player.win()
    gem = f"/images/{mines.art['mines-safe']}.webp"
    for answer in (
        player.table(),
        player.get("/games/mines/embed/"),
        player.get(f"/rounds/{player.round.pk}/"),
        Player().get(share_links.path(player.round)),
        reviewer.get(f"/admin/games/round/{player.round.pk}/change/"),
    ):
        css, names = art_of(answer)
        assert f'--art-safe: url("{gem}");' in css
        assert names == "backdrop safe"
    assert Client().get(gem).status_code == 200


def test_a_drafts_art_is_for_staff_and_live_links_only(editor, reviewer, mines):
    editor.edit(mines, published="", **{GEM: key("gold")})
    gem, tester = f"/images/{key('gold')}.webp", Player()
    link = DemoLink.objects.create(game=mines, label="Press")
    assert art_of(tester.get(link.get_absolute_url()))
    tester.win()
    assert [each.get(gem).status_code for each in (tester.client, Client())] == [200, 404]
    assert art_of(Player().get(share_links.path(tester.round))) is None
    assert art_of(reviewer.get(f"/admin/games/round/{tester.round.pk}/change/"))
    del tester.client.cookies["demos"]
    assert art_of(tester.get(f"/rounds/{tester.round.pk}/")) is None


def test_art_is_in_revisions_reverts_and_variants(designer, mines):
    designer.edit(mines, **{GEM: key("gold")})
    first = revisions.latest_id(mines.pk)
    designer.edit(mines, **{f"{GEM}_clear": "on", MINE: key("black")})
    assert mines.art == {"mines-mine": key("black")}
    uses = dict(ImageUse.objects.values_list("image__name", "is_current"))
    assert uses == {"gold.png": False, "black.png": True}
    history = f"/admin/games/game/{mines.pk}/history/"
    assert "gold.png" in designer.get(history).text()

    designer.client.post(f"{history}{first}/", {"revision": revisions.latest_id(mines.pk)})
    designer.submit(designer.get(f"/admin/games/game/{mines.pk}/variant/"), slug="pirates")
    for slug in ("mines", "pirates"):
        assert Game.objects.get(slug=slug).art == {"mines-safe": key("gold")}


def test_two_peoples_pictures_conflict_only_in_one_slot(editor, designer, mines):
    opened = editor.open_game(mines)
    designer.edit(mines, **{GEM: key("gold")})
    page = editor.submit(opened, **{GEM: key("black")})
    assert "gold.png" in page.text("#conflicts dd del")
    editor.submit(opened, **{MINE: key("black")})
    mines.refresh_from_db()
    assert mines.art == {"mines-safe": key("gold"), "mines-mine": key("black")}


def test_a_wrong_picture_is_refused_and_the_rest_is_kept(editor, mines):
    files = {f"{GEM}_file": upload(b"<svg/>", "gem.svg"), f"{MINE}_file": upload(plain("black"))}
    refused = editor.edit(mines, tagline="Ahoy", **files)
    assert "Gem An SVG can carry scripts." in refused.text("#panel-look.open")
    assert mines.art == {}
    editor.submit(refused)
    mines.refresh_from_db()
    assert (mines.tagline, mines.art) == ("Ahoy", {"mines-mine": key("black")})


def test_a_key_must_be_of_a_stored_image(editor, mines):
    for posted in ("0" * 32, '");}\0'):
        assert "deleted" in editor.edit(mines, **{GEM: posted}).text(".art-slot .errorlist")
    assert mines.art == {}


@pytest.mark.parametrize("sent", [{}, {MINE: ""}])
def test_a_program_keeps_the_pictures_that_it_does_not_name(editor, mines, sent):
    editor.edit(mines, **{GEM: key("gold")})
    page = editor.open_game(mines)
    for field in page.soup.select("[name^=art-]"):
        field.node.decompose()
    editor.submit(page, tagline="Ahoy", **sent)
    mines.refresh_from_db()
    assert (mines.tagline, mines.art) == ("Ahoy", {"mines-safe": key("gold")})


@pytest.mark.parametrize(
    ("slot", "side", "most"), [("mines-tile", 256, 52), ("backdrop", 1600, 321)]
)
def test_a_huge_upload_is_made_light(editor, slot, side, most):
    file = upload(encoded(noise(1700), "JPEG", quality=95))
    stored = editor.client.post(
        "/admin/games/image/add/", {"file": file, "art": f"art-{slot}"}, HTTP_HX_REQUEST="true"
    ).json()
    image = Image.objects.get(key=stored["key"])
    assert side / 2 < image.width <= side
    assert len(image.data) < most * 1000


def test_a_dark_sprite_stays_transparent_and_an_animation_is_stilled():
    bomb = Pillow.new("RGBA", (300, 300))
    ImageDraw.Draw(bomb).ellipse((50, 50, 250, 250), "black")
    data = encoded(bomb, save_all=True, append_images=[noise(300).convert("RGBA")])
    stored = Pillow.open(io.BytesIO(pictures.prepare(data, 256).data))
    assert (stored.n_frames, stored.getpixel((0, 0))[3]) == (1, 0)


@pytest.mark.parametrize("query", ["a=b", f"a:b}}={'0' * 32}", f"a={'0' * 32}%0A", "=", "a"])
def test_the_stylesheet_repeats_only_names_and_keys(db, query):
    assert Client().get(f"/art.css?{query}").status_code == 404


def test_the_add_forms_address_cannot_break_the_field(editor):
    assert editor.client.get("/admin/games/game/add/?art=gem").status_code == 200
