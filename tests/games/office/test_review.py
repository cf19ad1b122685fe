import csv
import io
from datetime import UTC, datetime
from urllib.parse import quote

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext
from django.utils import translation

from accounts.models import LedgerEntry
from games.history import share_links
from games.models import Game, Round
from games.office.records.rounds import RoundAdmin
from tests.factories import GameFactory
from tests.player import AnyPlayer, Player

LIST = "/admin/games/round/"
QUOTED = (
    "{}",
    "#{}",
    "{}.",
    "Round #{}",
    "Round 1 id {}",
    "https://example.com:8000/rounds/{}/?step=1",
)


@pytest.fixture
def played(player):
    """A win, a loss, a big win, and another guest's open round in the other game."""
    player.win()
    player.play("M", bet="10", grid="4x4", mines=2)
    player.play("S", mines=8)
    Player("mines-classic").start(grid="5x5", mines=3, client_seed="=cmd()")
    Round.objects.filter(outcome="cashed").update(
        started_at=datetime(2026, 9, 16, 23, 59, tzinfo=UTC)
    )
    return player


def outcomes(page):
    return [cell.text for cell in page.soup.select(".field-outcome_name")]


def test_the_list_its_filters_and_search(reviewer, played):
    classic = Game.objects.get(slug="mines-classic")
    for query, expected in {
        "": ["Open", "Max win", "Mine", "Cashed out"],
        f"game={classic.pk}": ["Open"],
        "outcome=open": ["Open"],
        "grid=3x3": ["Max win", "Cashed out"],
        "big_win=True": ["Max win"],
        "since=2026-09-16&until=2026-09-16": ["Cashed out"],
        "since=2026-09-17&grid=3x3": ["Max win"],
        **{f"q={quote(form.format(played.round.pk))}": ["Max win"] for form in QUOTED},
        f"q={played.guest.id}": ["Max win", "Mine", "Cashed out"],
        f"q={played.guest.id.hex[:8].upper()}": ["Max win", "Mine", "Cashed out"],
        f"q=https://example.com{share_links.path(played.round)}": ["Max win"],
        f"q=/shared/{played.round.pk}-{'0' * 24}/": [],
        f"q=Round {played.round.pk}": [],
    }.items():
        with CaptureQueriesContext(connection) as queries:
            assert outcomes(reviewer.get(f"{LIST}?{query}")) == expected, query
        assert not any("COUNT(" in each["sql"] for each in queries)


@pytest.mark.parametrize(
    ("query", "index"),
    [
        ("", "round_by_time"),
        ("game={game}", "round_by_game"),
        ("outcome=mine", "round_by_outcome"),
        ("grid=3x3", "round_by_layout"),
        ("big_win=True", "round_big_wins"),
        ("since=2026-09-16", "round_by_time"),
    ],
)
def test_each_filter_is_served_in_order_by_its_index(reviewer, played, mines, query, index):
    page = reviewer.get(f"{LIST}?{query.format(game=mines.pk)}")
    if connection.vendor == "postgresql":
        connection.cursor().execute("SET LOCAL enable_sort = off")  # the table is tiny
    plan = page.response.context_data["cl"].queryset[:51].explain()
    assert index in plan
    assert "TEMP B-TREE" not in plan
    assert "Sort" not in plan


def test_paging(reviewer, played, monkeypatch):
    monkeypatch.setattr(RoundAdmin, "list_per_page", 3)
    second = reviewer.get(LIST + reviewer.get(LIST).one("[rel=next]")["href"])
    assert (outcomes(second), second.one("[rel=next]")) == (["Cashed out"], None)


@pytest.mark.parametrize(
    "query", ["since=soon", "game=x", "link=1", "outcome=x", "until=0000-00-00"]
)
def test_a_bad_filter_is_explained(reviewer, query):
    assert reviewer.get(f"{LIST}?{query}", follow=True).one(".messagelist .error")


def test_a_reversed_period_keeps_the_other_filters(reviewer, played):
    query = "outcome=mine&since=2026-09-17&until=2026-09-16"
    for path in (LIST, LIST, f"{LIST}export.csv"):
        page = reviewer.get(f"{path}?{query}", follow=True)
        assert page.text(".messagelist .error") == "The period ends before it begins."
        assert page.one(".date-filter [name=outcome]")["value"] == "mine"


def test_ledger_rows_link_to_their_round_and_games_are_told_apart(reviewer, played):
    link = f"a[href='{LIST}{played.round.pk}/change/']"
    assert len(reviewer.get("/admin/accounts/ledgerentry/").soup.select(link)) == 2
    Game.objects.update(title="Mines")
    page = reviewer.get(LIST)
    assert page.text(".field-game") == "Mines mines-classic"
    assert "Mines (mines-classic)" in page.text("#changelist-filter")
    assert "Mines (mines-classic)" in played.get("/history/").text("#id_game")


def test_a_rounds_page_settles_a_dispute(reviewer, player):
    player.play("SM", bet="10")
    page = reviewer.get(f"{LIST}{player.round.pk}/change/")
    assert "this round agrees" in page.text("#verdict")
    assert page.tiles[:3] == ["safe", "mine", "hidden"]
    first, at = page.text("#picks tbody tr"), player.round.picks[0]["at"]
    assert first.startswith("1 Row 1, column 1 at ")
    assert f"{at[11:23]} UTC safe: " in first
    assert first.endswith("of 0–8 $10.913 1.0913×")
    assert "$1,000.00−$10.00$990.00" in page.text()
    assert "RTP 97.00%, max win $10,000.00" in page.text()
    wallet = reviewer.get(f"/admin/accounts/wallet/{player.guest.id}/change/")
    assert "Balance$990.00" in wallet.text()
    rounds, ledger = (reviewer.get(link["href"]) for link in wallet.soup.select("a[href*='?q=']"))
    assert (rounds.text(".field-id"), ledger.text(".field-amount")) == (
        str(player.round.pk),
        "−$10.00",
    )


def test_a_damaged_round_still_opens_and_says_what_is_wrong(reviewer, player):
    player.win("SS")
    round = player.round
    round.picks[1]["tile"] = 0
    round.save()
    Round.objects.update(pick_count=12)
    assert reviewer.get(f"{LIST}overview/").status == 200
    assert "already revealed" in reviewer.get(f"{LIST}{round.pk}/change/").text("#verdict")


def test_an_open_rounds_seed_appears_nowhere(superuser, player):
    player.play("S")
    seed, wallets = player.seat.wallet.server_seed, "/admin/accounts/wallet/"
    for path in (LIST, f"{LIST}{player.round.pk}/change/", f"{LIST}export.csv", wallets):
        assert seed.encode() not in superuser.client.get(path).getvalue()
    assert seed not in superuser.client.get(f"{wallets}{player.guest.id}/change/").text
    assert superuser.get(f"{wallets}?server_seed__startswith={seed[0]}").status == 400
    assert superuser.get(f"{LIST}?wallet__server_seed__startswith={seed[0]}").status == 400


def test_the_export_follows_the_filter(reviewer, played):
    def rows(query):
        link = reviewer.get(f"{LIST}?{query}").one("a[href*='export.csv']")["href"]
        response = reviewer.client.get(link)
        assert response.streaming
        return list(csv.DictReader(io.StringIO(response.getvalue().decode("utf-8-sig"))))

    assert [row["payout"] for row in rows("grid=3x3")] == ["8.73", "1.0913"]
    assert [row["client_seed"] for row in rows("outcome=open")] == ["'=cmd()"]


def test_the_filters_offer_what_was_played_however_many_games_there_are(reviewer, played):
    def choices():
        return [link.text for link in reviewer.get(LIST).soup.select("#changelist-filter li a")]

    before = choices()
    assert {"3x3", "4x4", "5x5", "Mines (mines)"} <= set(before)
    unplayed = GameFactory(playable=True, grids="9x9: 9", default_grid="")
    assert choices() == before
    page = reviewer.get(f"{LIST}?game={unplayed.pk}&grid=9x9")
    assert (outcomes(page), page.one(".messagelist .error")) == ([], None)


def checked(staff, query=""):
    return staff.get(staff.get(f"{LIST}?{query}").one("a[href*='/check/']")["href"])


def test_a_check_covers_the_filtered_list_and_writes_nothing(reviewer, played):
    for query, count in {"": 4, "grid=3x3&p=2": 2, f"q={played.guest.id}": 3}.items():
        assert f"{count} rounds checked, 0 with" in checked(reviewer, query).text("#verdict.good")
    played.win()  # which the summaries have yet to count
    with CaptureQueriesContext(connection) as queries:
        page = reviewer.get(f"{LIST}check/?grid=3x3&outcome=cashed")
    assert "2 rounds checked" in page.text("#verdict")
    assert {each["sql"].split()[0] for each in queries} == {"SELECT"}
    assert "nothing was checked" in checked(reviewer, "grid=9x9").text("#verdict:not(.good)")
    assert reviewer.get(f"{LIST}check/?since=soon", follow=True).one(".messagelist .error")


@pytest.mark.parametrize("kind", [LedgerEntry.Kind.BET, LedgerEntry.Kind.PAYOUT])
def test_each_fault_that_a_check_finds_leads_to_its_round(reviewer, played, kind):
    lost = Round.objects.get(outcome="mine")
    Round.objects.filter(pk=lost.pk).update(server_seed_hash="0" * 64)
    played.round.ledger_entries.filter(kind=kind).update(balance_after=1)
    page = checked(reviewer)
    assert [link["href"] for link in page.soup.select("#verdict.bad a")] == [
        f"{LIST}{round.pk}/change/" for round in (played.round, lost)
    ]
    assert "does not match its hash" in page.text("#verdict")
    assert "the balance after is" in page.text("#verdict")
    assert checked(reviewer, "outcome=cashed").one("#verdict.good")


def test_a_check_past_its_limit_claims_only_the_newest(reviewer, played, monkeypatch):
    Round.objects.filter(outcome="cashed").update(server_seed_hash="0" * 64)  # the oldest
    monkeypatch.setattr("games.office.records.rounds.MOST_CHECKED", 3)
    page = checked(reviewer)
    assert "3 rounds checked, 0 with" in page.text("#verdict:not(.good)")
    assert "older rounds were not checked" in page.text("#verdict")
    assert "minesite audit" in page.text()
    monkeypatch.setattr("games.office.records.rounds.MOST_CHECKED", 4)
    assert "not checked" not in checked(reviewer).text("#verdict.bad")


def test_the_search_finds_a_round_as_it_is_shown_or_typed(reviewer, played, settings):
    Round.objects.update(id=F("id") + 10**7)
    Round.objects.filter(outcome="mine").update(id=101_016)
    for outcome, pk in (("cashed", 101), ("open", 16)):  # what a misreading would find
        Round.objects.filter(outcome=outcome).update(id=pk)
    shown = []
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            for message in ("Round #%(id)s", "Check your last round, #%(last_id)s"):
                shown.append(translation.gettext(message) % {"id": 101_016, "last_id": 101_016})
    assert "Runde Nr. 101016" in shown
    typed = ("#101,016", "101.016", "Nr. 101 016", "n° 101\u202f016 lost", "#101'016, why?")
    for text in (*shown, *typed, "\uff03101016", "Round #101016 31 Dec", "#101016, 100 lost"):
        assert outcomes(reviewer.get(f"{LIST}?q={quote(text)}")) == ["Mine"], text
    assert outcomes(reviewer.get(f"{LIST}?q={quote('#16 and #101')}")) == ["Open", "Cashed out"]
    for text in (
        "#101,16",
        "101.5",
        "#101 016 lost",
        "Runde 101",
        "101, 16",
        "#101x",
        "#" + "9" * 99,
    ):
        page = reviewer.get(f"{LIST}?q={quote(text)}")
        assert (outcomes(page), "not clear" in page.text(".messagelist .error")) == ([], True), text
    assert not reviewer.get(f"{LIST}?q=987654").one(".messagelist .error")


@pytest.mark.parametrize(
    ("engine", "line", "words"),
    [
        ("towers", "hard: 7 floors, 4 tiles, 2 mines", "Floors 7 Tiles a floor 4 Mines a floor 2"),
        ("wheel", "low: 0x 11, 1.5x 4, ?x 5", "Prizes 0x 11, 1.5x 4, 2.68x 5"),
        ("plinko", "8 low: 5, 2, 1.2, 0.9", "Multipliers 5.0000, 2.0000, 1.2000, 0.9000, "),
    ],
)
def test_a_rounds_page_has_its_whole_set_up_in_words(reviewer, engine, line, words):
    game = GameFactory(playable=True, engine=engine, grids=line, default_grid="", rtp=9700)
    AnyPlayer(game).finish()
    record = reviewer.get(f"{LIST}{Round.objects.get().pk}/change/").one(".record")
    assert words in record.words
    assert "{" not in record.text
