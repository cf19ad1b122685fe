"""The live maths on the game form's page, and as an answer to each change in it."""

from collections.abc import Mapping
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, QueryDict
from django.template.loader import render_to_string
from django.views.decorators.csrf import csrf_exempt

from games.office.base import may_edit_games
from games.office.editor import maths_check, mending
from games.office.editor.bench import FIELDS, Bench
from games.office.editor.forms import GameForm
from games.office.editor.revisions import MATHS_PERMISSION

OWN_FIELDS = ("charted", *mending.UNDO_FIELDS)


@csrf_exempt  # it changes nothing, and must still work after a new sign-in in another tab
def live_maths(request: HttpRequest) -> HttpResponse:
    if not (may_edit_games(request) or request.user.has_perm("games.view_game")):
        raise PermissionDenied
    context = _context(request.POST, request.user.has_perm(MATHS_PERMISSION))
    context["help"] = maths_check.offer_help(context["bench"].engine)
    return HttpResponse(render_to_string("admin/office/game/bench_answer.html", context))


def page_context(form: GameForm) -> dict[str, Any]:
    typed = {name: form[name].value() for name in FIELDS}
    typed |= {name: form.data.get(name, "") for name in OWN_FIELDS}
    return _context(typed, not form.fields["grids"].disabled) | {
        "bench_fields": (*FIELDS, *OWN_FIELDS),
        "undo": {name: typed[name] for name in mending.UNDO_FIELDS},
    }


def mended(posted: QueryDict) -> QueryDict:
    """What a form without scripts posted, with the changes of the button that was pressed."""
    data = posted.copy()
    for button in _context(posted, may_mend=True)["mends"]:
        if button.label == posted["mend"]:
            for name, value in button.values.items():
                data[name] = value
    return data


def _context(typed: Mapping[str, Any], may_mend: bool) -> dict[str, Any]:
    bench = Bench(typed, GameForm.base_fields)
    mends = mending.buttons(bench, typed) if may_mend else []
    return {"bench": bench, "sheet": bench.sheet, "mends": mends}
