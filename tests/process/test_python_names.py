"""Programs keep working: what a release let them import and call, they still can."""

import functools
import importlib
import inspect

import pytest

from tests.process.releases import FORMAT_2

MISSING = object()


def recorded():
    """Each module's lines, from what `releases/python_names.py` printed."""
    modules = {}
    for line in FORMAT_2.read("python_names.txt").splitlines():
        if line.startswith(" "):
            next(reversed(modules.values())).append(line.strip())
        else:
            modules[line] = []
    return modules


def find(owner, name):
    is_field = name in getattr(owner, "__dataclass_fields__", ())  # not always a class attribute
    return getattr(owner, name, None if is_field else MISSING)


def takes_every_old_call(function, arguments):
    """Each old argument keeps its name, place and any default, and each new one is optional."""
    old = inspect.signature(eval(f"lambda {arguments}: None")).parameters.values()
    new = inspect.signature(function)
    by_place = [p.name for p in old if p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)]
    named = [p for p in old if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)]
    unnamed = [p.name for p in old if p.kind == p.POSITIONAL_ONLY]
    variable = {p.kind for p in old if p.kind in (p.VAR_POSITIONAL, p.VAR_KEYWORD)}
    try:
        placed = new.bind_partial(*by_place).arguments
        new.bind(*unnamed, **{p.name: 0 for p in named})
        new.bind(*unnamed, **{p.name: 0 for p in named if p.default is p.empty})
    except TypeError:
        return False
    return list(placed) == by_place and variable <= {p.kind for p in new.parameters.values()}


@pytest.mark.parametrize(("path", "lines"), recorded().items(), ids=recorded())
def test_every_name_is_still_there_with_its_arguments(path, lines):
    module, broken = importlib.import_module(path), []
    for line in lines:
        name, bracket, arguments = line.removesuffix(")").partition("(")
        value = functools.reduce(find, name.split("."), module)
        if value is MISSING or (bracket and not takes_every_old_call(value, arguments)):
            broken.append(line)
    assert broken == []


@pytest.mark.parametrize(
    ("function", "is_compatible"),
    [
        (lambda bet, rtp=0, picks=0: None, True),
        (lambda bet, rtp=0, *, picks: None, False),
        (lambda bet, rtp: None, False),
        (lambda bet: None, False),
        (lambda stake, rtp=0: None, False),
        (lambda bet, picks=0, rtp=0: None, False),
        (lambda bet, *, rtp=0: None, False),
    ],
)
def test_only_an_optional_argument_at_the_end_may_be_added(function, is_compatible):
    assert takes_every_old_call(function, "bet, rtp=...") is is_compatible
