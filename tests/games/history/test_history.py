import csv
import io

import pytest

from games.history import share_links
from games.models import Game, Round
from tests.factories import GameFactory
from tests.player import AnyPlayer, Player, snapshot


def listed(page):
    """The guest's own count of each round, found by the reference that is shown."""
    references = [link.text for link in page.soup.select(".rounds tbody th a")]
    return [Round.objects.get(pk=text.removeprefix("Round #")).number for text in references]


def exported(response):
    assert response.streaming
    return list(csv.DictReader(io.StringIO(b"".join(response.streaming_content).decode())))


def test_history_is_the_guests_own_newest_first_and_paged(player):
    Player().win()
    for _ in range(27):
        player.start()
        player.post("quit")
    first = player.get("/history/")
    assert listed(first) == list(range(27, 2, -1))
    assert first.text("#guest-id") == str(player.guest.id)
    assert (
        player.get(player.round.get_absolute_url())
        .text("h1")
        .startswith(f"Round #{player.round.pk}")
    )
    second = player.get("/history/" + first.one("[rel=next]")["href"])
    assert (listed(second), second.one("[rel=next]")) == ([2, 1], None)


def test_filters(player):
    player.win()
    player.play("M")
    player.url = "/games/mines-classic/play/"
    player.play("M", grid="5x5", mines=3)
    assert listed(player.get("/history/?outcome=mine")) == [3, 2]
    assert listed(player.get("/history/?game=mines&outcome=mine")) == [2]
    rows = exported(player.client.get("/history/export.csv?game=mines-classic"))
    assert [row["round"] for row in rows] == ["3"]


def test_rounds_are_named_filtered_and_exported_by_what_they_did_to_the_balance(mines):
    Game.objects.filter(slug="wheel").update(grids="medium: 0x 1, 0.5x 1, 1x 1, 2.38x 1")
    player = AnyPlayer(Game.objects.get(slug="wheel"))
    for prize in (0, 5_000, 10_000, 23_800):
        player.finish(lambda state, prize=prize: state.multiplier == prize)
    player.url = "/games/mines/play/"
    player.start()
    for result, name, numbers in (
        ("lost", "Lost", [2, 1]),
        ("even", "Broke even", [3]),
        ("won", "Won", [4]),
        ("open", "Open", [5]),
    ):
        page = player.get(f"/history/?result={result}")
        assert (listed(page), page.text(f".badge.{result}")) == (numbers, name)
        rows = exported(player.client.get(page.one("#export")["href"]))
        assert [int(row["round"]) for row in rows] == numbers
        assert {row["outcome"] for row in rows} == {"open" if result == "open" else "landed"}
    shared = share_links.path(Round.objects.get(number=1))
    assert player.get(f"{shared}?lang=pt-br").text(".badge") == "Derrota"


def test_history_leads_back_to_the_table_that_the_player_came_from(player):
    player.win()
    page = player.get(player.get("/games/wheel/play/").one("#more a[href^='/history/']")["href"])
    assert page.one("#back")["href"] == "/games/wheel/play/"
    assert page.one(".filters [name=table]")["value"] == "wheel"
    draft = GameFactory(playable=True, published=False)
    for query in ("", "table=gone", "table=%00", f"table={draft.slug}"):
        assert player.get(f"/history/?{query}").one("#back")["href"] == "/games/mines/play/"


@pytest.mark.parametrize(
    ("query", "status", "cause"),
    [
        *[("page=0", 400, "whole number"), ("page=x", 400, "whole number")],
        *[("page=2", 404, "no page 2"), ("outcome=%00", 400, "one of"), ("game=no", 400, "one of")],
    ],
)
def test_a_bad_page_or_filter_gives_a_clear_page(player, query, status, cause):
    page = player.get(f"/history/?{query}")
    assert page.status == status
    assert cause in page.text(".callout")


def test_the_export_is_exact(player):
    player.win(bet="0.10")
    player.start()
    rows = exported(player.client.get("/history/export.csv"))
    cells = [[row[name] for name in ("round", "outcome", "bet", "payout")] for row in rows]
    assert cells == [["2", "open", "1.00", ""], ["1", "cashed", "0.10", "0.10913"]]
    assert rows[0]["server_seed"] == ""


@pytest.mark.parametrize("seed", ["=1+1", "+1", "-1", "@SUM(A1)", "  =1", "'quoted"])
def test_no_cell_runs_as_a_formula(player, seed):
    player.start(client_seed=seed)
    assert exported(player.client.get("/history/export.csv"))[0]["client_seed"] == f"'{seed}"


def test_the_record(player):
    player.win("SS", bet="0.37")
    record = player.get(f"/rounds/{player.round.pk}/record.json").response.json()
    expected = {"game": "mines", "round": 1, "grid": "3x3", "mines": 1, "rtp": "97.00"}
    expected |= {"bet": "0.37", "outcome": "cashed", "multiplier": "1.2471", "payout": "0.461427"}
    assert expected.items() <= record.items()
    assert [set(pick) for pick in record["picks"]] == [{"tile", "draw", "at"}] * 2


def test_a_rounds_page_is_exact(player):
    player.play("M", bet="10")
    player.win("SS", bet="0.37")
    text = player.get(f"/rounds/{player.round.pk}/").text()
    for figure in ("before$990.00", "Payout$0.461427", "after$990.091427", "$0.403781 1.0913×"):
        assert figure in text


@pytest.mark.parametrize("suffix", ["", "record.json", "?step=0"])
def test_another_guests_round_is_not_found(player, suffix):
    player.win()
    assert Player().get(f"/rounds/{player.round.pk}/{suffix}").status == 404
    assert player.get(f"/rounds/{10**30}/{suffix}").status == 404


def test_replay_steps_through_the_round_and_changes_nothing(player):
    player.win("SS", grid="4x4", mines=2)
    url = f"/rounds/{player.round.pk}/"
    player.play("S")
    before = snapshot()
    frames = [player.get(f"{url}?step={step}") for step in (0, 1, 2, 3, "junk")]
    assert [frame.tiles.count("safe") for frame in frames] == [0, 1, 2, 2, 2]
    assert [frame.message for frame in frames][2:] == ["next: $1.49", *["cashed! $1.27"] * 2]
    assert len(frames[0].tiles) == 16
    assert snapshot() == before


@pytest.mark.parametrize(
    "damage",
    [
        {"setup": {"grid": "x", "mines": 1}},
        {"setup": {"grid": "3x3", "mines": 99}},
        {"setup": []},
        {"engine": "gone"},
        {"pick_log": {}},
        {"pick_log": {"format": 2, "picks": [{"tile": 0}]}},
        {"pick_log": {"format": 2, "picks": [{"tile": 99, "draw": 1, "at": "2026-09-16"}]}},
        {"pick_log": {"format": 2, "picks": [{"tile": 0, "draw": 1, "at": "soon"}]}},
    ],
)
def test_a_damaged_rounds_page_says_so_and_its_guest_plays_on(player, damage):
    player.win()
    Round.objects.update(**damage)
    page = player.get(player.round.get_absolute_url())
    assert (page.status, page.text("h1")) == (409, "This round’s record is damaged")
    assert player.get(f"/rounds/{player.round.pk}/record.json").status < 500
    assert player.get("/history/").status == player.table().status == 200
    assert player.win().message == "cashed! $1.09"


def test_only_the_buttons_file_has_a_byte_order_mark(player, reviewer):
    player.start(client_seed="Zoë 幸运")
    button = player.get("/history/").one("#export")["href"]
    link = reviewer.get("/admin/games/round/").one("a[href*='export.csv']")["href"]
    for client, pressed in ((player.client, button), (reviewer.client, link)):
        plain = client.get(pressed.partition("?")[0]).getvalue()
        assert plain.startswith(b"id,round,")
        assert "Zoë 幸运".encode() in plain
        assert client.get(pressed).getvalue() == b"\xef\xbb\xbf" + plain
