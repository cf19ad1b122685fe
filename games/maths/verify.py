"""The verifier's page."""

from contextlib import suppress
from dataclasses import astuple, dataclass
from typing import Any, Self

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games import engines, fairness
from games.engines import Engine
from games.lib.forms import LARGEST_ID, Amount, Parsed, StrictForm, WholeNumber
from games.maths.proof import Proof, in_words
from games.models.options import DEFAULT_BET
from games.rules import typed
from games.rules.errors import NoMultipliers, RuleError
from games.rules.rounds import MOST_TILES
from games.table.forms import ClientSeed, engine_field

USUAL_RTP = 9700


def _server_seed(text: str) -> str:
    fairness.check_server_seed(text.strip())
    return text.strip()


class VerifyForm(StrictForm):
    server_seed = Parsed(_server_seed, error_messages={"required": "Enter the server seed."})
    client_seed = ClientSeed(error_messages={"required": "Enter the client seed."})
    round = WholeNumber("The nonce (round number)", 1, LARGEST_ID)
    commitment = Parsed(fairness.read_commitment, required=False)
    picks = WholeNumber("Picks", 0, MOST_TILES - 1, required=False)
    rtp = Parsed(typed.rtp, required=False)
    bet = Amount(label="The bet", required=False)
    draws = Parsed(typed.draws, required=False)
    payout = Parsed(typed.payout, required=False)

    def __init__(self, data: QueryDict, engine: Engine) -> None:
        super().__init__(data)
        self.fields.update({each.name: engine_field(each, each.required) for each in engine.fields})


@dataclass(frozen=True)
class Checks:
    """Whether each part of the record follows from the seeds; None if it could not be checked."""

    hash: bool | None
    draws: bool | None
    payout: bool | None

    @classmethod
    def of(cls, *pairs: tuple[object, object]) -> Self:
        return cls(*(None if None in (said, real) else said == real for said, real in pairs))

    @property
    def verdict(self) -> str:
        found = astuple(self)
        return "bad" if False in found else "partial" if None in found else "good"


@require_safe
def verify(request: HttpRequest) -> HttpResponse:
    context: dict[str, Any] = {"asked": request.GET.dict(), "engines": engines.installed()}
    try:
        context["engine"] = engine = engines.named(request.GET.get("engine") or engines.DEFAULT)
        form = VerifyForm(request.GET, engine)
        if form.fields.keys() & request.GET.keys():
            context |= _working(form, engine)
    except RuleError as error:
        return render(request, "maths/verify.html", context | {"reason": error}, status=422)
    return render(request, "maths/verify.html", context)


def _working(form: VerifyForm, engine: Engine) -> dict[str, Any]:
    if not form.is_valid():
        raise RuleError(form.reason)
    asked = form.cleaned_data
    rtp, recorded = asked["rtp"] or USUAL_RTP, asked["draws"]
    board = engine.board(engine.given(asked), rtp)
    proof = Proof(asked["server_seed"], asked["client_seed"], asked["round"], board)
    picks = len(recorded) if recorded and asked["picks"] is None else asked["picks"]
    result = proof.result(picks, rtp, asked["bet"] or DEFAULT_BET)
    payout = None
    with suppress(NoMultipliers):
        payout = result.win
    checks = Checks.of(
        (asked["commitment"], proof.server_seed_hash),
        ([] if picks == 0 and recorded is None else recorded, [pick.draw for pick in result.picks]),
        (asked["payout"], payout),
    )
    return {
        "proof": proof,
        "facts": in_words(engine.facts(board, proof.draws)),
        "checks": checks,
        "made": len(proof.draws if picks is None else result.picks),
        "result": result,
        "payout": payout,
    }
