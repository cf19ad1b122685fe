"""Lists the Python names that programs may use, with their arguments.

Run it with a release's own code: `path/to/release/.venv/bin/python python_names.py > FILE`.
"""

import ast
import enum
import importlib
import inspect
import os
import pkgutil
import typing

import django

# With a package come the modules directly inside it, but not those of its sub-packages.
PATHS = (
    *("minesite.settings", "minesite.wsgi", "minesite.cli"),
    *("games.engines", "games.display", "games.fairness", "games.rules", "games.ladder"),
    *("games.mines.engine", "games.mines.lab"),
)
NAMED_BY_MIGRATIONS = {"games.models": ["no_picks"], "games.models.demo_link": ["new_token"]}


def modules():
    for path in PATHS:
        yield (module := importlib.import_module(path))
        for inner in pkgutil.iter_modules(getattr(module, "__path__", []), f"{path}."):
            yield importlib.import_module(inner.name)


def public_names(module):
    """What it defines or lists in `__all__`, but not what it merely imports."""
    names = set(getattr(module, "__all__", ()))
    for statement in ast.parse(inspect.getsource(module)).body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            names.add(statement.name)
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            targets = getattr(statement, "targets", None) or [statement.target]
            nodes = (node for target in targets for node in ast.walk(target))
            names |= {node.id for node in nodes if isinstance(node, ast.Name)}
    return sorted(
        name
        for name in names
        if not name.startswith("_") and not isinstance(getattr(module, name), typing.TypeVar)
    )


def arguments(value):
    """Such as `(bet, rtp=...)`, or nothing if it is not a function or class of ours."""
    is_ours = str(getattr(value, "__module__", "")).startswith(("games", "minesite", "accounts"))
    if not (is_ours and callable(value)) or isinstance(value, enum.EnumType):
        return ""
    try:
        parameters = inspect.signature(value).parameters.values()
    except ValueError:  # an exception with no `__init__` of its own
        return ""
    bare = [
        inspect.Parameter(p.name, p.kind, default=p.empty if p.default is p.empty else ...)
        for p in parameters
    ]
    return str(inspect.Signature(bare)).replace("Ellipsis", "...")


def lines(module, names):
    for name in names:
        value = getattr(module, name)
        yield f"{name}{arguments(value)}"
        if inspect.isclass(value) and value.__module__ == module.__name__:
            members = [member for member in vars(value) if not member.startswith("_")]
            for member in sorted(members):
                yield f"{name}.{member}{arguments(getattr(value, member))}"


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "minesite.settings"
    django.setup()
    listed = {module.__name__: public_names(module) for module in modules()} | NAMED_BY_MIGRATIONS
    for path, names in listed.items():
        print(path, *lines(importlib.import_module(path), names), sep="\n  ")
