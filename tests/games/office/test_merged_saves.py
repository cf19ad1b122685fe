"""Two saves of one game: nothing typed is lost, and nothing is published that nobody chose."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from games.models import Game
from games.office.editor.forms import GameForm
from tests.staff import Staff


def stored(game):
    game.refresh_from_db()
    return game


def choose(page, *sides):
    """The fields that choose these sides, one for each conflict on the page."""
    conflicts = zip(page.soup.select(".conflict"), sides, strict=True)
    buttons = (conflict.select_one(f"[value^={side}]") for conflict, side in conflicts)
    return {button["name"]: button["value"] for button in buttons}


def history(staff, game):
    return staff.get(f"/admin/games/game/{game.pk}/history/")


@pytest.fixture
def during_a_save(monkeypatch):
    """Runs something once, after the next save has validated and before it writes."""

    def arrange(action):
        is_valid = GameForm.is_valid

        def interrupted(form):
            monkeypatch.setattr(GameForm, "is_valid", is_valid)
            answer = is_valid(form)
            action()
            return answer

        monkeypatch.setattr(GameForm, "is_valid", interrupted)

    return arrange


def test_edits_to_different_lines_and_fields_are_both_kept(editor, designer, mines):
    text, stale = mines.design_document, editor.open_game(mines)
    designer.edit(mines, design_document=f"Opening\n\n{text}", tagline="Theirs", rtp="98")
    assert editor.submit(stale, design_document=f"{text}\n\nClosing", title="Mine").status == 302
    assert stored(mines).design_document == f"Opening\n\n{text}\n\nClosing"
    assert (mines.tagline, mines.title, mines.rtp) == ("Theirs", "Mine", 9800)


@pytest.mark.parametrize(("side", "line"), [("mine", "my two"), ("theirs", "their two")])
def test_edits_to_one_line_are_shown_until_the_editor_chooses(editor, designer, mines, side, line):
    editor.edit(mines, design_document="one\ntwo\nthree")
    stale = editor.open_game(mines)
    designer.edit(mines, design_document="their one\ntheir two\nthree")
    page = editor.submit(editor.submit(stale, design_document="one\nmy two\nmy three"))
    assert f"Edit conflict: {designer.user.username}" in page.text("#conflicts")
    assert page.text(".conflict") == "Design document Keep mine Keep theirs my two their two"
    assert stored(mines).design_document == "their one\ntheir two\nthree"
    editor.submit(page, keep_design_document=page.one(f"[value^={side}]")["value"])
    assert stored(mines).design_document == f"their one\n{line}\nmy three"


def test_a_choice_does_not_overrule_a_save_that_it_has_not_seen(editor, designer, mines):
    stale = editor.open_game(mines)
    designer.edit(mines, state="released")
    page = editor.submit(stale, state="retired")
    designer.edit(mines, state="idea")
    again = editor.submit(page, keep_state=page.one("[value^=mine]")["value"])
    assert (again.text(".conflict").endswith("Retired Idea"), stored(mines).state) == (True, "idea")


def at_once(pages, save):
    barrier = threading.Barrier(len(pages))

    def wait_and_save(page):
        barrier.wait()
        try:
            return save(page).status
        finally:
            connection.close()

    with ThreadPoolExecutor(len(pages)) as pool:
        return list(pool.map(wait_and_save, pages))


def test_saves_at_the_same_moment_are_all_kept(transactional_db, mines):
    editors = [(staff := Staff("Editors"), staff.open_game(mines)) for _ in range(4)]

    def save(each):
        staff, page = each
        return staff.submit(page, how_it_plays=f"{mines.how_it_plays}\n{staff.user}")

    assert at_once(editors, save) == [302] * 4
    added = stored(mines).how_it_plays.splitlines()[-4:]
    assert set(added) == {staff.user.username for staff, _ in editors}


@pytest.mark.parametrize("page", ["{}/change", "{}/variant", "add"])
def test_a_repeated_save_is_one_save_and_one_message(transactional_db, editor, mines, page):
    form = editor.get(f"/admin/games/game/{page.format(mines.pk)}/")
    fields = {"title": "Twice", "designer": "Us"} | ({} if "change" in page else {"slug": "new"})
    before = Game.history.count()
    assert at_once([form] * 2, lambda form: editor.submit(form, **fields)) == [302, 302]
    assert editor.submit(form, **fields).status == 302
    [message] = editor.get("/admin/games/game/").soup.select(".messagelist li")
    assert "successfully" in message.text
    assert Game.history.count() == before + 1


def test_each_clash_is_decided_by_itself_and_the_loser_stays_in_history(editor, designer, mines):
    text = "The bet is {}.\n{}\nThe prize is {}."
    editor.edit(mines, design_document=text.format("low", "", "small"))
    stale = editor.open_game(mines)
    designer.edit(mines, design_document=text.format("fair", "", "large"))
    section = "\n## Bonus\n\nA free pick.\n"
    page = editor.submit(stale, design_document=text.format("tiny", section, "huge"))
    assert [each.text for each in page.soup.select(".conflict :is(ins, del)")] == [
        *("tiny.", "fair.", "huge.", "large.")
    ]
    choices = choose(page, "theirs", "mine")
    assert editor.submit(page, **dict([*choices.items()][:1])).status == 200
    editor.submit(page, **choices)
    assert stored(mines).design_document == text.format("fair", section, "huge")
    assert "The bet is tiny." in history(editor, mines).text(".as-typed")


def test_text_that_loses_is_kept_even_if_nothing_else_changes(editor, designer, mines):
    stale = editor.open_game(mines)
    designer.edit(mines, tagline="Theirs")
    page = editor.submit(stale, tagline="An hour's polish")
    editor.submit(page, **choose(page, "theirs"))
    assert stored(mines).tagline == "Theirs"
    assert history(editor, mines).text(".as-typed pre") == "An hour's polish"


def test_too_many_clashes_for_one_form_are_decided_together(editor, designer, mines):
    def table(figure):
        return "\n".join(f"| {row} | {figure} |" for row in range(60))

    editor.edit(mines, design_document=table(1))
    stale = editor.open_game(mines)
    designer.edit(mines, design_document=f"Title\n{table(2)}")
    page = editor.submit(stale, design_document=table(3))
    editor.submit(page, **choose(page, "mine"))
    assert stored(mines).design_document == f"Title\n{table(3)}"


def test_saving_a_form_again_corrects_its_first_save_and_undoes_no_other(editor, designer, mines):
    page = editor.open_game(mines)
    designer.edit(mines, design_document="Theirs\n# Mines")
    editor.submit(page, design_document="# Mines\nTpyo", title="Second thoughts")
    assert editor.submit(page, design_document="# Mines\nRight").status == 302
    assert (stored(mines).design_document, mines.title) == ("Theirs\n# Mines\nRight", "Mines")


def test_a_stopped_save_that_finishes_last_does_not_undo_its_correction(
    editor, mines, during_a_save
):
    page = editor.open_game(mines)
    during_a_save(lambda: editor.submit(page, design_document="Right"))
    editor.submit(page, design_document="Tpyo")
    assert stored(mines).design_document == "Right"


def test_saving_the_add_form_again_corrects_the_game_unless_the_slug_is_new(editor):
    page = editor.get("/admin/games/game/add/")
    for title, slug in (("Dcie", "dice"), ("Dice", "dice"), ("Keno", "keno")):
        assert editor.submit(page, title=title, slug=slug, designer="Us").status == 302
    assert sorted(game.title for game in Game.objects.filter(designer="Us")) == ["Dice", "Keno"]


def test_lines_added_beside_ones_own_from_another_tab_are_asked_about(editor, mines):
    tabs = [editor.open_game(mines) for _ in range(2)]
    editor.submit(tabs[0], design_document="# Mines\nFirst")
    page = editor.submit(tabs[1], design_document="# Mines\nSecond")
    assert stored(mines).design_document == "# Mines\nFirst"
    editor.submit(page, **choose(page, "both"))
    assert stored(mines).design_document == "# Mines\nFirst\nSecond"


def test_a_save_that_is_overtaken_merges_again(editor, designer, mines, during_a_save):
    page = editor.open_game(mines)
    during_a_save(lambda: designer.edit(mines, tagline="Theirs"))
    editor.submit(page, title="Mine")
    assert (stored(mines).title, mines.tagline) == ("Mine", "Theirs")
