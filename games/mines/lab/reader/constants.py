"""Finds the tables in parsed code. The path of keys to a value gives its mines and picks."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from games.mines.lab.reader import keys, numerals, words
from games.mines.lab.reader.found import BadTable, RawCell, Table
from games.mines.lab.reader.literals import TOO_MUCH, Node

BY_KEY, BY_NAME, BY_FIELD = "counts for keys", "counts in its names", "named fields"
STEPS_KEPT = 6
MOST_VALUES = 40_000  # the largest grid has 9,300 rungs


class Step(NamedTuple):
    """One key on the way to a value."""

    line: int
    name: str = ""
    number: int | None = None
    axis: str = ""
    grid: str = ""
    source: str = ""  # where the count came from, for the result's wording
    unclosed: bool = False


Path = tuple[Step, ...]


@dataclass
class _Constant:
    sources: dict[str, None] = field(default_factory=dict)  # an ordered set
    keyed: list[RawCell] = field(default_factory=list)  # values whose keys give their picks
    lists: list[tuple[Path, list[Node]]] = field(default_factory=list)  # or their places do
    unclosed: int = 0  # the line of a bracket that was left open


def tables(root: Node, form: str) -> list[Table]:
    constants: dict[tuple[str, int, str], _Constant] = defaultdict(_Constant)
    values = 0
    for path, node in _walk(root, ()):
        counted = _counted(path)
        if not counted or (len(counted) == 1 and path[counted[0]].axis == "mines"):
            continue
        if (values := values + len(node.items or [node])) > MOST_VALUES:
            raise BadTable(TOO_MUCH)
        constant = constants[_identity(path, counted)]
        constant.sources |= {path[at].source: None for at in counted if path[at].source}
        for step in path[max(counted[0] - 1, 0) :]:
            constant.unclosed = step.line if step.unclosed else constant.unclosed
        if node.items is not None:
            constant.lists.append((path, node.items))
        elif not keys.is_blank(node):
            constant.keyed.append(_cell(path, counted, node))

    keyed: dict[tuple[str, int], list[RawCell]] = defaultdict(list)
    for (name, line, _), constant in constants.items():
        keyed[name, line] += constant.keyed
    found = []
    for (name, line, column), constant in constants.items():
        for start, choice in _starts(constant.lists):
            cells = [cell for cell in _cells(constant, start) if cell.picks and cell.mines != 0]
            if not _is_ladders(cells, words.is_multiplier(f"{name} {column}")):
                continue
            if constant.unclosed:
                raise BadTable(f"Line {constant.unclosed}: a bracket is not closed.")
            notes = [*constant.sources, *(["each list starting at 0 picks"] if not start else [])]
            how = f"{form}, with {' and '.join(notes)}" if notes else form
            label = f"{column} {choice}".strip()
            found.append(Table(how, cells, label, name, line, keyed[name, line]))
    return found


def _walk(group: Node, path: Path) -> Iterator[tuple[Path, Node]]:
    """Each single value, and each plain list of them, with the keys that lead to it."""
    items, source = keys.keyed_items(group)
    fields = _fields(items) if group.line else {}  # a file's own variables describe no record
    if fields and path and group.key:
        own = path[-1]
        if own.number is None and "mines" in fields:  # `easy: {mines: 3, …}`
            path = (*path[:-1], fields.pop("mines")._replace(name=own.name, line=own.line))
        elif not own.axis and any(step.number == own.number for step in fields.values()):
            path = path[:-1]
    for item in items:
        if item.items is None and (not item.key or _field_role(item)):
            continue
        # Beside a list, `tiles: 25` or `gems: 22` describes the board, and is not the picks.
        is_figure = item.items is None and words.count(item.key[-1]) is None
        facts = [step for role, step in fields.items() if role != "picks" or is_figure]
        here = (*path, *facts, *_steps(item, source))[-STEPS_KEPT:]
        if item.items is None:
            yield here, item
        elif not keys.is_flat_list(item):
            yield from _walk(item, here)
        elif any(keys.value(value) is not None for value in item.items):
            yield (*here, Step(item.line, number=1)), item


def _field_role(item: Node) -> str:
    if item.items is not None or len(item.key) != 1:
        return ""
    if words.names("grid", item.key[0]) and words.grid_in(item.text):
        return "grid"
    return words.field_axis(item.key[0]) if words.count(item.text) is not None else ""


def _fields(items: list[Node]) -> dict[str, Step]:
    """The grid, mines and picks among a record's own fields: `{mines: 3, picks: 1, …}`."""
    found = {}
    for role in ("grid", "mines", "picks"):
        if named := [item for item in items if _field_role(item) == role]:
            item = words.best_named(role, named, lambda item: item.key[0])[0]
            found[role] = (
                Step(item.line, grid=words.grid_in(item.text))
                if role == "grid"
                else Step(item.line, "", words.count(item.text), role, source=BY_FIELD)
            )
    return found


def _steps(item: Node, source: str) -> list[Step]:
    parts = list(item.key)
    if parts and (pair := re.fullmatch(r"([0-9]{1,3})[-_,:] ?([0-9]{1,3})", parts[-1])):
        parts[-1:] = pair.groups()
    steps = [_step(item.line, part, source) for part in parts]
    if len(steps) > 1:  # `pay[2] =` and `pay[3] =` are one table
        steps[0] = steps[0]._replace(line=0)
    is_bare_ladder = keys.is_flat_list(item) and all(step.number is None for step in steps)
    if is_bare_ladder and (mines := words.mines_in(item.comment)) is not None:
        name = steps.pop().name if steps else ""
        steps.append(Step(item.line, name, mines, "mines", source=keys.BY_COMMENT))
    if not item.is_closed:
        steps.append((steps.pop() if steps else Step(item.line))._replace(unclosed=True))
    return steps


def _step(line: int, key: str, source: str) -> Step:
    grid = words.grid_in(key)
    if grid == key:
        return Step(line, grid=grid)
    if key.isascii() and key.isdigit() and (count := words.count(key)) is not None:
        return Step(line, key, count, source=BY_KEY)
    if named := words.mentioned(key):
        is_label = " " in key and words.count(key) is not None
        source = source or (BY_KEY if is_label else BY_NAME)
        return Step(line, key, named.number, named.axis, grid, source)
    return Step(line, key, grid=grid)


def _counted(path: Path) -> list[int]:
    """The indexes of the path's last two counts: the mines and the picks."""
    return [at for at, step in enumerate(path) if step.number is not None][-2:]


def _identity(path: Path, counted: list[int]) -> tuple[str, int, str]:
    """Which table a value belongs to: the constant's name and line, and its column."""
    first, rung = counted[0], {path[at].number for at in counted}
    has_fields = all(path[at].source == BY_FIELD for at in counted)
    outer = [s for s in path[:first] if s.name and not (has_fields and s.number in rung)]
    column = ".".join(step.name for step in path[first:] if step.name and step.number is None)
    name, line = ".".join(step.name for step in outer[-2:]), outer[-1].line if outer else 0
    if len(counted) == 1 and not has_fields and not path[first].name:
        line = path[first].line
    if path[first].source == BY_NAME:  # `mines_2` and `mines_3` are one table
        name = ".".join(filter(None, (name, re.sub(r"[0-9]+", "N", path[first].name))))
        name = name if re.search(r"[0-9]", path[first].name) else name.rpartition(".")[0]
    return name, line, column


def _cell(path: Path, counted: list[int], node: Node) -> RawCell:
    steps = [path[at] for at in counted]
    if steps[0].axis == "picks" or steps[-1].axis == "mines":
        steps.reverse()
    grid = next((step.grid for step in reversed(path) if step.grid), "")
    mines = steps[0].number if len(steps) == 2 else None
    return RawCell(node.line, mines, steps[-1].number or 0, node.text, grid)


def _cells(constant: _Constant, start: int) -> Iterator[RawCell]:
    yield from constant.keyed
    for path, run in constant.lists:
        counted = _counted(path)
        for count, node in enumerate(run, start=start):
            if not keys.is_blank(node):
                yield _cell((*path[:-1], Step(node.line, number=count)), counted, node)


def _starts(found: list[tuple[Path, list[Node]]]) -> list[tuple[int, str]]:
    """Whether the lists start at 0 picks or 1. If that is unclear, both, each with a label."""
    lists = [run for _, run in found if not all(map(keys.is_filler, run))]
    if sum(keys.is_filler(run[0]) for run in lists) * 2 <= len(lists):
        return [(1, "")]
    # One mine's first two picks pay 1.00 and 1.04 at 96%, as do no picks and one at 100%.
    run = lists[0]
    if len(lists) == 1 and keys.value(run[0]) == 1 and 1.04 <= (keys.value(run[1]) or 0) < 1.06:
        return [(0, "from 0 picks"), (1, "from 1 pick")]
    return [(0, "")]


def _is_ladders(cells: list[RawCell], is_named: bool) -> bool:
    """Multipliers mostly rise, which chances, sizes and most other constants do not."""
    figures = [(cell, value) for cell in cells if (value := numerals.roughly(cell.multiplier))]
    if len(figures) * 2 <= sum(numerals.roughly(cell.multiplier) != 0 for cell in cells):
        return False
    if not is_named and not any("." in cell.multiplier for cell, _ in figures):
        return False
    rungs = sorted((cell.grid, cell.mines or 0, cell.picks, value) for cell, value in figures)
    steps = [b[3] > a[3] for a, b in pairwise(rungs) if a[:2] == b[:2]]
    rises = sum(steps) * 2 > len(steps) if steps else is_named and cells[0].mines is not None
    is_small = sum(value < 1 for _, value in figures) * 2 > len(figures)
    return rises and not is_small
