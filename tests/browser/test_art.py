import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from games import engines
from games.models import DemoLink, Game
from games.office.editor import images
from tests.browser.office import open_tab
from tests.browser.table import Table, assert_fits_a_phone
from tests.browser.test_studio import open_editor, png, save
from tests.pictures import plain

# Each piece of text that shows on the stage, with its left, middle and right.
WORDS = """() => {
    const stage = document.querySelector(".stage");
    const walker = document.createTreeWalker(stage, NodeFilter.SHOW_TEXT);
    const range = new Range(), found = [];
    while (walker.nextNode()) {
        const { data, parentElement } = walker.currentNode;
        range.selectNode(walker.currentNode);
        const { x, y, width, height } = range.getBoundingClientRect();
        const middle = [x + width / 2, y + height / 2];
        const isShown = parentElement.checkVisibility() && !parentElement.closest(".unseen")
            && parentElement.contains(document.elementFromPoint(...middle));
        if (data.trim() && isShown) found.push([data.trim(), x + 1, middle[1], x + width - 1]);
    }
    return found;
}"""


def painted(target):
    return Image.open(io.BytesIO(target.screenshot(animations="disabled"))).convert("RGB")


def count(image, wanted):
    return sum(n for n, colour in image.getcolors(image.width * image.height) if wanted(*colour))


def is_magenta(red, green, blue):
    return min(red, blue) > green + 110 and abs(red - blue) < 20


def test_a_draft_is_themed_in_the_form_and_played_in_another_sites_frame(
    games, fates, page, partner, painted_page
):
    Game.objects.filter(slug="mines").update(published=False)
    open_editor(page)
    open_tab(page, "Look")
    expect(page.get_by_label("Ball", exact=True)).to_be_hidden()
    page.get_by_label("Gem", exact=True).set_input_files(png("magenta", 900))
    expect(page.locator("#id_art-mines-safe + img")).to_have_js_property("naturalWidth", 256)
    page.reload()
    page.get_by_role("button", name="Restore").click()
    open_tab(page, "Look")
    expect(page.locator("#id_art-mines-safe + img")).to_be_visible()
    assert_fits_a_phone(page)
    save(page)

    link = DemoLink.objects.create(game=Game.objects.get(slug="mines"), label="Press")
    table = Table(painted_page)
    table.page.goto(partner.framing(link.get_absolute_url()))
    table.look_in(table.page.frames[1])
    table.play(0)
    face = painted(table.tile(0))
    assert count(face, is_magenta) > 100
    assert count(face, lambda red, green, blue: green > red + 100) > 100  # it is still green


@pytest.mark.parametrize("engine", [each.label for each in engines.installed() if each.sprites])
def test_each_picture_shows_and_no_word_lies_on_the_backdrop(painted_page, engine):
    game, page = Game.objects.filter(engine=engine).first(), painted_page
    table = Table(page)
    magenta = images.store("magenta.png", plain("magenta"), 128).key

    def themed(slot):
        game.art = {slot: magenta}
        game.save()
        table.open(game.slug)
        return painted(page)

    screen = themed("backdrop")
    assert count(screen, is_magenta) > 5000
    words = page.evaluate(WORDS)
    assert words
    for text, left, middle, right in words:
        assert not count(screen.crop((left, middle - 2, right + 1, middle + 2)), is_magenta), text

    assert count(themed(f"{engine}-{game.engine_app.sprites[0].name}"), is_magenta) > 50


def test_the_preview_follows_unsaved_terms_and_a_restored_draft(games, page):
    open_editor(page, is_superuser=True)
    preview = page.locator("#how_it_plays-preview")
    open_tab(page, "Maths")
    page.locator("#id_rtp").fill("98.5")
    open_tab(page, "Texts")
    expect(preview).to_contain_text("the return to player is 98.50%")
    page.reload()
    expect(preview).to_contain_text("the return to player is 97.00%")
    page.get_by_role("button", name="Restore").click()
    expect(preview).to_contain_text("the return to player is 98.50%")


def test_the_prize_that_a_wheel_landed_on_keeps_its_colour_on_a_backdrop(unopened, page):
    backdrop = images.store("magenta.png", plain("magenta"), 128).key
    Game.objects.update(art={"backdrop": backdrop}, round_over_delay=10_000)
    unopened.open("wheel").action.click()
    landed = page.locator(".ladder .landed")
    landed.wait_for()
    other = page.locator(".ladder li:not(.landed)").first
    ground = other.evaluate("(key) => getComputedStyle(key).backgroundColor")
    expect(landed).not_to_have_css("background-color", ground)
