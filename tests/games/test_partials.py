import re

from django.template.loader import get_template, render_to_string
from hypothesis import given
from hypothesis import strategies as st

from games.lib.partials import compact, filled
from tests.site import ROOT

SOURCE = "".join(path.read_text("utf-8") for path in ROOT.glob("games/**/*.py"))
TEMPLATES = sorted(set(re.findall(r'filled\(\s*"([^"]+)"', SOURCE)))
KEYWORDS = {"if", "elif", "else", "endif", "not"}
values = st.sampled_from(["", "<b>'&\"", "{0} {message}", "$1.09", 7, True])


@given(st.sampled_from(TEMPLATES), st.data())
def test_a_filled_partial_is_what_rendering_it_would_give(template, data):
    tags = " ".join(re.findall(r"{[{%](.*?)[%}]}", get_template(template).template.source))
    names = set(re.findall(r"(?<![\w.])[a-z_]+(?![\w.])", tags)) - KEYWORDS
    context = {name: data.draw(values) for name in sorted(names)}
    assert filled(template, **context) == compact(render_to_string(template, context))
