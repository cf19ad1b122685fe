"""The Python names of Mines that docs/interface.md lists, each called as a program would."""

from fractions import Fraction

from games.mines.engine import odds, rules
from games.mines.engine.board import Board
from games.mines.lab import par, simulation, spreadsheet, tablecheck, verification
from games.rules.rounds import Terms

BOARD = Board(3, 3, 1)
TERMS = Terms(BOARD, rtp=9700, bet=1_000_000, max_win=10**10)


def test_the_odds():
    odds.check_picks(board=BOARD, picks=0, least=0)
    assert odds.ways(board=BOARD, picks=2) == (28, 36)
    assert odds.survival(board=BOARD, picks=2) == Fraction(7, 9)
    assert odds.next_safe(board=BOARD, picks=2) == Fraction(6, 7)
    assert odds.exact_multiplier(board=BOARD, picks=1, rtp=9700) == Fraction("1.09125")
    assert odds.multiplier(board=BOARD, picks=1, rtp=9700) == 10_913


def test_a_round():
    state = rules.reveal(state=rules.start(terms=TERMS), tile=4, draw=lambda below: 5)
    assert rules.cash_out(state=state).win == 1_091_300
    assert rules.replay(TERMS, [4], lambda below: 5, finished=False)[-1] == state
    assert rules.imagine_mines(state=state, draw=lambda below: 4) == {5}
    assert rules.is_mine(board=BOARD, draw=0)
    assert rules.highest_bet(BOARD, 8, 9700, max_win=8_730_000) == 1_000_000


def test_the_lab():
    rung, row = par.ladder(board=BOARD, rtp=9700)[0], par.sheet(BOARD, 9700, max_win=10**10)[0]
    assert (rung.picks, rung.survival, rung.multiplier) == (1, Fraction(8, 9), 10_913)
    assert (row["multiplier"], row["highest_bet"]) == ("1.0913", "9163.38")

    done = []
    report = simulation.simulate(TERMS, 1, 50, seed=1, real_rules=True, on_progress=done.append)
    assert report.rounds == done[-1] == 50

    proof = verification.Proof("server seed", "client seed", 1, Board(3, 3, 2))
    assert (proof.draws[:3], proof.first_mine_pick) == ([6, 5, 1], 3)

    text = spreadsheet.decode(b"1,1,1.09\n1,2,1.52")
    assert [cell.picks for cell in tablecheck.check(text, grid="3x3", rtp=9700).wrong] == [2]
