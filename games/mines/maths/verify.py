from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.mines.engine.board import Board
from games.mines.engine.errors import MinesError
from games.mines.lab.verification import Proof
from games.mines.maths.forms import VerifyForm
from games.options import DEFAULT_BET

USUAL_RTP = 9700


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
    return {
        "proof": proof,
        "commitment": asked["commitment"],
        "picks_given": asked["picks"] is not None,
        "result": proof.result(
            asked["picks"], asked["rtp"] or USUAL_RTP, asked["bet"] or DEFAULT_BET
        ),
    }
