"""One strategy's settings, for the page and the command. The fields are autoplay's."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from accounts import money
from games.engines import Engine
from games.lib.forms import LARGEST_ID, Amount, WholeNumber
from games.models.options import Options
from games.rules.autoplay import Plan
from games.rules.errors import RuleError
from games.rules.rounds import Board, Limits, Terms
from games.table.autoplay.forms import PlanForm

# A session's thousand wins or bets of this size still add up within 64 bits.
LARGEST_AMOUNT = 1_000_000_000 * money.DOLLAR
TOO_LARGE = f"The lab takes amounts up to ${LARGEST_AMOUNT // money.DOLLAR:,}.00."


@dataclass(frozen=True)
class Session:
    """The settings of one autoplay run."""

    board: Board
    rtp: int
    limits: Limits
    bankroll: int
    plan: Plan


class SessionForm(PlanForm):
    bankroll = Amount(label="The bankroll")
    bet = Amount(label="The bet")
    bet_change = Amount(label="Bet Change", required=False)
    seed = WholeNumber("The seed", 0, LARGEST_ID, required=False)

    def __init__(
        self,
        data: Mapping[str, Any],
        engine: Engine,
        board: Board,
        rtp: int,
        limits: Limits,
        most_sessions: int,
    ) -> None:
        super().__init__(data)
        self.board, self.rtp, self.limits = board, rtp, limits
        self.fields["sessions"] = WholeNumber("Sessions", 1, most_sessions)
        if depth := engine.depth:
            self.fields["picks"] = WholeNumber(depth.label, 1, depth.most)

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        for name, field in self.fields.items():
            if isinstance(field, Amount) and (data.get(name) or 0) > LARGEST_AMOUNT:
                self.add_error(name, TOO_LARGE)
        if (data.get("bet_change") or 0) > self.limits.max_bet:
            self.add_error("bet_change", "Bet Change cannot be more than the highest bet.")
        for name, check in (("picks", self.board.check_picks), ("bet", self._check_bet)):
            try:
                if name in data:
                    check(data[name])
            except RuleError as error:
                self.add_error(name, str(error))
        return data

    def _check_bet(self, bet: int) -> None:
        low, high, max_win = self.limits
        if not low <= bet <= high:
            raise RuleError(f"The bet must be from {money.cash(low)} to {money.cash(high)}.")
        if bet > (bankroll := self.cleaned_data.get("bankroll", bet)):
            raise RuleError(f"The bet is above the bankroll of {money.cash(bankroll)}.")
        Terms(self.board, self.rtp, bet, max_win).check()

    @property
    def session(self) -> Session:
        data = self.cleaned_data
        plan = self.plan(data["bet_change"] or Options().bet_change)
        return Session(self.board, self.rtp, self.limits, data["bankroll"], plan)
