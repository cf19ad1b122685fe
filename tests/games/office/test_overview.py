import itertools
import math
import random
import re
import uuid
from collections import Counter
from datetime import UTC, date, datetime, timedelta
from functools import partial
from statistics import NormalDist

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.guests import Guest
from games import host
from games.history import audit
from games.models import DemoLink, Game, GameDay, KindDay, PlayerDays, Round, Visit
from games.models.options import Stake
from games.office.records.rounds import RoundAdmin
from games.office.reports import movers, views
from games.office.reports.overview import Overview
from games.rules.rounds import play_through
from games.summary import upkeep
from games.summary.counting import Tally
from tests.factories import GameFactory
from tests.player import Player

LIST = "/admin/games/round/"
START = datetime(2026, 3, 1, tzinfo=UTC)


def faults():
    return [fault for found in audit.check_everything() for fault in found]


def overview_of(game, since=None, until=None, link_id=0):
    assert upkeep.catch_up()
    days = GameDay.objects.filter(game_id=game.pk, link_id=link_id).order_by("day")
    return Overview(list(days.filter(day__range=(since or date.min, until or date.max))), since)


def column_figures(chart):
    return {
        label: counts
        for label, *counts in zip(chart.labels, *chart.series.values(), strict=True)
        if any(counts)
    }


@pytest.fixture
def link(mines, monkeypatch):
    """A week of play in no order of time, counted in small batches as it goes."""
    monkeypatch.setattr(upkeep, "BATCH", 17)
    link, choose = DemoLink.objects.create(game=mines, label="Press"), random.Random(1)
    guests, games = [Guest(uuid.UUID(int=n + 1)) for n in range(12)], list(Game.objects.all()[:4])
    for _ in range(200):
        guest = guests[int(choose.random() ** 3 * len(guests))]
        seat, picks = host.look(guest), choose.randint(0, 3)
        move = {"guest": guest, "number": seat.wallet.current_round}

        def rule(state, draw, picks=picks):
            return play_through(state, picks, draw)

        if seat.open_round:
            host.move(**move, game=seat.round.game, rule=rule)
        else:
            game = choose.choice([mines, *games])
            game.visit = Visit(link=link if game is mines else None)
            stake = Stake(
                choose.choice([100_000, 2 * 10**6]),
                game.engine_app,
                choose.choice(list(game.offer.boards.values())[:6]),
            )
            how = choose.choice([{}, {"then": rule}, {"then": rule, "run": "a run"}])
            round = host.start(**move, game=game, stake=stake, **how).round
            at = START + timedelta(minutes=choose.randrange(7 * 24 * 60))
            Round.objects.filter(pk=round.pk).update(started_at=at)
        if choose.random() < 0.08:
            upkeep.catch_up()
    return link


def test_every_period_has_the_figures_that_its_rounds_give(link, mines):
    days = [START.date() + timedelta(n) for n in (0, 2, 3, 6)]
    for (since, until), link_id in itertools.product(
        itertools.combinations_with_replacement(days, 2), (0, link.pk)
    ):
        ever = [
            r for r in (link if link_id else mines).rounds.all() if r.started_at.date() <= until
        ]
        rounds = [r for r in ever if r.started_at.date() >= since]
        out = [r for r in rounds if not r.is_open and r.outcome != "no-win"]
        overview = overview_of(mines, since, until, link_id)
        totals = overview.totals
        assert (totals.rounds, totals.played_out) == (len(rounds), len(out))
        assert (totals.wagered, totals.paid) == (
            sum(r.bet for r in out),
            sum(r.payout for r in out),
        )
        assert totals.open_bets == sum(r.bet for r in rounds if r.is_open)

        players, earlier = (
            {r.wallet_id for r in rounds},
            {r.wallet_id for r in ever if r not in rounds},
        )
        assert overview.players == (len(players - earlier), len(players & earlier))
        assert dict(overview.setups) == Counter(r.board_name for r in rounds)
        paid = Counter(str(r.pick_count) for r in out if r.payout)
        assert column_figures(overview.depths) == {picks: [count] for picks, count in paid.items()}
        each = Counter(r.wallet_id for r in rounds).values()
        classes = [(1, 1), (2, 4), (5, 9), (10, 24), (25, 99), (100, 999)]
        assert overview.habits.series["Players"] == [
            sum(low <= n <= high for n in each) for low, high in classes
        ]
        if rounds:
            assert sum(overview.rounds_by_day.series["Autoplay"]) == sum(r.autoplay for r in rounds)
            today = {r.wallet_id for r in rounds if r.started_at.date() == overview.days[-1].day}
            assert sum(counts[-1] for counts in overview.players_by_day.series.values()) == len(
                today
            )
    assert faults() == []


def listed_ids(page):
    return [int(each.text) for each in page.soup.select(".field-id a")]


def movers_of(page):
    return [int(each.text[1:]) for each in page.soup.select("#movers .game a")]


@pytest.mark.parametrize("divisor", [2, 8], ids=["high", "low"])
def test_the_rounds_that_moved_an_rtp_most_are_those_of_a_full_sort(link, mines, reviewer, divisor):
    upkeep.forget()
    Round.objects.exclude(outcome="open").update(payout=F("bet") * (F("pk") % 10) / divisor)
    scopes = {
        "": Round.objects,
        f"{mines.pk}/": mines.rounds,
        f"{mines.pk}/{link.pk}/": link.rounds,
    }
    for (path, rounds), (first, last) in itertools.product(
        scopes.items(), [(1, 7), (2, 2), (4, 5)]
    ):
        since, until = date(2026, 3, first), date(2026, 3, last)
        within = rounds.filter(started_at__date__range=(since, until))
        out = [r for r in within if not r.is_open and r.outcome != "no-win"]
        excess = {r.pk: r.payout - r.bet * r.rtp // 10_000 for r in out}
        sign = 1 if sum(excess.values()) > 0 else -1
        most = sorted(((sign * by, pk) for pk, by in excess.items() if sign * by > 0), reverse=True)
        page = reviewer.get(f"{LIST}overview/{path}?since={since}&until={until}&movers=1")
        assert movers_of(page) == [pk for _, pk in most[:10]]
        points = [f"{sign * by / sum(r.bet for r in out) * 100:+.2f}" for by, _ in most[:10]]
        assert [each.text for each in page.soup.select("#movers td:last-child")] == points
        assert "were searched" not in page.text()


@pytest.mark.parametrize(("limit", "value"), [("MOST_DAYS", 1), ("MOST_ROUNDS", 2)])
def test_a_long_search_reads_the_furthest_day_and_says_so(
    player, reviewer, monkeypatch, limit, value
):
    for ago, bet in ((3, "1"), (2, "9"), (2, "8"), (1, "2")):
        player.play("M", bet=bet)
        at = START - timedelta(ago)
        Round.objects.filter(pk=player.round.pk).update(started_at=at)
    monkeypatch.setattr(movers, limit, value)
    page = reviewer.get(f"{LIST}overview/?since=&movers=1")
    assert [each.text for each in page.soup.select("#movers td:nth-child(3)")] == ["$9.00", "$8.00"]
    assert "Only 2 rounds were searched" in page.text()


def test_yesterday_has_a_total_and_its_figures_lead_to_its_rounds(player, reviewer, monkeypatch):
    monkeypatch.setattr(views, "ROWS_A_PAGE", 1)
    ids, other = [], GameFactory(playable=True)
    for ago, slug in ((2, "mines"), (1, "mines"), (1, "mines"), (1, other.slug), (0, "mines")):
        player.url = f"/games/{slug}/play/"
        player.play("M", bet="2")
        ids.append(player.round.pk)
        Round.objects.filter(pk=ids[-1]).update(started_at=timezone.now() - timedelta(ago))
    yesterday = reviewer.get(f"{LIST}overview/").one("a:lexbor-contains(Yesterday)")
    page = reviewer.get(f"{LIST}overview/{yesterday['href']}")
    assert page.text("#overview-total").startswith("All games 3 $6.00 $0.00 0.00%")
    assert listed_ids(reviewer.get(page.one("#overview-total a")["href"])) == ids[3:0:-1]
    charts, rounds, rtp = (reviewer.get(a["href"]) for a in page.soup.select("#overview-mines a"))
    assert listed_ids(rounds) == movers_of(rtp) == ids[2:0:-1]
    assert listed_ids(reviewer.get(charts.one("#play dd a")["href"])) == ids[2:0:-1]


def test_each_class_of_player_begins_and_ends_where_its_label_says(mines):
    tally, first = Tally(), START.date()
    for rounds in (1, 2, 4, 5, 9, 10, 24, 25, 99, 100, 500):
        days = {str(first): 600, str(first + timedelta(1)): rounds, str(first + timedelta(2)): 7}
        tally.add_player(mines.pk, 0, days, 1)
    for (link_id, game_id, day), figures in tally.days.items():
        upkeep.add_figures(row := GameDay(link_id=link_id, game_id=game_id, day=day), figures)
        row.save()

    def players(since, until):
        period = first + timedelta(since), first + timedelta(until)
        days = GameDay.objects.filter(day__range=period).order_by("day")
        return column_figures(Overview(list(days), period[0]).habits)

    pairs = {label: [2] for label in ("2–4", "5–9", "10–24", "25–99", "100+")}
    assert players(1, 1) == {"1": [1], **pairs}
    assert players(0, 1) == {"100+": [11]}
    assert players(2, 9) == {"5–9": [11]}


def test_any_two_filters_list_what_a_plain_query_would(link, mines, reviewer, monkeypatch):
    monkeypatch.setattr(RoundAdmin, "list_per_page", 4)
    choices = [("game", "game", mines.pk), ("link", "link", link.pk), ("big_win", "big_win", True)]
    choices += [("outcome", "outcome", each) for each in ("mine", "open")] + [
        ("grid", "layout", "3x3")
    ]
    choices += [("until", "started_at__date__lte", date(2026, 3, 4))]
    for chosen in [*itertools.combinations(choices, 2), [choices[n] for n in (0, 3, 6)]]:
        plain = Round.objects.filter(**{column: value for _, column, value in chosen})
        ids = [str(round.pk) for round in plain.order_by("-started_at", "-id")]
        for page in (1, 2):
            listed = reviewer.get(
                LIST, data={name: value for name, _, value in chosen} | {"p": page}
            )
            shown = re.findall(r'class="field-id"><a [^>]+>(\d+)<', listed.response.text)
            assert shown == ids[page * 4 - 4 : page * 4]


def test_a_pair_of_filters_that_matches_nothing_reads_no_round(player, reviewer):
    player.win()
    upkeep.catch_up()
    with CaptureQueriesContext(connection) as queries:
        reviewer.get(f"{LIST}?grid=3x3&outcome=mine")
    assert not [query for query in queries if '"games_round"."layout" =' in query["sql"]]


def test_forfeited_and_open_rounds_are_apart_and_todays_play_shows_at_once(reviewer, player, mines):
    player.win("SS", bet="2")
    player.start(bet="100")
    player.post("quit")
    Player().start(bet="50")
    player.start("M")
    assert (
        reviewer.get(f"{LIST}overview/")
        .text("#overview-mines")
        .startswith("Mines (mines) 2 4 $2.00")
    )
    player.pick(0)
    text = reviewer.get(f"{LIST}overview/{mines.pk}/").text("#play")
    assert "out 2 Wagered$3.00 Paid$2.49 Actual RTP83.14% Expected RTP97.00%" in text
    assert "1 forfeited ($100.00) and 1 open ($50.00)" in text

    first, second = 1.0913**2 * 8 / 81, 1.2471**2 * 7 / 64
    margin = NormalDist().inv_cdf(0.975) * math.sqrt(2**2 * (first + second) + first) / 3 * 100
    assert overview_of(mines).totals.band == pytest.approx((97 - margin, 97 + margin))
    assert "No rounds were played" in reviewer.get(f"{LIST}overview/?until=2026-01-01").text()


def test_a_round_that_commits_after_a_later_one_is_still_counted(player, mines):
    for _ in range(3):
        player.play("M")
    late = Round.objects.filter(number=2).values().get()
    Round.objects.filter(number=2).delete()
    assert overview_of(mines).totals.rounds == 2
    Round.objects.create(**late)
    assert faults() == []
    assert overview_of(mines).totals.rounds == 3


def test_a_batch_that_another_process_counted_meanwhile_is_not_counted_twice(
    player, mines, monkeypatch
):
    player.play("M")
    add = upkeep.Tally.add

    def overtaken(tally, round):
        monkeypatch.setattr(upkeep.Tally, "add", add)
        player.play("M")
        upkeep.catch_up()
        add(tally, round)

    monkeypatch.setattr(upkeep.Tally, "add", overtaken)
    upkeep.catch_up()
    assert (GameDay.objects.get().rounds, faults()) == (2, [])


@pytest.mark.parametrize(
    ("model", "damage", "fault"),
    [
        (GameDay, {"paid": 1}, "other figures for paid"),
        (GameDay, {"depths": {}}, "other figures for depths"),
        (PlayerDays, {"days": {"2026-01-01": 1}}, "players' days"),
        (KindDay, {"last": START}, "filters would miss rounds"),
    ],
)
def test_the_audit_names_a_wrong_summary_and_counting_afresh_mends_it(player, model, damage, fault):
    player.win()
    upkeep.catch_up()
    model.objects.update(**damage)
    [found] = faults()
    assert fault in found
    call_command("summarise", "--afresh")
    assert (faults(), GameDay.objects.get().paid) == ([], 1_091_300)


def test_a_long_backlog_shows_its_progress_and_never_part_of_the_figures(
    player, reviewer, monkeypatch
):
    for _ in range(2):
        player.play("M")
    monkeypatch.setattr(upkeep, "BATCH", 1)
    monkeypatch.setattr(upkeep, "catch_up", partial(upkeep.catch_up, 0))
    pages = [reviewer.get(f"{LIST}overview/") for _ in range(3)]
    assert ["Refresh" in page.response for page in pages] == [True, True, False]
    assert [bool(page.one("#overview-mines")) for page in pages] == [False, False, True]


def test_the_table_of_games_stays_short_and_leads_to_each_link(player, reviewer, monkeypatch):
    monkeypatch.setattr(views, "ROWS_A_PAGE", 1)
    game = GameFactory(playable=True, title="Busy")
    player.play("M")
    player.get(DemoLink.objects.create(game=game, label="Press").get_absolute_url())
    player.url = f"/games/{game.slug}/play/"
    player.play("M"), player.play("M")
    page = reviewer.get(f"{LIST}overview/?since=")
    assert (len(page.soup.select("td.game a")), page.one("a[rel=next]")["href"]) == (
        1,
        "?since=&page=2",
    )
    for _ in ("the game", "its link"):
        page = reviewer.get(page.one(".figures tbody a")["href"])
    assert page.text("#content h1") == f"Overview · Busy ({game.slug}) · Press"
    assert "Rounds played out 2" in page.text("#play")
