import hashlib
import re

import pytest

from accounts.models import Wallet
from games.host import Seat
from games.models import Game, Round
from games.table.result import Result
from tests.player import Player


def test_a_new_guests_table(player):
    table = player.table()
    assert (table.phase, table.message, table.text("#action")) == (
        "idle",
        "place bet to start",
        "Play",
    )
    assert table.tiles == ["hidden"] * 9
    assert all(tile["aria-disabled"] for tile in table.soup.select("#grid button"))
    assert (table.text("#balance"), table.one("#balance")["data-micros"]) == (
        "$1,000.00",
        str(10**9),
    )
    assert (table.one("#bet")["value"], table.one("#bet_change")["value"]) == ("1.00", "0.10")
    assert (table.grid["data-round"], table.text("#hint")) == ("1", "")
    assert {"guest", "csrftoken"} <= set(table.response.cookies)
    assert not table.one("#recovery")


def test_asking_for_the_state_gives_a_visitor_the_cookies_to_play_with(player):
    player.client.cookies.clear()
    commitment = player.state().grid["data-commitment"]
    assert {"guest", "csrftoken"} <= set(player.client.cookies)
    assert player.start(round=1, commitment=commitment).phase == "playing"


def test_the_phases_of_a_won_round(player):
    started = player.start("S")
    assert (started.phase, started.message) == ("playing", "pick tile")
    assert started.one("#action").has_attr("disabled")
    assert started.text("#balance") == "$999.00"

    picked = player.pick(4)
    assert (picked.message, picked.text("#action")) == ("next: $1.24", "Cash out $1.09")
    assert picked.tiles == ["hidden"] * 4 + ["safe"] + ["hidden"] * 4
    assert picked.text("#safe-left") == "7 safe left"
    assert picked.text("#spoken") == "Row 2, column 2 is safe. Cash out for $1.09."

    over = player.post("cash-out")
    assert (over.phase, over.grid["data-outcome"], over.message) == (
        "over",
        "cashed",
        "cashed! $1.09",
    )
    assert over.one("#action").has_attr("disabled")
    assert over.one("#balance")["data-micros"] == "1000091300"
    assert over.one("a#last-round")["href"] == f"/rounds/{player.round.pk}/"
    assert over.grid["data-round"] == "2"

    idle = player.state()
    assert (idle.phase, idle.message, idle.tiles) == ("idle", "place bet to start", picked.tiles)


def test_in_idle_the_counts_are_those_of_the_board_on_show(player):
    def counts(answer):
        return answer.tiles.count("safe"), answer.text("#safe-left"), answer.text("#mine-count")

    player.play("SSSSSM")
    assert counts(player.state()) == counts(player.table()) == (5, "3 safe left", "1 mine")
    assert counts(player.post("options", mines=2)) == (5, "3 safe left", "1 mine")
    assert counts(player.post("options", grid="4x4", mines=2)) == (0, "14 safe left", "2 mines")


def test_a_mine_costs_exactly_the_bet(player):
    answer = player.play("SM", bet="10")
    assert (answer.grid["data-outcome"], answer.message) == ("mine", "bomb!")
    assert answer.tiles[:3] == ["safe", "mine", "hidden"]
    assert answer.text("#balance") == player.get("/history/").text("#balance") == "$990.00"
    assert player.ledger == [("opening", 10**9), ("bet", -(10**7))]


def test_a_max_win_pays_once_and_the_late_cash_out_is_refused_calmly(player):
    assert player.play("S", mines=8).message == "max win!"
    late = player.post("cash-out", round=1)
    assert (late.status, late.phase, late.grid["data-outcome"]) == (409, "over", "max-win")
    assert late.message == "max win! · That round is already over."
    assert player.ledger[2:] == [("payout", 8_730_000)]


def test_the_limit_banks_the_current_rung(player):
    # At $100 on this board the third rung pays $3,983.93, and the fourth over $17,000.
    answer = player.play("SSS", bet="100", grid="5x5", mines=17)
    assert (answer.grid["data-outcome"], answer.message) == ("limit", "max win limit reached")
    assert player.round.payout == 3_983_930_000
    assert "max win limit reached" in answer.text("#big-win")
    assert "Max win limit reached" in player.state().text("#note")
    assert "$3,983.93" in player.get(f"{player.url}state/?lost=1").text("#ended")


@pytest.mark.parametrize("move", ["cash-out", "quit"])
@pytest.mark.parametrize(
    ("fate", "message", "payout"), [("", "no win", 0), ("S", "cashed! $1.09", 1_091_300)]
)
def test_cash_out_and_quit(player, move, fate, message, payout):
    player.play(fate)
    assert player.post(move).message == message
    assert player.round.payout == payout


def test_a_small_bets_gain_is_shown_and_paid(player):
    assert player.win(bet=".1").message == "cashed! $0.1091"
    assert player.balance == 1_000_009_130


@pytest.mark.parametrize(("threshold", "is_big"), [(10_913, True), (10_914, False)])
def test_a_win_of_exactly_the_big_win_multiplier_is_big(player, threshold, is_big):
    Game.objects.update(big_win_multiplier=threshold)
    answer = player.win()
    assert bool(answer.one("#big-win")) == player.round.big_win == is_big
    assert "$1.09" in answer.text("#scene")


def test_every_setup_shows_finite_figures_at_every_pick(mines):
    mines.max_win = 10**17
    seen = 0
    for grid, count in mines.offer.boards:
        safe = int(grid[0]) ** 2 - count
        round = Round(game=mines, number=1, engine="mines", rtp=9700)
        round.setup = {"grid": grid, "mines": count}
        round.bet, round.max_win = 100_000, mines.max_win
        for tile in range(safe):
            round.picks.append({"tile": tile, "draw": count, "at": "2026-09-16"})
            round.outcome = "max-win" if tile == safe - 1 else "open"
            round.state = round.replay()[-1]
            wallet = Wallet(balance=0)
            result = Result(mines, Seat(wallet, round), show_ending=True)
            display = result.display
            pattern = r"next: \$[\d,]+\.\d+win odds: [\d.]+%" if round.is_open else "max win!"
            assert re.fullmatch(pattern, display.message + (display.hint if round.is_open else ""))
            assert 1 <= len(display.rungs(playing=True)) <= 5
            seen += 1
        assert len(result.prizes) == safe
    assert seen == 691


def test_a_reload_resumes_the_open_round(player):
    picked = player.play("SS", grid="4x4", mines=3)
    table = player.table()
    assert (table.phase, table.tiles, table.message) == ("playing", picked.tiles, picked.message)
    assert table.text("#action") == picked.text("#action")
    assert "game in progress" in table.text("dialog#recovery")


def test_state_tells_of_a_round_that_ended_unheard(player):
    player.win()
    assert "cashed! $1.09" in player.get(f"{player.url}state/?lost=1").message


def test_the_seed_is_committed_before_play_and_shown_only_after(player):
    commitment = player.table().grid["data-commitment"]
    secret = player.seat.wallet.server_seed
    answers = [player.start("S", commitment=commitment), player.pick(0), player.table()]
    url = f"/rounds/{player.round.pk}/"
    answers += [player.get(url), player.get(f"{url}record.json"), player.get("/history/")]
    assert not any(secret in answer.response.text for answer in answers)

    over = player.post("cash-out")
    shown = player.get(f"{url}record.json").response.json()["server_seed"]
    assert hashlib.sha256(shown.encode()).hexdigest() == commitment
    assert over.grid["data-commitment"] != commitment
    assert player.seat.wallet.server_seed not in over.response.text


def test_guests_have_seeds_and_wallets_of_their_own(player):
    other = Player()
    assert other.table().grid["data-commitment"] != player.table().grid["data-commitment"]
    player.start()
    assert (other.table().phase, other.balance) == ("idle", 10**9)


def test_the_client_seed_is_the_sent_one_or_the_pinned_one_or_random(player):
    def seed_of_a_round(**fields):
        player.start(**fields)
        player.post("quit")
        return player.round.client_seed

    assert seed_of_a_round() != seed_of_a_round()
    player.post("options", pinned_seed=" my <seed> ")
    assert seed_of_a_round() == " my <seed> "
    assert seed_of_a_round(client_seed="sent") == "sent"
    assert seed_of_a_round(client_seed="sent", unless_pinned="yes") == " my <seed> "


def test_a_round_keeps_its_terms_when_staff_change_the_game(player):
    player.start("SS")
    Game.objects.update(rtp=8000, max_win=1, grids="5x5: 9", default_grid="5x5")
    player.pick(0)
    assert player.table().message == "next: $1.24"
    assert player.post("cash-out").message == "cashed! $1.09"
    assert len(player.state().tiles) == 25


def test_unpublishing_stops_new_rounds_and_lets_open_ones_finish(player):
    player.play("S")
    Game.objects.update(published=False)
    assert player.table().phase == "playing"
    assert player.post("cash-out").message == "cashed! $1.09"
    assert player.state().message == "this game is closed"
    assert player.start().status == 409
    assert player.table().status == Player().start().status == 404


def test_a_round_without_scripts(player):
    def follow(move, **fields):
        answer = player.post(move, htmx=False, **fields)
        assert answer.status == 302
        return player.get(answer.response.url)

    page = follow("start", bet="1", grid="3x3", mines=1, client_seed=player.seed_for("S"))
    assert (page.message, page.one("#recovery")) == ("pick tile", None)
    assert follow("reveal", tile=0).message == "next: $1.24"
    page = follow("cash-out")
    assert (page.phase, page.message, page.text("#action")) == ("over", "cashed! $1.09", "Play")
    assert not page.one("#action").has_attr("disabled")


def test_refill(player):
    assert player.post("refill").status == 409
    player.spend_down_to(0.5)
    assert "Running low" in player.state().text("#note")
    assert player.post("refill").text("#balance") == "$1,000.00"
    assert player.ledger[-1] == ("refill", 999_500_000)


def test_running_totals(player):
    player.play("M", bet="2")
    answer = player.win(bet="10")
    totals = [answer.text(f"#total-{name}") for name in ("rounds", "wagered", "net")]
    assert totals == ["2", "$12.00", "−$1.09"]
    assert [link.text for link in answer.soup.select(".recent a")] == ["1.09×", "0.00×"]
    assert answer.one(".profit polyline")["points"] == "0,0 120,80 240,43"


def test_odds_and_prizes_follow_the_round_and_mark_the_max_win(player):
    player.play("SS", bet="100", grid="5x5", mines=17)
    prizes = player.get(f"{player.url}prizes/")
    assert prizes.text("[aria-current]") == "2 10.3929× 9.33% $1,039.29"
    assert [row.th.text for row in prizes.soup.select(".capped")] == ["4", "5", "6", "7", "8"]


def test_state_does_not_tell_another_games_round_as_its_own(player):
    player.win()
    assert player.get("/games/mines/play/state/?lost=1").one("#ended")
    assert not player.get("/games/plinko/play/state/?lost=1").one("#ended")
