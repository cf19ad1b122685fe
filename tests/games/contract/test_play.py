from collections import Counter
from itertools import islice

import pytest
from django.db import transaction

from games import host
from games.history import audit
from games.models import Game, Round
from games.models.options import Stake
from games.rules import rounds
from tests.odd import odd_changes
from tests.player import assert_books_balance, at_once, lost, snapshot, won

DOLLAR = 10**6


def assert_audit_is_clean():
    assert [fault for faults in audit.check_everything() for fault in faults] == []


@pytest.mark.parametrize("wanted", [won, lost])
def test_replay_equals_play(player, reviewer, wanted):
    answer = player.finish(wanted, picks=min(2, player.board.depths[-1]))
    round = player.round
    assert (answer.phase, answer.grid["data-outcome"]) == ("over", round.outcome)
    assert answer.one("a#last-round")["href"] == round.get_absolute_url()
    assert player.balance == 999 * DOLLAR + round.multiplier * 100
    assert bool(answer.one("#scene p")) == (wanted is won)

    replay = player.get(round.get_absolute_url())
    assert replay.message == answer.message
    assert replay.one("#grid").inner_html.split() == answer.one("#grid").inner_html.split()
    assert len(replay.soup.select("#picks-title + table tbody tr")) == round.pick_count
    steps = int(replay.one("#replay-controls")["data-last-step"])
    assert steps >= round.pick_count
    for step in range(steps):
        assert player.get(f"{round.get_absolute_url()}?step={step}").phase == "playing"

    link = replay.one("a[href^='/verify/?']")["href"]
    verified = player.get(f"{link}&commitment={round.server_seed_hash}")
    assert verified.text("#verdict b") == "The round checks out."
    review = reviewer.get(f"/admin/games/round/{round.pk}/change/")
    assert review.one("#verdict")["class"] == ["callout", "good"]
    assert player.board.name in player.get(f"/history/?outcome={round.outcome}").text("table")
    listed = reviewer.get(f"/admin/games/round/?grid={round.layout}&outcome={round.outcome}")
    assert player.board.name in listed.text("#result_list")
    overview = reviewer.get(f"/admin/games/round/overview/{round.game_id}/").text("#play")
    assert f"Actual RTP{round.multiplier / 100:.2f}%" in overview
    assert player.board.name.lower() in overview.lower()
    assert_audit_is_clean()


def test_the_audit_names_a_changed_draw_or_setup(player, game):
    player.finish(won)
    others = [board for board in game.offer.boards.values() if board.layout != player.board.layout]
    log = player.round.pick_log
    log["picks"][0]["draw"] ^= 1
    for damage in [{"pick_log": log}, *({"setup": other.record} for other in others[:1])]:
        with transaction.atomic():
            Round.objects.update(**damage)
            assert next(audit.check_everything())
            transaction.set_rollback(True)


def test_it_plays_without_scripts(player):
    seed = player.seed_where(won, player.board.depths[0])
    page = player.get(
        player.post("start", htmx=False, client_seed=seed, **player.stake).response.url
    )
    if page.phase == "playing":
        player.pick(page.one("#grid [name=tile]:not([aria-disabled])")["value"], htmx=False)
        page = player.get(player.post("cash-out", htmx=False).response.url)
    assert (page.phase, page.one("#action").has_attr("disabled")) == ("over", False)
    assert player.round.payout > DOLLAR


@pytest.mark.parametrize("turbo", ["yes", "no"])
def test_an_autoplay_run_plays_its_games_and_a_repeated_step_plays_nothing(player, turbo):
    answer = player.post("autoplay", **player.stake, games=3, picks=1, turbo=turbo)
    while token := answer.run:
        answer = player.post("autoplay/step", run=token, round=None)
        before = snapshot()
        assert player.post("autoplay/step", run=token, round=None).status == 409
        assert snapshot() == before
    assert "all games played. 3 games" in answer.text("#autoplay")
    assert Round.objects.filter(autoplay=True, payout__isnull=False).count() == 3
    assert_audit_is_clean()


@pytest.mark.usefixtures("transactional_db")
def test_races_charge_and_pay_once(player):
    seed = player.seed_where(won, player.board.depths[0])
    moves = [("start", {"round": 1, "client_seed": seed, **player.stake})]
    if player.board.has_picks:
        moves += [("reveal", {"round": 1, "tile": player.board.open_tiles([])[0]})]
        moves += [("cash-out", {"round": 1})]
    for move in moves:
        assert Counter(at_once(player, [move] * 12)) == {200: 1, 409: 11}
    assert [kind for kind, _ in player.ledger] == ["opening", "bet", "payout"]
    assert_books_balance()


def test_no_round_pays_past_the_max_win(player, game):
    board = player.board
    most = board.multiplier(board.depths[0], game.rtp) * 100  # at a dollar, with no say in it
    Game.objects.update(max_win=most - 1)
    refused = player.post("start", **player.stake)
    assert (refused.status, player.round) == (422, None)
    assert "The highest bet that fits is $0.99" in refused.message

    Game.objects.update(max_win=most)
    player.game.refresh_from_db()
    player.finish(lambda state: state.win == most, picks=board.depths[-1])
    assert player.round.payout == most


def test_the_host_pays_by_the_multiplier_and_refuses_one_past_the_max_win(
    player, game, engine, monkeypatch
):
    stake, kind = (
        Stake(DOLLAR, engine, player.board),
        type(player.board.deal(game.terms(player.board, DOLLAR))),
    )

    def play(number):
        def then(state, draw):
            return rounds.play_through(state, 1, draw)

        return host.start(guest=player.guest, game=game, number=number, stake=stake, then=then)

    monkeypatch.setattr(kind, "win", 10**12)
    monkeypatch.setattr(kind, "multiplier", 20_000)
    assert play(1).round.payout == 2 * DOLLAR
    monkeypatch.setattr(kind, "multiplier", 100_000_001)
    before = snapshot()
    with pytest.raises(host.Refused, match="max win"):
        play(2)
    assert snapshot() == before


def test_a_round_keeps_its_engine_and_its_terms(player, game, superuser):
    player.begin(won)
    other = Game.objects.exclude(engine=game.engine).first()
    superuser.edit(game, engine=other.engine, grids=other.grids, default_grid="", rtp="98")
    assert game.engine == other.engine
    assert player.table().status == 200
    if player.round.is_open:
        assert player.post("options", bet="2").status == 409
        assert player.post("cash-out").grid["data-engine"] == player.round.engine != other.engine
    assert player.round.payout > DOLLAR
    assert player.table().grid["data-engine"] == other.engine
    assert player.get(player.round.get_absolute_url()).status == 200
    superuser.edit(game, engine="", grids="")
    assert player.state().message == "this game is closed"
    assert player.post("start", **player.stake).status == 409
    assert player.post("options", bet="2").status == 409
    assert player.post("options", sound="no").status == 200
    assert_audit_is_clean()


def test_staff_make_a_variant_with_no_code_and_a_bad_line_gets_its_reason(game, superuser):
    page = superuser.get(f"/admin/games/game/{game.pk}/variant/")
    wrong = superuser.submit(page, slug="variant", grids=f"{game.grids}\nnonsense")
    assert f"Line {game.grids.count(chr(10)) + 2}: " in wrong.text(".field-grids")
    superuser.submit(
        page, slug="variant", rtp="99", grids=game.grids.splitlines()[-1], default_grid=""
    )
    variant = Game.objects.get(slug="variant")
    assert (variant.rtp, variant.engine) == (9900, game.engine)
    assert "99.00%" in superuser.get("/games/variant/odds/").text("main")


@pytest.mark.parametrize("route", ["start", "options", "autoplay", "simulate", "odds", "verify"])
def test_no_odd_setup_gives_a_500_or_takes_a_bet(player, engine, route):
    run = {"round": "1", "games": "2", "picks": "1", "rounds": "10", "tiles": "0"}
    seeds = {"engine": engine.label, "server_seed": "a", "client_seed": "b"}
    names = [field.name for field in (engine.fields if route == "verify" else engine.choices)]
    changes = odd_changes(names, "0", "7", "99", "1x1", "1,2", "nothing", "0,0,0,0,0,0")
    # The four moves read a set-up in one way. Play gets every value, and the others share them.
    shares = {"options": 0, "autoplay": 1, "simulate": 2}
    for change in islice(changes, shares[route], None, 3) if route in shares else changes:
        fields = player.stake | run | change
        with transaction.atomic():
            if route in ("odds", "verify"):
                path = "/verify/" if route == "verify" else f"/games/{player.game.slug}/odds/"
                status = player.get(path, data=fields | seeds).status
            else:
                status = player.post(route, **fields).status
            assert status in (200, 422), change
            assert (status, route) == (200, "start") or player.balance == 1000 * DOLLAR
            transaction.set_rollback(True)
