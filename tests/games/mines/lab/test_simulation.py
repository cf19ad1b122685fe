import numpy as np
import pytest

from games.mines.engine import rules
from games.mines.engine.board import Board
from games.mines.engine.errors import BadPickCount, BetOverMaxWin
from games.mines.engine.rules import NO_MAX_WIN, Terms
from games.mines.lab.simulation import reveal_many, simulate


def terms(mines=3, bet=1, max_win=NO_MAX_WIN):
    return Terms(Board(5, 5, mines), 9700, bet * 10**6, max_win)


@pytest.mark.parametrize(("mines", "picks"), [(3, 3), (1, 24), (17, 7), (24, 1)])
def test_the_same_draws_give_the_real_rules_results_round_by_round(mines, picks):
    count, generator = 2000, np.random.default_rng(5)
    handed = [[] for _ in range(count)]
    going, safe_picks = np.arange(count), np.zeros(count, int)

    def draws(below, size):
        values = generator.integers(below, size=size)
        for index, value in zip(going, values, strict=True):
            handed[index].append(int(value))
        return values

    for hit in reveal_many(terms(mines).board, picks, count, draws):
        going = going[~hit]
        safe_picks[going] += 1

    for values, safe in zip(handed, safe_picks, strict=True):
        stream = iter(values)
        state = rules.replay(
            terms(mines), range(len(values)), lambda below, s=stream: next(s), finished=True
        )[-1]
        assert state.safe_picks == safe
        assert (state.win > 0) == (safe == picks)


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
    assert (report.rung.picks, report.rung.multiplier, len(report.endings)) == (3, 39_8393, 4)
    assert report.endings[-1] > 0


def test_impossible_runs_are_named_errors():
    with pytest.raises(BadPickCount):
        simulate(terms(24), 2, 10, seed=1)
    with pytest.raises(BetOverMaxWin):
        simulate(terms(24, 100, 10**9), 1, 10, seed=1)
