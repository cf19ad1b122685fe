"""The check of a pasted table of multipliers."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from accounts import guests, limits
from games.lib.forms import Parsed, StrictForm
from games.lib.htmx import HtmxRequest
from games.mines.engine.board import read_grid
from games.mines.lab import spreadsheet, tablecheck
from games.mines.lab.reader.found import Question
from games.models import Game
from games.rules import typed
from games.rules.errors import RuleError

MOST_WRONG_SHOWN = 300


class TableCheckForm(StrictForm):
    table = forms.Field(error_messages={"required": "Paste a table first."})
    table_grid = Parsed(read_grid, required=False)
    table_rtp = Parsed(typed.rtp, required=False)
    table_mines = Parsed(tablecheck.read_mines, required=False)
    table_column = Parsed(str.strip, required=False)


@require_http_methods(["GET", "HEAD", "POST"])
def check_table(request: HtmxRequest, game: Game) -> HttpResponse:
    context: dict[str, Any] = {"game": game, "asked": request.POST.dict()}
    if request.method != "POST":
        return render(request, "mines/check_page.html", context)
    template = "mines/findings.html" if request.htmx else "mines/check_page.html"
    form, status = TableCheckForm(request.POST), 200
    try:
        if not form.is_valid():
            raise RuleError(form.reason)
        text, grid, rtp, mines, column = (form.cleaned_data[name] for name in form.fields)
        if len(text.encode()) > spreadsheet.MAX_BYTES:
            context["reason"], status = spreadsheet.TOO_LARGE, 413
        else:
            limits.spend("table checks", guests.address_of(request))
            findings = tablecheck.check(text, grid or "", rtp, mines, column or "")
            wrong = [cell.row for cell in findings.wrong[:MOST_WRONG_SHOWN]]
            context |= {"findings": findings, "wrong": wrong}
    except Question as question:
        context["question"], status = question, 422
    except RuleError as error:
        context["reason"], status = error, 422
    except limits.TooMany as error:
        return error.mark(render(request, template, context | {"reason": error}))
    return render(request, template, context, status=status)
