"""Compares a round's record with what its seeds give, for the verifier's page and command."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple, Self

from accounts import money
from games.lib import figures
from games.maths.proof import Proof
from games.rules.errors import NoMultipliers
from games.rules.rounds import CENT, State, meets_rtp, paid_rtp

USUAL_RTP, USUAL_BET = 9700, money.DOLLAR
GOOD, BAD, PARTIAL, UNTESTED = "good", "bad", "partial", "untested"
STATUSES = {GOOD: "passed", BAD: "failed", PARTIAL: "partly tested", UNTESTED: "not tested"}

FAILURES = {
    "hash": "The seed does not match its hash.",
    "draws": "The recorded draws do not follow from these seeds.",
    "payout": "The recorded payout does not follow from these seeds.",
    "rtp": "The table does not pay the RTP that was given.",
}


class Check(NamedTuple):
    status: str
    text: str


@dataclass(frozen=True)
class Verdict:
    """Every field after `proof` is from the record, and is None if it was not given."""

    proof: Proof
    commitment: str | None
    draws: Sequence[int] | None
    payout: int | None
    picks: int | None
    rtp: int | None
    bet: int | None
    claimed_rtp: int | None  # unlike `rtp`, never a command's default

    @classmethod
    def of(cls, proof: Proof, record: Mapping[str, Any]) -> Self:
        """From a form's cleaned data or a command's options."""
        names = ("commitment", "draws", "payout", "picks", "rtp", "bet")
        return cls(proof, **{name: record[name] for name in names}, claimed_rtp=record["rtp"])

    @cached_property
    def checks(self) -> dict[str, Check]:
        checks = {"hash": self._hash(), "draws": self._draws(), "payout": self._payout()}
        if (
            self.claimed_rtp
            and self.win is not None
            and not meets_rtp(self._share, self.claimed_rtp)
        ):
            claimed = figures.rtp(self.claimed_rtp)
            checks["rtp"] = Check(BAD, f"This table pays {self.table_rtp}%, not {claimed}%.")
        return checks

    @property
    def status(self) -> str:
        found = {check.status for check in self.checks.values()}
        return BAD if BAD in found else GOOD if found == {GOOD} else PARTIAL

    @property
    def headline(self) -> str:
        tested = [name for name, check in self.checks.items() if check.status != UNTESTED]
        if self.status == BAD:
            return next(FAILURES[name] for name in tested if self.checks[name].status == BAD)
        if self.status == GOOD:
            return "The round checks out."
        if not tested:
            return "Nothing was checked."
        return "Only the hash was checked." if tested == ["hash"] else "Only partly checked."

    @cached_property
    def result(self) -> State:
        """The round as the seeds play it. With no pick count, take one that gives the payout."""
        rtp, bet = self.rtp or USUAL_RTP, self.bet or USUAL_BET
        result = self.proof.result(self._recorded_picks, rtp, bet)
        if self._lacks_picks and self.payout:
            counts, win = range(1, len(result.picks) + 1), result.terms.win
            fits = [count for count in counts if win(count) == self.payout]
            fits += [count for count in counts if _is_to_the_cent(self.payout, win(count))]
            if fits:
                return self.proof.result(fits[0], rtp, bet)
        return result

    @property
    def win(self) -> int | None:
        """None if the set-up that was given has no multipliers."""
        try:
            return self.result.win
        except NoMultipliers:
            return None

    @property
    def table_rtp(self) -> str:
        """What the multipliers really pay, in percent. A typed table can pay anything."""
        rtp = self.result.terms.rtp
        return (
            figures.rtp(rtp) if meets_rtp(self._share, rtp) else figures.fixed(self._share * 100, 2)
        )

    @cached_property
    def _share(self) -> Fraction:
        board, picks = self.proof.board, len(self.result.picks)
        depth = picks if picks in board.depths else board.depths[0]
        return paid_rtp(board.paying(depth, self.result.terms.rtp))

    @property
    def _recorded_picks(self) -> int | None:
        return len(self.draws) if self.picks is None and self.draws else self.picks

    @property
    def _lacks_picks(self) -> bool:
        return self.proof.board.has_picks and self._recorded_picks is None

    def _hash(self) -> Check:
        if self.commitment is None:
            return Check(
                UNTESTED,
                "Give the hash that you noted before Play. Only your own copy can show that the "
                "seed was not changed afterwards.",
            )
        if self.commitment == self.proof.server_seed_hash:
            return Check(GOOD, "The seed matches the hash that was given.")
        return Check(BAD, "This is not the seed that was sealed, so no payout follows from it.")

    def _draws(self) -> Check:
        real, recorded = [pick.draw for pick in self.result.picks], list(self.draws or ())
        if not recorded:
            has_none = self.picks == 0 and not real
            why = "A round with no picks has no draws" if has_none else "No draws were given"
            return Check(UNTESTED, f"{why}, so none tested the client seed or the nonce.")
        if recorded != self.proof.draws[: len(recorded)]:
            return Check(
                BAD, "Check the client seed, the set-up and the nonce, which is not the round’s #."
            )
        if len(recorded) > len(real):
            return Check(BAD, f"The record has {len(recorded)}, but the round has {len(real)}.")

        one_in = math.prod(self.proof.board.ranges[: len(recorded)])
        chance = f"1 time in {one_in:,}" if one_in <= 10**9 else "less than 1 time in a billion"
        follow = "follows" if len(recorded) == 1 else "follow"
        text = (
            f"{figures.counted(len(recorded), 'recorded draw')} {follow} from these seeds. "
            f"Other seeds would give the same {chance}."
        )
        if len(recorded) < len(real):
            return Check(PARTIAL, f"{text} The round has {len(real)}, and the rest were not given.")
        if self.proof.board.has_picks and (self.picks or 0) > len(real):
            ends = f"The round ends at pick {len(real)}, so it cannot have {self.picks} picks."
            return Check(PARTIAL, f"{text} {ends}")
        return Check(GOOD, text)

    def _payout(self) -> Check:
        recorded, win, terms = self.payout, self.win, self.result.terms
        if recorded is None:
            return Check(UNTESTED, "No recorded payout was given.")
        if win is None:
            return Check(UNTESTED, "Give the rest of the set-up, which decides the multipliers.")
        if self._lacks_picks and not recorded:
            return Check(UNTESTED, "Give the picks made. Any seeds can end with no payout.")

        paid, picks = money.exact(win), figures.counted(len(self.result.picks), "pick")
        if recorded == win and self._lacks_picks:
            return Check(PARTIAL, f"{paid} is the payout for {picks}. Give the picks made.")
        if recorded == win:
            return Check(GOOD, f"{paid} is what these seeds pay.")
        if _is_to_the_cent(recorded, win):
            exactly = f"The payout for {picks}" if terms.board.has_picks else "The payout"
            return Check(
                PARTIAL,
                f"{money.exact(recorded)} is right to the cent. {exactly} is exactly {paid}: "
                "the table shows whole cents, and the round’s page has every digit.",
            )

        stake = f"a bet of {money.exact(terms.bet)} and an RTP of {self.table_rtp}%"
        found = f"At {stake}, these seeds pay {paid}."
        if self._lacks_picks:
            found = f"At {stake}, no number of picks pays {money.exact(recorded)} on these seeds."
        if recorded and win and None in (self.bet, self.rtp):
            return Check(PARTIAL, f"{found} Give the round’s own bet and RTP.")
        return Check(BAD, f"{found} Check those, and the set-up.")


def _is_to_the_cent(recorded: int, exact: int) -> bool:
    """Whether it is the exact amount, cut or rounded to cents."""
    return recorded in (exact // CENT * CENT, (exact + CENT // 2) // CENT * CENT)
