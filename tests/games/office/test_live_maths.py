"""The game form's tabs and its live maths."""

import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import engines
from games.engines import Engine
from games.ladder.rules import Ladder
from games.models import Game
from games.office.editor.revisions import FIELDS
from tests.player import Answer
from tests.staff import Staff

ADD = "/admin/games/game/add/"
NEW = {"title": "New", "slug": "new", "designer": "Ada"}
TERMS = {
    "engine": "mines",
    "rtp": "97",
    "min_bet": "0.10",
    "max_bet": "100",
    "max_win": "10000",
    "big_win_multiplier": "10",
}
LOW = "8 low: 5.6x 2.1x 1.1x 1x 0.5x 1x 1.1x 2.1x 5.6x"  # 253.4 / 256
COLUMNS = "Segment\tMultiplier\tCount\n1\t0\t11\n2\t1.5\t4\n3\t?\t5"


def live(staff, **typed):
    return Answer(staff.client.post("/admin/games/game/maths/", TERMS | typed))


def words(page, selector):
    return [" ".join(each.text.split()) for each in page.soup.select(selector)]


def rows(page):
    cells = words(page, ".set-ups tbody :is(th, td)")
    return [cells[start : start + 6] for start in range(0, len(cells), 6)]


def problems(page):
    return words(page, "#live-maths-answer .bad p")


def buttons(page):
    return {
        each.text: json.loads(each["data-values"]) for each in page.soup.select(".mends button")
    }


def save(staff, **typed):
    return staff.submit(staff.get(ADD), **NEW | TERMS | typed)


def test_every_field_is_in_one_tab(designer, mines):
    page = designer.open_game(mines)
    for name in FIELDS:
        row = ".art-slots" if name == "art" else f".form-row.field-{name}"
        assert len(page.soup.select(f"[role=tabpanel] {row}")) == 1, name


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
    assert words(page, ".data tbody tr")[0].split()[:3] == ["0", "0.39%", "5.6000"]  # 1 in 256
    assert "Plinko" in page.one("#id_grids_helptext").text
    assert "Mines" not in page.one("#id_grids_helptext").text


@pytest.mark.parametrize("engine", engines.installed(), ids=lambda engine: engine.label)
def test_an_empty_box_is_offered_the_engines_example_which_saves(designer, engine):
    [example] = buttons(live(designer, engine=engine.label, rtp="")).values()
    page = live(designer, engine=engine.label, **example)
    assert (problems(page), buttons(page)) == ([], {})
    assert {row[1] for row in rows(page)} == {"97.00%"}
    assert page.one(".chart svg")
    assert save(designer, engine=engine.label, **example).status == 302
    assert Game.objects.get(slug="new").grids == engine.starters[0]["grids"]


def test_the_example_replaces_no_rtp_and_no_set_ups_that_were_typed(designer):
    assert [each["rtp"] for each in buttons(live(designer, rtp="94")).values()] == ["94.00"]
    assert buttons(live(designer, engine="towers", grids="2x2: 1")) == {}


def test_the_chart_is_of_the_chosen_set_up_or_else_the_default(designer):
    for charted, shown in (("", "3x3 with 2 mines"), ("2x2 1", "2x2 with 1 mine")):
        page = live(designer, grids="2x2: 1\n3x3: 2", default_grid="3x3", charted=charted)
        assert words(page, "h2") == [f"What it pays: {shown}"]


def test_every_bad_line_is_named_and_the_others_are_worked_out(designer):
    page = live(designer, grids="2x2: 1\n\n<b>\n3x3: 9\n4x4: 15")
    assert [problem[:7] for problem in problems(page)] == ["Line 3:", "Line 4:"]
    assert [row[0] for row in rows(page)] == ["2x2 with 1 mine", "4x4 with 15 mines"]


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ({"rtp": "9"}, "Enter 80.00 to 100.00"),
        ({"rtp": ""}, "needs an RTP"),
        ({"max_win": ""}, "Enter an amount"),
        ({"big_win_multiplier": "0.5"}, "Enter 1.00 to"),
        ({"min_bet": "200"}, "cannot be below the lowest"),
        ({"default_grid": "9x9"}, "blank, or one of 2x2"),
        ({"min_bet": "100", "max_win": "100"}, "can pass the max win in one pick"),
        ({"grids": ""}, "List at least one"),
        ({"grids": "2x2: 1\n2x2: 2"}, "Line 2: 2x2 is listed twice"),
        ({"grids": "6x6: 2", "rtp": "94"}, "6x6 with 2 mines"),
        ({"engine": "wheel", "grids": "Segment\tMultiplier\n1\t0\n2\t1.94"}, "Segment"),
    ],
)
def test_a_fault_is_explained_in_the_same_words_live_and_by_save(designer, typed, problem):
    typed = {"grids": "2x2: 1"} | typed
    [shown] = problems(live(designer, **typed))
    [refused] = words(save(designer, **typed), ".errorlist li")
    assert problem in refused
    assert shown.endswith(refused)


def test_a_variant_is_judged_like_any_other_game(designer, mines):
    form = designer.get(f"/admin/games/game/{mines.pk}/variant/")
    page = designer.submit(form, grids="2x2: 1")  # without the original's default
    assert problems(page) == words(page, ".errorlist li") != []


def test_a_paste_is_shown_as_lines_and_only_those_are_saved(designer):
    page = live(designer, engine="wheel", grids=COLUMNS)
    lines = buttons(page)["Use these lines"]["grids"]
    assert lines.endswith("0x 11, 1.5x 4, ?x 5")
    assert words(page, ".paste pre") == [lines]
    assert "Segment" in words(page, ".paste p")[1]
    assert words(page, ".data tr")[-1].startswith("2.68× 25.00% 2.6800 67.0")  # (19.4 − 6) / 5
    assert not page.one(".callout.good")

    refused = save(designer, engine="wheel", grids=COLUMNS)
    assert words(refused, "#id_grids") == [lines]
    assert not Game.objects.filter(slug="new").exists()
    assert designer.submit(refused).status == 302
    assert Game.objects.get(slug="new").grids == lines


def test_a_published_row_becomes_a_line_and_is_then_scaled(designer):
    text = LOW
    for label in ("Use these lines", "Scale every slot to 97.00%"):
        text = buttons(live(designer, engine="plinko", grids=text))[label]["grids"]
    assert words(live(designer, engine="plinko", grids=text), ".good") == [
        "1 set-up, paying 97.00%."
    ]


def test_the_largest_offer_costs_a_bounded_amount(designer, monkeypatch):
    sizes = [(across, down) for across in range(2, 11) for down in range(2, 11)]
    grids = "\n".join(f"{a}x{d}: 1-{min(24, a * d - 1)}" for a, d in sizes)
    ways, paying = [], Ladder.paying
    monkeypatch.setattr(Ladder, "paying", lambda *args: ways.append(args) or paying(*args))
    page = live(designer, grids=grids, rtp="80")
    assert (len(rows(page)), len(problems(page))) == (200, 6)
    assert len(ways) <= 402


@pytest.mark.parametrize("engine", engines.installed(), ids=lambda engine: engine.label)
def test_bad_lines_far_down_do_not_read_the_text_again(designer, engine, monkeypatch):
    good = engine.starters[0]["grids"].splitlines()[0]
    text, lengths, read = good + "\n" * 48_000 + f"{good}, -1\n" * 100, [], engine.read_offer
    monkeypatch.setattr(
        engine, "read_offer", lambda text, rtp: lengths.append(len(text)) or read(text, rtp)
    )
    page = live(designer, engine=engine.label, grids=text)
    assert problems(page)[0].startswith("Line 48001:")
    assert rows(page)
    assert sum(lengths) <= 2 * len(text)


def test_an_engines_own_passages_keep_their_line_numbers(designer, monkeypatch):
    halves = [(1, "2x2: 1\n3x3: 1"), (3, "4x4: 1\nwhat?")]
    monkeypatch.setattr(engines.named("mines"), "passages", lambda text: iter(halves))
    page = live(designer, grids="\n".join(text for _, text in halves))
    assert ([each[:7] for each in problems(page)], len(rows(page))) == (["Line 4:"], 2)


def test_it_writes_nothing_and_leaves_the_cache_of_played_games_alone(designer):
    cached = Engine.offer.cache_info().misses
    with CaptureQueriesContext(connection) as queries:
        assert buttons(live(designer, grids="6x6: 2-4", rtp="94"))
    assert {query["sql"].lstrip("(").split()[0] for query in queries} == {"SELECT"}
    assert Engine.offer.cache_info().misses == cached


def test_only_those_who_may_change_the_maths_are_offered_mends(editor, mines):
    page = live(editor, grids="6x6: 2-4", rtp="94")
    assert (len(rows(page)), buttons(page)) == (3, {})
    assert len(rows(editor.open_game(mines))) == 46
    assert live(Staff(), grids="2x2: 1").status == 403


@pytest.mark.parametrize(
    ("engine", "typed", "mended"),
    [
        ("mines", "2x2:1\n\nwhat?\n9x9: 1-3\n3x3: 1,2", ["2x2:1\n\nwhat?\n3x3: 2 (default 2)"]),
        ("mines", "9x9: 1-3", []),  # nothing would be left
        (
            "towers",
            "kind: 9 floors, 6 tiles, 1 mine\nHard: 9 floors 2 tiles 1 mine",
            ["Hard: 9 floors 2 tiles 1 mine"],
        ),
        ("wheel", "low: 0x 1, 2x 1", ["low: 0x 1, ?x 1"]),
    ],
)
def test_a_mend_changes_only_what_does_not_fit(designer, engine, typed, mended):
    offered = buttons(live(designer, engine=engine, rtp="80", grids=typed))
    assert list(offered.values()) == [{"grids": text} for text in mended]


def test_set_ups_with_no_engine_are_kept_with_a_warning(designer):
    assert "Choose an engine" in live(designer, engine="", grids="2x2: 1").one(".callout").text
    save(designer, engine="", grids="2x2: 1")
    assert Game.objects.get(slug="new").grids == "2x2: 1"
    assert "until you choose an engine" in designer.get(ADD).one(".messagelist .warning").text
