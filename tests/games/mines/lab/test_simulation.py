import numpy as np
import pytest

from games.mines.engine import rules
from games.mines.engine.board import Board
from games.mines.lab.simulation import simulate
from games.rules.errors import BadPickCount, BetOverMaxWin
from games.rules.rounds import NO_MAX_WIN, Terms


def terms(mines=3, bet=1, max_win=NO_MAX_WIN):
    return Terms(Board(5, 5, mines), 9700, bet * 10**6, max_win)


@pytest.mark.parametrize(("mines", "picks"), [(3, 3), (1, 24), (17, 7), (24, 1)])
def test_the_same_draws_give_the_real_rules_results_round_by_round(mines, picks):
    generator, dealt = np.random.default_rng(5), []

    def draws(below, size):
        dealt.append(generator.integers(below, size=size))
        return dealt[-1]

    counts = terms(mines).board.play_many(picks, 2000, draws)
    going = [rules.start(terms(mines))] * 2000
    for tile, values in enumerate(dealt):
        states = [
            rules.reveal(state, tile, lambda below, value=value: value)
            for state, value in zip(going, values.tolist(), strict=True)
        ]
        going = [state for state in states if state.outcome != "mine"]
        assert counts[tile] == len(states) - len(going)
    assert counts[picks:] == [len(going)]


@pytest.mark.parametrize(("rounds", "real_rules"), [(1_000_000, False), (5_000, True)])
def test_rounds_end_where_the_odds_say(rounds, real_rules):
    report = simulate(terms(), 3, rounds, seed=1, real_rules=real_rules)
    chances = [0.12, 0.11, 0.77 - 1540 / 2300, 1540 / 2300]
    for count, chance in zip(report.endings, chances, strict=True):
        assert abs(count - rounds * chance) < 4 * (rounds * chance * (1 - chance)) ** 0.5
    assert report.rounds == rounds
    assert report.rtp == pytest.approx(report.endings[-1] * 144.87 / rounds)
    assert report.expected_rtp == pytest.approx(144.87 * 1540 / 2300)
    assert not report.warning


def test_a_seed_repeats_its_run():
    first, again, other = (simulate(terms(), 3, 12_345, seed).endings for seed in (7, 7, 8))
    assert first == again != other


def test_the_interval_holds_the_exact_rtp_95_times_in_100():
    reports = [simulate(terms(), 3, 2_000, seed) for seed in range(300)]
    held = sum(each.interval[0] <= each.expected_rtp <= each.interval[1] for each in reports)
    assert 273 <= held <= 296


def test_rare_wins_are_called_out():
    assert "±47 points" in simulate(terms(17), 7, 1_000_000, seed=1).warning
    no_wins = simulate(terms(17), 7, 10, seed=1)
    assert no_wins.rtp == no_wins.interval[0] == 0
    assert no_wins.interval[1] > 97


@pytest.mark.parametrize("real_rules", [False, True])
def test_the_max_win_banks_a_round_early(real_rules):
    report = simulate(terms(17, 100, 10**10), 7, 3000, seed=1, real_rules=real_rules)
    assert (report.picks, report.exact[-1].multiplier, len(report.endings)) == (3, 39_8393, 4)
    assert report.endings[-1] > 0


def test_impossible_runs_are_named_errors():
    with pytest.raises(BadPickCount):
        simulate(terms(24), 2, 10, seed=1)
    with pytest.raises(BetOverMaxWin):
        simulate(terms(24, 100, 10**9), 1, 10, seed=1)
