"""The verifier's page."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games import engines, fairness
from games.engines import Engine
from games.lib.forms import LARGEST_ID, Amount, Parsed, StrictForm, WholeNumber
from games.maths.proof import Proof, in_words
from games.maths.verdict import STATUSES, USUAL_RTP, Verdict
from games.rules import typed
from games.rules.errors import RuleError
from games.rules.rounds import MOST_TILES
from games.table.forms import ClientSeed, engine_field


class VerifyForm(StrictForm):
    server_seed = Parsed(str.strip, error_messages={"required": "Enter the server seed."})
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


@require_safe
def verify(request: HttpRequest) -> HttpResponse:
    context: dict[str, Any] = {"asked": request.GET.dict(), "engines": engines.installed()}
    try:
        context["engine"] = engine = engines.named(request.GET.get("engine") or engines.DEFAULT)
        form = VerifyForm(request.GET, engine)
        if form.fields.keys() & request.GET.keys():
            context |= _results(form, engine)
    except (RuleError, fairness.BadSeed) as error:
        return render(request, "maths/verify.html", context | {"reason": error}, status=422)
    return render(request, "maths/verify.html", context)


def _results(form: VerifyForm, engine: Engine) -> dict[str, Any]:
    if not form.is_valid():
        raise RuleError(form.reason)
    asked = form.cleaned_data
    board = engine.board(engine.given(asked), asked["rtp"] or USUAL_RTP)
    proof = Proof(asked["server_seed"], asked["client_seed"], asked["round"], board)
    verdict = Verdict.of(proof, asked)
    return {
        "proof": proof,
        "facts": in_words(engine.facts(board, proof.draws)),
        "verdict": verdict,
        "statuses": STATUSES,
        "result": verdict.result,
        "payout": verdict.win,
    }
