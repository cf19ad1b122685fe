"""The check of a pasted table of multipliers."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from accounts import guests, limits
from games.lib.forms import Parsed, StrictForm
from games.lib.htmx import is_htmx
from games.mines.engine.board import read_grid
from games.mines.lab import spreadsheet, tablecheck
from games.models import Game
from games.rules import typed
from games.rules.errors import RuleError

MOST_WRONG_SHOWN = 300


class TableCheckForm(StrictForm):
    table = forms.Field(error_messages={"required": "Paste a table first."})
    table_grid = Parsed(read_grid, required=False)
    table_rtp = Parsed(typed.rtp, required=False)


@require_POST
def check_table(request: HttpRequest, game: Game) -> HttpResponse:
    context: dict[str, Any] = {"game": game, "asked": request.POST.dict()}
    form, status = TableCheckForm(request.POST), 200
    try:
        if not form.is_valid():
            raise RuleError(form.reason)
        text, grid, rtp = (form.cleaned_data[name] for name in form.fields)
        if len(text.encode()) > spreadsheet.MAX_BYTES:
            context["reason"], status = spreadsheet.TOO_LARGE, 413
        else:
            limits.spend("table checks", guests.address_of(request))
            findings = tablecheck.check(text, grid or "5x5", rtp)
            context |= {"findings": findings, "wrong": findings.wrong[:MOST_WRONG_SHOWN]}
    except (RuleError, limits.TooMany) as error:
        context["reason"], status = error, 422 if isinstance(error, RuleError) else 429
    template = "mines/findings.html" if is_htmx(request) else "mines/check_page.html"
    return render(request, template, context, status=status)
