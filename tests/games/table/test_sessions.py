import random

from accounts.models import Wallet
from games.history import audit
from games.models import Game, Round
from games.models.session import Session
from tests.factories import GameFactory
from tests.player import AnyPlayer, Player

FIGURES = ("rounds", "won", "lost", "wagered", "net", "best")


def figures(answer):
    return [answer.text(f"#total-{name}") for name in FIGURES]


def test_a_session_is_one_games_rounds_since_the_last_reset(player):
    player.win("SS", bet="10")
    assert figures(player.play("M", bet="4")) == ["2", "1", "1", "$14.00", "−$1.53", "1.24×"]
    assert player.table().text(".profit-scale") == "+$2.47 −$1.53"

    plinko = AnyPlayer(Game.objects.get(slug="plinko"))
    plinko.client, plinko.guest = player.client, player.guest
    even = plinko.finish(lambda state: state.multiplier == 10_000)
    assert figures(even) == ["1", "0", "0", "$1.00", "$0.00", "1.00×"]

    player.play("S")
    assert figures(player.post("reset"))[0] == "0"
    assert figures(player.post("cash-out")) == ["1", "1", "0", "$1.00", "+$0.09", "1.09×"]
    assert figures(plinko.table())[0] == "1"
    assert "Rounds4" in player.get("/history/").text(".facts")


def test_a_long_sessions_chart_stays_small_and_true():
    session = Session()
    for number in range(1, 1004):
        session = session.after(Round(pk=number, number=number, bet=7, payout=0, multiplier=0))
        assert len(session.points) <= 42
    assert len(session.points) > 20
    assert session.points[-1] == [1003, -7021]
    assert all(net == -7 * played for played, net in session.points)


def test_the_chart_keeps_its_peaks():
    session, nets, chance = Session(), [0], random.Random(1)
    for number in range(1, 3000):
        payout = chance.choice([0, 1, 1, 1, 1, 1, 1, 500]) if number % 97 == 0 else number % 2
        session = session.after(Round(pk=number, number=number, bet=1, payout=payout))
        nets.append(nets[-1] + payout - 1)
        assert {min(nets), max(nets)} <= {net for _, net in session.points}
    assert all(nets[played] == net for played, net in session.points)


def test_only_the_latest_games_keep_a_session(mines, monkeypatch):
    monkeypatch.setattr("games.models.options.MOST_SESSIONS", 2)
    player, slugs = Player(), [GameFactory(playable=True).slug for _ in range(3)]
    for slug in (slugs[0], slugs[1], slugs[0], slugs[2]):
        player.url = f"/games/{slug}/play/"
        player.play("M")
    assert [player.get(f"/games/{slug}/play/").text("#total-rounds") for slug in slugs] == [
        "2",
        "0",
        "1",
    ]


def test_instant_drops_the_hold_and_the_scene(player):
    assert player.win().one("#action").has_attr("disabled")
    player.post("options", instant="yes", reveal_map="yes")
    answer = player.play("S", mines=8)
    assert (answer.message, answer.one("#scene p")) == ("max win!", None)
    assert not answer.one("#action").has_attr("disabled")
    assert answer.tiles.count("map-mine") == 8


def test_the_audit_checks_a_session_against_its_rounds(player, mines):
    player.play("M")
    player.post("reset")
    player.win()
    player.play("S")
    assert not any(audit.check_everything())
    options = player.seat.wallet.options
    options["sessions"][str(mines.pk)]["net"] += 1
    Wallet.objects.update(options=options)
    [[fault]] = filter(None, audit.check_everything())
    assert fault.endswith("is wrong in net.")
