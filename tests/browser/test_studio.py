import base64

from playwright.sync_api import expect

from games.models import Game, Image
from tests.browser.office import sign_in
from tests.browser.table import Table, assert_accessible, assert_fits_a_phone
from tests.factories import PASSWORD, GameFactory
from tests.pictures import plain
from tests.staff import Staff

HAND_OVER = """(textarea, [kind, bytes]) => {
    const carried = new DataTransfer();
    carried.items.add(new File([new Uint8Array(bytes)], `${kind}.png`, { type: "image/png" }));
    const options = { bubbles: true, clipboardData: carried, dataTransfer: carried };
    textarea.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, options));
}"""
WIDTHS = """(images) => Promise.all(images.map((image) => {
    image.loading = "eager";
    return image.decode().then(() => image.naturalWidth);
}))"""
LOOK = """(prose) => [...prose.querySelectorAll("h3, p, li, td, th, a, math")].map((part) => {
    const { fontFamily, fontSize, color, margin, padding, listStyleType } = getComputedStyle(part);
    return [part.localName, fontFamily, fontSize, color, margin, padding, listStyleType];
})"""


def png(colour, width):
    return {"name": f"{colour}.png", "mimeType": "image/png", "buffer": plain(colour, (width, 40))}


def save(page):
    page.get_by_role("button", name="Save", exact=True).first.click()
    expect(page.locator(".messagelist .success")).to_be_visible()


def test_a_name_a_logo_a_cover_and_an_illustrated_document_survive_a_restore(
    new_site, page, tmp_path
):
    site = new_site().start(workers=1)
    site.shell(
        "from accounts.models import User;"
        f"User.objects.create_superuser('owner', password={PASSWORD!r})"
    )
    page.goto(f"http://127.0.0.1:{site.port}/admin/games/studio/")
    sign_in(page, type("Owner", (), {"username": "owner"}))
    page.get_by_label("Name").fill("Moth Games")
    page.get_by_label("Logo:").set_input_files(png("gold", 41))
    save(page)

    page.goto(f"http://127.0.0.1:{site.port}/admin/games/game/1/change/")
    page.get_by_label("Cover:").set_input_files(png("navy", 84))
    document = page.locator("#id_design_document")
    docs = base64.b64encode(plain("teal", (50, 40))).decode()
    document.fill(f"![][i]\n\n[i]: <data:image/png;base64,{docs}>\n\n")
    document.evaluate(HAND_OVER, ["paste", list(plain("red", (60, 40)))])
    # Over the ordinary limit on a request.
    large = png("lime", 70) | {"buffer": plain("lime", (70, 40)) + bytes(3 * 2**20)}
    page.locator(".field-design_document [type=file]").set_input_files(large)
    document.evaluate(HAND_OVER, ["drop", list(plain("blue", (80, 40)))])
    save(page)

    assert site.run("backup", tmp_path / "backup").returncode == 0
    site.kill()
    restored = new_site()
    assert restored.run("restore", tmp_path / "backup").returncode == 0
    page.context.clear_cookies()
    page.goto(f"http://127.0.0.1:{restored.start(workers=1).port}/games/mines/")
    expect(page).to_have_title("Mines · Moth Games")
    assert page.locator("img").evaluate_all(WIDTHS) == [41, 84, 50, 60, 70, 80]
    assert_fits_a_phone(page)


def test_the_preview_follows_the_cursor_and_looks_as_the_page_does(games, page, errors):
    mines = Game.objects.get(slug="mines")
    page.goto(f"/admin/games/game/{mines.pk}/change/")
    sign_in(page, Staff("Editors").user)
    document, preview = (
        page.locator("#id_design_document"),
        page.locator("#design_document-preview"),
    )
    parts = (f"## Part {n}\n\n- [a](#part-0)\n\n| x |\n| - |\n| $r$ |\n\nWords." for n in range(30))
    document.fill("\n\n".join(parts))
    document.scroll_into_view_if_needed()
    expect(preview.get_by_role("heading", name="Part 29")).to_be_in_viewport()
    document.press("Control+Home")
    expect(preview.get_by_role("heading", name="Part 0")).to_be_in_viewport()

    document.evaluate(HAND_OVER, ["paste", list(b"<svg/>")])
    expect(page.get_by_text("paste.png: An SVG can carry scripts")).to_be_visible()
    assert ("Uploading" in document.input_value(), Image.objects.count()) == (False, 0)
    previewed = preview.evaluate(LOOK)
    save(page)
    page.goto("/games/mines/")
    assert page.locator(".prose").last.evaluate(LOOK) == previewed
    page.get_by_role("link", name="Part 20").click()
    expect(page.get_by_role("heading", name="Part 20")).to_be_in_viewport()


def test_a_guest_plays_a_draft_through_a_link_that_is_then_revoked(table, page, new_context):
    draft, office = GameFactory(playable=True, published=False), new_context().new_page()
    office.goto(f"/admin/games/game/{draft.pk}/change/")
    sign_in(office, Staff("Editors").user)
    office.get_by_role("link", name="New demo link").click()
    office.get_by_label("Label").fill("A publisher")
    office.get_by_label("Starting bet").fill("5")
    save(office)
    page.goto(office.locator("#demo-url").inner_text())
    Table(page).play(0)

    office.get_by_label("Revoked").check()
    save(office)
    page.reload()
    expect(page.locator("h1")).to_have_text("This demo link is revoked")
    assert_accessible(page)
    page.get_by_role("link", name="Finish your open round").click()
    page.get_by_role("button", name="Resume").click()
    table.action.click()
    expect(table.balance).to_have_text("$1,000.45")
    expect(table.message).to_have_text("this game is closed")
    expect(table.action).to_be_disabled()
