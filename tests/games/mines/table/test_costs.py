"""What a move costs. The counts leave out BEGIN and COMMIT."""

import gzip

from django.db import connection
from django.test.utils import CaptureQueriesContext

STAKE = {"bet": "1", "grid": "5x5", "mines": 3}


def queries(player, move, **fields):
    number = player.seat.wallet.current_round
    with CaptureQueriesContext(connection) as captured:
        assert player.post(move, round=number, **fields).status == 200
    return sum("SAVEPOINT" not in query["sql"] for query in captured)


def test_the_query_count_of_each_move(player):
    player.play("M", bet="50")
    assert queries(player, "start", client_seed=player.seed_for("S", "5x5", 3), **STAKE) == 6
    assert queries(player, "reveal", tile=0) == 4
    assert queries(player, "cash-out") == 6
    player.start("M")
    assert queries(player, "reveal", tile=0) == 5
    player.start()
    assert queries(player, "quit") == 5
    assert queries(player, "refill") == 5
    assert queries(player, "options", sound="no") == 4
    run = player.post("autoplay", games=2, picks=1, turbo="yes", **STAKE).run
    seed = player.seed_for("S", "5x5", 3)
    assert queries(player, "autoplay/step", run=run, client_seed=seed) == 7


def test_a_moves_answer_is_compressed_and_under_3_kb(player):
    for _ in range(30):
        player.play("M")
    player.post("options", reveal_map="yes", show_odds="yes")
    player.client.defaults["HTTP_ACCEPT_ENCODING"] = "gzip"
    answers = [player.start("SS", grid="5x5", mines=13), player.pick(0), player.pick(1)]
    for answer in [*answers, player.post("cash-out")]:
        assert b'id="grid"' in gzip.decompress(answer.response.content)
        assert len(answer.response.content) < 3000


def test_a_move_reads_none_of_its_games_documents(player):
    with CaptureQueriesContext(connection) as captured:
        player.win()
        player.state()
    assert not [query for query in captured if "design_document" in query["sql"]]
