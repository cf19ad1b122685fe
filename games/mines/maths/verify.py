from typing import Any, NamedTuple, Self

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.mines.engine.board import Board
from games.mines.engine.errors import MinesError
from games.mines.lab.verification import Proof
from games.mines.maths.forms import VerifyForm
from games.options import DEFAULT_BET

USUAL_RTP = 9700


class Checks(NamedTuple):
    """Whether each part of the record follows from the seeds; None if it was not given."""

    hash: bool | None
    draws: bool | None
    payout: bool | None

    @classmethod
    def of(cls, *pairs: tuple[object, object]) -> Self:
        return cls(*(None if said is None else said == real for said, real in pairs))

    @property
    def verdict(self) -> str:
        return "bad" if False in self else "partial" if None in self else "good"


@require_safe
def verify(request: HttpRequest) -> HttpResponse:
    context: dict[str, Any] = {"asked": request.GET.dict()}
    form = VerifyForm(request.GET)
    try:
        if form.fields.keys() & request.GET.keys():
            context |= _working(form)
    except MinesError as error:
        return render(request, "maths/verify.html", context | {"reason": error}, status=422)
    return render(request, "maths/verify.html", context)


def _working(form: VerifyForm) -> dict[str, Any]:
    if not form.is_valid():
        raise MinesError(form.reason)
    asked = form.cleaned_data
    board = Board.parse(asked["grid"], asked["mines"])
    proof = Proof(asked["server_seed"], asked["client_seed"], asked["round"], board)
    recorded = asked["draws"]
    picks = len(recorded) if recorded and asked["picks"] is None else asked["picks"]
    result = proof.result(picks, asked["rtp"] or USUAL_RTP, asked["bet"] or DEFAULT_BET)
    draws = [pick.draw for pick in result.picks]
    checks = Checks.of(
        (asked["commitment"], proof.server_seed_hash),
        ([] if picks == 0 and recorded is None else recorded, draws),
        (asked["payout"], result.win),
    )
    return {"proof": proof, "checks": checks, "picks_given": picks is not None, "result": result}
