from collections.abc import Mapping, Sequence
from typing import Any

from accounts import money
from games.engines import Engine, highest_win
from games.ladder import par
from games.ladder.rules import Ladder, Outcome
from games.lib import figures, wording
from games.lib.phrases import phrase
from games.rules.rounds import ONE_TIMES, Ending, Limits
from games.rules.strategies import strategies_for

LEAVE_OUT = "Leave out the set-ups that pay under 1×"


class LadderEngine(Engine):
    outcomes = {
        Outcome.MINE: phrase("Mine"),
        Outcome.CASHED: phrase("Cashed out"),
        Outcome.NO_WIN: phrase("No win"),
        Outcome.MAX_WIN: phrase("Max win"),
        Outcome.LIMIT: phrase("Max win limit"),
    }
    rules_help = {
        "multipliers": (
            "After some safe picks, the multiplier is the RTP over the chance that they are all "
            "safe, worked out exactly and rounded half up to four decimals."
        ),
        "picks": (
            "Each pick takes the next draw, whichever tile it is. A mine ends the round as 'mine', "
            "and pays nothing. A safe pick ends it as 'max-win' if it is the last way's, or else "
            "as 'limit' if one more would pay over max_win. Both pay the multiplier reached, as "
            "does a cash-out, 'cashed'. A cash-out before any pick is 'no-win', and pays nothing."
        ),
    }

    def prizes(self, board: Any, rtp: int) -> Sequence[Ending]:
        return [Ending(str(n), board.survival(n), board.multiplier(n, rtp)) for n in board.depths]

    def par_sheet(self, board: Any, rtp: int, limits: Limits) -> list[dict[str, Any]]:
        rows = par.sheet(board, rtp, limits.max_win)
        for row, picks in zip(rows, board.depths, strict=True):
            bet = limits.highest_bet(board, picks, rtp)
            win = bet * board.multiplier(picks, rtp) // ONE_TIMES
            row.update(reachable=bool(bet), highest_win=money.decimal(win))
        return rows

    def par_table(self, board: Ladder, rtp: int, limits: Limits) -> list[dict[str, str]]:
        return [
            {
                self.prize_heading: str(rung.picks),
                "Survival": wording.chance(rung.chance),
                "Next safe": figures.percent(board.next_safe(rung.picks)),
                "Multiplier": figures.multiplier(rung.multiplier),
                "RTP": figures.percent(rung.paid_rtp, 4),
                "Std dev": f"{rung.deviation:,.4f}",
                "Highest bet": money.cash(rung.highest_bet) if rung.highest_bet else "–",
                "Highest win": highest_win(rung.highest_bet, rung.multiplier),
            }
            for rung in strategies_for(board, rtp, limits)
        ]

    def play_many(self, board: Ladder, picks: int, rounds: int, draws: Any) -> list[int]:
        return board.play_many(picks, rounds, draws)

    def tallied(self, endings: Mapping[str, int]) -> tuple[str, Mapping[str, int]]:
        *lost, _ = endings.values()
        return "mines_by_pick", {f"mines_at_{pick}": n for pick, n in enumerate(lost, start=1)}

    def facts(self, board: Ladder, draws: Sequence[int]) -> dict[str, Any]:
        mines = (pick for pick, draw in enumerate(draws, start=1) if board.is_mine(draw))
        return {"first_mine_pick": next(mines, None)}
