"""The game form's tabs, its live maths, and mending, as they work without scripts."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import engines
from games.engines import Engine
from games.ladder.rules import Ladder
from games.models import Game
from games.office.editor.forms import FIRST_FIELDS
from games.office.editor.revisions import FIELDS
from tests.player import Answer
from tests.staff import Staff

ADD = "/admin/games/game/add/"
TERMS = {"engine": "mines", "rtp": "97", "min_bet": "0.10", "max_bet": "100", "max_win": "10000"}
LOW = "8 low: 5.6x 2.1x 1.1x 1x 0.5x 1x 1.1x 2.1x 5.6x"  # 253.4 / 256


def live(staff, **typed):
    return Answer(staff.client.post("/admin/games/game/maths/", TERMS | typed))


def words(page, selector):
    return [" ".join(each.text.split()) for each in page.soup.select(selector)]


def rows(page):
    cells = words(page, ".set-ups tbody :is(th, td)")
    return [cells[start : start + 6] for start in range(0, len(cells), 6)]


def problems(page):
    return words(page, "#bench-answer .bad p")


def mends(page):
    return words(page, ".mends button")


def setups(page):
    return page.one("#id_grids").text.strip().replace("\r", "")


def test_every_field_is_in_one_tab(designer, mines):
    page = designer.open_game(mines)
    for name in FIELDS:
        assert len(page.soup.select(f"[role=tabpanel] .form-row.field-{name}")) == 1, name


@pytest.mark.parametrize(
    ("changes", "opened", "marked"),
    [
        ({"rtp": "5"}, "maths", ["maths"]),
        ({"rtp": "5", "title": ""}, "page", ["page", "maths"]),
        ({"round_over_delay": "-1", "title": ""}, "look", ["page", "look"]),
        ({"rtp": "96"}, "look", []),  # only a confirmation
    ],
)
def test_an_error_opens_its_tab(designer, mines, changes, opened, marked):
    page = designer.submit(designer.open_game(mines), tab="look", **changes)
    assert [each["id"] for each in page.soup.select(".form-panel.open")] == [f"panel-{opened}"]
    assert [each["value"] for each in page.soup.select("[role=tab]:has(.count)")] == marked


def test_a_program_that_posts_the_first_fields_keeps_the_later_ones(designer, mines):
    page = designer.open_game(mines)
    Game.objects.update(takes_notes=True)
    later = [name for name in FIELDS if name not in (*FIRST_FIELDS, "reveal_map")]
    for name in (*later, "every_field", "tab"):
        for field in page.soup.select(f"#game_form [name^={name}]"):
            field.decompose()
    refused = designer.submit(page, title="")
    assert designer.submit(refused, title="Renamed").status == 302
    assert Game.objects.get(title="Renamed").takes_notes
    designer.submit(designer.open_game(mines), takes_notes=[])
    assert not Game.objects.get(title="Renamed").takes_notes


def test_each_set_up_has_its_figures(designer):
    # 2x2 with 1 mine: 3/4 at 1.2933×, up to 1/4 at 3.88×, whose deviation is 1.68.
    page = live(designer, grids="2x2: 1, 3", max_win="200")
    assert rows(page) == [
        ["2x2 with 1 mine", "97.00%", "up to 75.00%", "Low to Medium", "3.88×", "$100.00"],
        ["2x2 with 3 mines", "97.00%", "25.00%", "Medium", "3.88×", "$51.54"],
    ]
    # 18 of the 256 paths pay 2.1× or more, and 56 pay 1.1×.
    page = live(designer, engine="plinko", rtp="98.98", grids=LOW)
    assert rows(page) == [["8 rows, low risk", "98.98%", "28.91%", "Low", "5.60×", "$100.00"]]
    assert "5.6×\t7812\t0" in page.one(".chart pre").text
    assert "Plinko" in page.one("#id_grids_helptext").text
    assert "Mines" not in page.one("#id_grids_helptext").text


@pytest.mark.parametrize("engine", engines.installed(), ids=lambda engine: engine.label)
def test_a_blank_form_starts_from_any_engine_and_saves(designer, engine):
    page = designer.submit(designer.get(ADD), engine=engine.label, mend="")
    assert not page.one(".errorlist")
    page = designer.submit(page, mend=f"Start from {engine.verbose_name}")
    assert problems(page) == []
    assert {row[1] for row in rows(page)} == {"97.00%"}
    assert page.one("#bench .chart svg")
    assert designer.submit(page, title="New", slug="new", designer="Ada").status == 302
    assert Game.objects.get(slug="new").grids == engine.starters[0]["grids"]


def test_the_chart_is_of_the_chosen_set_up_or_else_the_default(designer):
    for charted, shown in (("", "3x3 with 2 mines"), ("2x2 1", "2x2 with 1 mine")):
        page = live(designer, grids="2x2: 1\n3x3: 2", default_grid="3x3", charted=charted)
        assert words(page, "figcaption") == [f"What it pays: {shown}"]


def test_every_bad_line_is_named_and_the_others_are_worked_out(designer):
    page = live(designer, grids="2x2: 1\n\n<b>\n3x3: 9\n4x4: 15")
    assert [problem[:7] for problem in problems(page)] == ["Line 3:", "Line 4:"]
    assert [row[0] for row in rows(page)] == ["2x2 with 1 mine", "4x4 with 15 mines"]


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ({"rtp": "9"}, "RTP (%): Enter 80.00 to 100.00"),
        ({"rtp": ""}, "needs an RTP"),
        ({"max_win": ""}, "Max win ($): Enter an amount"),
        ({"min_bet": "200"}, "cannot be below the lowest"),
        ({"engine": "none"}, "until you choose an engine"),
        ({"engine": ""}, "until you choose an engine"),
        ({"default_grid": "9x9"}, "9x9, is not one of these"),
        ({"min_bet": "100", "max_win": "100"}, "passes the max win in one pick"),
        ({"grids": "2x2: 1" + "\n" * 50_000 + "3x3: 1"}, "up to 50,000 characters"),
    ],
)
def test_any_fault_is_explained(designer, typed, problem):
    [found] = problems(live(designer, **{"grids": "2x2: 1"} | typed))
    assert problem in found


def test_the_largest_offer_costs_a_bounded_amount(designer, monkeypatch):
    sizes = [(across, down) for across in range(2, 11) for down in range(2, 11)]
    grids = "\n".join(f"{a}x{d}: 1-{min(24, a * d - 1)}" for a, d in sizes)
    ways, paying = [], Ladder.paying
    monkeypatch.setattr(Ladder, "paying", lambda *args: ways.append(args) or paying(*args))
    page = live(designer, grids=grids, rtp="80")
    assert (len(rows(page)), len(problems(page))) == (200, 6)
    assert len(ways) <= 402


def test_it_writes_nothing_and_leaves_the_cache_of_played_games_alone(designer, mines):
    form, cached = designer.open_game(mines), Engine.offer.cache_info().misses
    with CaptureQueriesContext(connection) as queries:
        assert mends(live(designer, grids="6x6: 2-4", rtp="94"))
    assert {query["sql"].lstrip("(").split()[0] for query in queries} == {"SELECT"}
    assert Engine.offer.cache_info().misses == cached
    assert designer.submit(form, title="Tried", mend="").status == 200
    assert not Game.objects.filter(title="Tried").exists()


def test_only_those_who_may_change_the_maths_are_offered_mends(editor, reviewer, mines):
    page = live(editor, grids="6x6: 2-4", rtp="94")
    assert (len(rows(page)), mends(page)) == (3, [])
    assert len(rows(editor.open_game(mines))) == 46
    assert live(Staff(), grids="2x2: 1").status == 403


def test_mines_at_94_is_mended_undone_and_saved(designer, mines):
    page = designer.submit(designer.get(f"/admin/games/game/{mines.pk}/variant/"), rtp="94")
    [label] = mends(page)
    mended = designer.submit(page, mend=label, tagline="Typed meanwhile")
    assert setups(mended) == mines.grids.replace("6x6: 2", "6x6: 3").removesuffix("2)") + "3)"
    assert (problems(mended), Game.objects.filter(rtp=9400).count()) == ([], 0)
    assert setups(designer.submit(mended, mend="Undo the mending")) == mines.grids
    assert mends(designer.submit(mended, grids="3x3: 1", mend="")) == []
    assert designer.submit(mended).status == 302
    assert Game.objects.get(rtp=9400).tagline == "Typed meanwhile"


@pytest.mark.parametrize(
    ("engine", "typed", "mended", "default"),
    [
        (
            "mines",
            "2x2:1\n\nwhat?\n9x9: 1-3\n3x3: 1,2",
            "2x2:1\n\nwhat?\n3x3: 2 (default 2)",
            "2x2",
        ),
        (
            "towers",
            "kind: 9 floors, 6 tiles, 1 mine\nHard: 9 floors 2 tiles 1 mine",
            "Hard: 9 floors 2 tiles 1 mine",
            "",
        ),
    ],
)
def test_a_mend_changes_only_what_does_not_fit(designer, engine, typed, mended, default):
    terms = {"engine": engine, "rtp": "80", "grids": typed, "default_grid": typed.split(":")[0]}
    page = designer.submit(designer.get(ADD), **terms)
    page = designer.submit(page, mend=mends(page)[0])
    assert (setups(page), page.one("#id_default_grid").get("value", "")) == (mended, default)


def test_no_mend_leaves_out_everything_or_replaces_what_was_typed(designer):
    assert mends(live(designer, grids="9x9: 1-3", rtp="80")) == []
    assert mends(live(designer, engine="towers", grids="2x2: 1")) == []


def test_set_ups_with_no_engine_are_kept_with_a_warning(designer):
    page = designer.submit(designer.get(ADD), grids="2x2: 1", mend="")
    assert mends(page) == ["Play them with Mines"]
    designer.submit(page, title="Idea", slug="idea", designer="Ada")
    assert Game.objects.get(slug="idea").grids == "2x2: 1"
    assert "until you choose an engine" in designer.get(ADD).one(".messagelist .warning").text


@pytest.mark.parametrize(
    ("text", "names"), [(LOW, ["Plinko"]), ("0x 1, 2x 1", ["Wheel", "Scratch"]), ("Soon", [])]
)
def test_an_engine_is_offered_for_a_table_that_only_misses_the_rtp(designer, text, names):
    offered = mends(live(designer, engine="", rtp="", grids=text))
    assert offered == [f"Play them with {name}" for name in names]


def test_the_chart_follows_the_line_that_is_being_typed(designer):
    typed = {"grids": "2x2: 1\n\n3x3: 1-3 (default 2)\nwhat?", "charted": "2x2 1"}
    for cursor, shown in ((3, "3x3 with 2 mines"), (4, "2x2 with 1 mine")):
        assert shown in words(live(designer, cursor=cursor, **typed), "figcaption")[0]


def test_a_bad_row_of_pasted_columns_hides_no_other_table(designer):
    grids = "low:\n0\t1\n?\t1\nhigh:\n0\t9\n5\t-1\nodd: 0x 1, 3x 1"
    page = live(designer, engine="wheel", grids=grids)
    assert [problem[:7] for problem in problems(page)] == ["Line 6:", "Line 7:"]
    assert rows(page) == [["low risk", "97.00%", "50.00%", "Low", "1.94×", "$100.00"]]
