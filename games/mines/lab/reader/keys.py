"""Gives each item of a literal the key that its place, its comment or its first value implies."""

from games.mines.lab.reader import numerals, words
from games.mines.lab.reader.literals import Node

BY_PLACE = "its rows taken as 1 mine upwards"
BY_COMMENT = "the counts from its comments"


def value(node: Node) -> float | None:
    return numerals.roughly(node.text) if node.items is None else None


def is_blank(node: Node) -> bool:
    """A placeholder: null, a dash or a negative number."""
    is_negative = node.text.startswith("-") and numerals.is_numeral(node.text[1:])
    return node.items is None and (is_negative or numerals.is_empty(node.text))


def is_filler(node: Node) -> bool:
    """Whether it only stands in for 0 picks or 0 mines: blank, 0 or 1."""
    if node.items is not None:
        return all(item.items is None and is_filler(item) for item in node.items)
    return is_blank(node) or value(node) in (0, 1)


def is_list(node: Node) -> bool:
    """Brackets around items that have no keys."""
    return node.items is not None and not any(item.key for item in node.items)


def is_flat_list(node: Node) -> bool:
    return is_list(node) and all(item.items is None for item in node.items or ())


def keyed_items(group: Node) -> tuple[list[Node], str]:
    """Its items, and where their keys came from if they had none."""
    items = group.items or []
    if not is_list(group):
        return _from_siblings(items), ""
    if is_flat_list(group):
        return items, ""
    rows = [item.items or [] for item in items if is_list(item)]
    if len(rows) == len(items) and all(rows) and (keyed := _from_values(items, rows)):
        return keyed, ""
    if not all(_is_ladder(item) or is_filler(item) for item in items):
        return items, ""
    return _from_places(items)


def _from_siblings(items: list[Node]) -> list[Node]:
    """Lists that run side by side: `{mines: [1, 3], multipliers: [[…], […]]}`."""
    counts = {
        axis: [f"{cell.text} {axis}" for cell in item.items]
        for item in items
        if item.items and item.key and (axis := words.field_axis(item.key[0]))
        if all(cell.text.isdigit() for cell in item.items)
    }
    for item in items if counts else ():
        if not item.key or not is_list(item) or words.field_axis(item.key[0]):
            continue
        rows = item.items or []
        runs = (
            [rows] if is_flat_list(item) else [row.items or [] for row in rows if is_flat_list(row)]
        )
        if len(rows) == len(counts.get("mines", ())):
            _add_keys(rows, counts["mines"])
        for run in runs:
            if len(run) <= len(counts.get("picks", ())):
                _add_keys(run, counts["picks"])
    # A ladder of one rung may have lost its brackets.
    counted = [item for item in items if len(item.key) == 1 and item.key[0].isdigit()]
    if any(map(is_flat_list, counted)):
        for item in counted:
            item.items = [Node(item.line, item.text)] if item.items is None else item.items
    return items


def _add_keys(nodes: list[Node], names: list[str]) -> None:
    for node, name in zip(nodes, names, strict=False):
        node.key += (name,)


def _from_values(items: list[Node], rows: list[list[Node]]) -> list[Node]:
    """Rows under a header row, or rows that begin with their counts. Otherwise nothing."""
    header = [cell.text for cell in rows[0]]
    if len(rows) > 1 and words.axes(header[0]) and len(header) > 1:
        for row in rows[1:]:
            for name, cell in zip(header, row, strict=False):
                cell.key = (name,)
        return items[1:]
    for size in (2, 1):  # [mines, picks, multiplier], or [count, …]
        keys = [tuple(cell.text for cell in row[:size]) for row in rows]
        are_counts = all("." not in t and words.count(t) is not None for key in keys for t in key)
        fits = all(len(row) == 3 if size == 2 else len(row) > 1 for row in rows)
        are_fillers = (
            all(is_filler(row[0]) for row in rows) and size == 1 and is_flat_list(items[0])
        )
        if are_counts and fits and len(set(keys)) * 2 > len(keys) and not are_fillers:
            are_pairs = all(len(row) == size + 1 for row in rows)
            keyed = [r[size] if are_pairs else Node(r[0].line, items=r[size:]) for r in rows]
            for node, key in zip(keyed, keys, strict=True):
                node.key = key
            return keyed
    return []


def _is_ladder(node: Node) -> bool:
    items = node.items or []
    if is_flat_list(node):
        return any(value(item) is not None for item in items)
    return bool(items) and all(i.key and words.count(i.key[0]) is not None for i in items)


def _from_places(items: list[Node]) -> tuple[list[Node], str]:
    """Rows count up from 1 mine, or from 0 after a placeholder, unless comments say."""
    labels = [words.mentioned(item.comment) for item in items]
    ladders = [label for item, label in zip(items, labels, strict=True) if not is_filler(item)]
    is_by_picks = all(label and label.axis == "picks" for label in ladders)
    is_by_picks = is_by_picks and [label.number for label in ladders[:2] if label] == [1, 2]
    axis = "picks" if is_by_picks else "mines"
    if len(items) == 1 and not any(labels):
        return items, ""
    count = -1 if is_filler(items[0]) else 0
    for item, label in zip(items, labels, strict=True):
        count = label.number if label and label.axis == axis else count + 1
        item.key = (f"{count} {axis}",)
    return items, BY_COMMENT if any(label and label.axis == axis for label in labels) else BY_PLACE
