from collections.abc import Mapping, Sequence
from typing import Any

from games.engines import Engine
from games.ladder import par
from games.ladder.rules import Ladder, Outcome
from games.lib import figures
from games.lib.phrases import phrase
from games.rules.rounds import Ending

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
        return [Ending(str(r.picks), r.survival, r.multiplier) for r in par.ladder(board, rtp)]

    def par_sheet(self, board: Any, rtp: int, max_win: int) -> list[dict[str, Any]]:
        return par.sheet(board, rtp, max_win)

    def par_table(self, board: Ladder, rtp: int, max_win: int) -> list[dict[str, str]]:
        return [
            {
                self.prize_heading: str(rung.picks),
                "Survival": figures.chance(rung.survival),
                "Next safe": figures.percent(rung.next_safe),
                "Multiplier": row["multiplier"],
                "RTP": figures.percent(rung.paid_rtp, 4),
                "Std dev": f"{rung.deviation:,.4f}",
                "Highest bet": row["highest_bet"],
            }
            for rung, row in zip(
                par.ladder(board, rtp), par.sheet(board, rtp, max_win), strict=True
            )
        ]

    def play_many(self, board: Ladder, picks: int, rounds: int, draws: Any) -> list[int]:
        # Imported here, so that only a process that simulates loads NumPy.
        from games.ladder.simulation import play_many

        return play_many(board, picks, rounds, draws)

    def tallied(self, endings: Mapping[str, int]) -> tuple[str, Mapping[str, int]]:
        *lost, _ = endings.values()
        return "mines_by_pick", {f"mines_at_{pick}": n for pick, n in enumerate(lost, start=1)}

    def facts(self, board: Ladder, draws: Sequence[int]) -> dict[str, Any]:
        mines = (pick for pick, draw in enumerate(draws, start=1) if board.is_mine(draw))
        return {"first_mine_pick": next(mines, None)}
