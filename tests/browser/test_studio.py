import base64
import re

from playwright.sync_api import expect

from games.models import Game, Image
from tests.browser.office import be_signed_in, open_tab, shorten_the_documents
from tests.browser.table import assert_accessible, assert_fits_a_phone
from tests.factories import GameFactory
from tests.pictures import plain
from tests.staff import Staff

HAND_OVER = """(textarea, [kind, files]) => {
    const carried = new DataTransfer();
    for (const [name, bytes] of files) carried.items.add(new File([new Uint8Array(bytes)], name));
    const options = { bubbles: true, clipboardData: carried, dataTransfer: carried };
    textarea.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, options));
}"""
ON_COPY = """(kinds) => document.addEventListener("copy", (event) => {
    for (const [kind, data] of Object.entries(kinds)) event.clipboardData.setData(kind, data);
    event.preventDefault();
}, { once: true })"""
WIDTHS = """(images) => Promise.all(images.map((image) => {
    image.loading = "eager";
    return image.decode().then(() => image.naturalWidth);
}))"""
LOOK = """(prose) => [...prose.querySelectorAll("h3,p,li,td,th,a,math,math *")].map((part) => {
    const { fontFamily, fontSize, color, margin, padding, listStyleType } = getComputedStyle(part);
    return [part.localName, fontFamily, fontSize, color, margin, padding, listStyleType];
})"""


def png(colour, width):
    return {"name": f"{colour}.png", "mimeType": "image/png", "buffer": plain(colour, (width, 40))}


def save(page):
    page.get_by_role("button", name="Save", exact=True).first.click()
    expect(page.locator(".messagelist .success")).to_be_visible()


def hand_over(textarea, kind, **files):
    textarea.evaluate(HAND_OVER, [kind, [[name, list(data)] for name, data in files.items()]])


def open_editor(page, **role):
    """The game form, already signed in. Returns its emptied design document."""
    shorten_the_documents()
    be_signed_in(page, Staff("Editors", **role))
    page.goto(f"/admin/games/game/{Game.objects.get(slug='mines').pk}/change/?tab=texts")
    page.locator("#id_design_document").fill("")
    return page.locator("#id_design_document")


def test_images_arrive_in_order_however_they_come_and_a_save_waits(games, page, errors):
    document, held = open_editor(page, is_superuser=True), []
    page.route("**/image/add/*", lambda route: held.append(route), times=1)
    docs = base64.b64encode(plain("teal", (50, 40))).decode()
    paste(document, f"![][i]\n\n[i]: <data:image/png;base64,{docs}>\n\n")
    photos = [png("lime", width) for width in range(60, 68)]
    page.locator(".field-design_document [type=file]").set_input_files(photos)
    hand_over(document, "paste", pasted=plain("red", (70, 40)))
    hand_over(document, "drop", dropped=plain("blue", (80, 40)))
    document.press_sequentially(" End")
    expect(page.locator(".upload-status > *")).to_have_count(11)
    open_tab(page, "Page")
    page.get_by_label("Cover:").set_input_files(png("navy", 84))
    page.get_by_role("button", name="Save", exact=True).first.dblclick()
    held[0].continue_()
    expect(page.locator(".messagelist .success")).to_be_visible()
    assert Game.objects.get(slug="mines").design_document.endswith(".webp) End")

    page.goto("/admin/games/studio/")
    page.get_by_label("Name").fill("Moth Games")
    page.get_by_label("Logo:").set_input_files(png("gold", 41))
    save(page)
    page.context.clear_cookies()
    page.goto("/games/mines/")
    expect(page).to_have_title("Mines · Moth Games")
    assert page.locator("img").evaluate_all(WIDTHS) == [41, 84, 50, *range(60, 68), 70, 80]
    assert_fits_a_phone(page)


def test_each_failed_upload_is_named_and_stops_a_waiting_save(games, page, errors):
    document, held = open_editor(page), []
    page.route("**/image/add/*", lambda route: held.append(route), times=1)
    hand_over(document, "drop", lost=plain("red"), drawing=b"<svg/>", good=plain("blue"))
    page.get_by_role("button", name="Save", exact=True).first.click()
    held[0].abort()
    expect(page.locator(".upload-status .failed")).to_contain_text(
        [re.compile("lost: No answer came.*Nothing was saved"), "drawing: An SVG can carry scripts"]
    )
    expect(document).to_have_value(re.compile(r"^\s*!\[good\]\(/images/\w+\.webp\)$"))
    assert Image.objects.get().name == "good"


def paste(document, words, html="<p>Words<p>A reviewer's comment", keys="Control+v"):
    document.page.evaluate(ON_COPY, {"text/plain": words, "text/html": html})
    document.press("Control+c")
    document.press(keys)


def test_a_paste_is_what_was_seen(games, page, errors):
    document, preview = open_editor(page), page.locator("#design_document-preview")
    cells = '\tPays | max\r\n"One\n""big"" pick"\t$1.13\r\n\t\r\n2*3*4 <b>\t97%\r\n'
    document.press_sequentially("Before")
    paste(document, cells)
    document.press_sequentially("After")
    shown = ["", "Pays | max", 'One\n"big" pick', "$1.13", "2*3*4 <b>", "97%"]
    expect(preview.locator("th, td")).to_have_text(shown)
    expect(preview.locator("p")).to_have_text(["Before", "After"])
    expect(preview.locator("td.align-right")).to_have_text(["$1.13", "97%"])

    document.fill("Before")
    paste(document, cells)
    document.press("Control+z")
    expect(document).to_have_value("Before")

    for before, words, keys in (
        ("", "Words", "Control+v"),
        ("", "\tone()\n\ttwo()", "Control+v"),
        ("", "all:\n\tcc main.c", "Control+v"),
        ("", "•\tfast\no\tfair", "Control+v"),
        ("", "1.\tfast\n2.\tfair", "Control+v"),
        ("```\n~~~\n", "a\tb\nc\td", "Control+v"),
        ("", "a\tb\nc\td", "Control+Shift+v"),
    ):
        document.fill(before)
        paste(document, words, keys=keys)
        expect(document).to_have_value(before + words)


def test_the_preview_scrolls_with_the_text_and_looks_as_the_page_does(games, page, errors):
    document, preview = open_editor(page), page.locator("#design_document-preview")
    parts = (f"## Part {n}\n\n- [a](#part-0)\n\n| x |\n| - |\n| $r$ |\n\nWords." for n in range(30))
    document.fill("\n\n".join(parts) + r" $\cancel{22} \color{red} x$")
    document.scroll_into_view_if_needed()
    expect(preview.get_by_role("heading", name="Part 29")).to_be_in_viewport()
    document.press("Control+Home")
    expect(preview.get_by_role("heading", name="Part 0")).to_be_in_viewport()

    previewed = preview.evaluate(LOOK)
    save(page)
    page.goto("/games/mines/")
    assert page.locator(".prose").last.evaluate(LOOK) == previewed
    expect(page.locator("[notation]")).to_have_css("background-image", re.compile("gradient"))
    page.get_by_role("link", name="Part 20").click()
    expect(page.get_by_role("heading", name="Part 20")).to_be_in_viewport()


def test_a_guest_plays_a_draft_through_a_link_that_is_then_revoked(unopened, page, new_context):
    draft, office = GameFactory(playable=True, published=False), new_context().new_page()
    be_signed_in(office, Staff("Editors"))
    office.goto(f"/admin/games/game/{draft.pk}/change/")
    office.get_by_role("link", name="New demo link").click()
    office.get_by_label("Label").fill("A publisher")
    office.get_by_label("Starting bet").fill("5")
    save(office)
    table = unopened
    page.goto(office.locator("#demo-url").inner_text())
    table.play(0)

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
