"""Parses figures that have neither a header nor brackets, as if they were a literal."""

import re

from games.mines.lab.reader import numerals, words
from games.mines.lab.reader.literals import Node

LONGEST = 200_000  # characters


def parse(text: str) -> Node:
    """One run of multipliers, or runs that each follow a count: "3 mines: 1.13, 1.29"."""
    runs: dict[str, list[Node]] = {}
    label = ""
    for line, whole in enumerate(text.split("\n") if len(text) <= LONGEST else (), start=1):
        before, _, after = whole.strip(" \t-*#").rpartition(":")
        figures = re.findall(r"[^\s,;|]+", after)
        if not before and words.mentioned(after) and not re.search(r"\d\.\d", after):
            before, figures = after, []
        elif not before and figures and figures[0].isdigit() and (label or not runs):
            before = figures.pop(0)
        is_label = words.count(before) is not None or words.mentioned(before)
        if not all(map(numerals.is_numeral, figures)) or (before and not is_label):
            if runs and re.search(r"\d\.\d", whole):
                return Node(0)  # skipping the line would shift every figure after it
            continue
        label = before or label
        if label in runs and (before or len(figures) > 1):  # a second table, or a row with no count
            return Node(0)
        if figures:
            runs.setdefault(label, []).extend(Node(line, figure) for figure in figures)

    if len(runs) == 1 and label.isdigit():
        return Node(0)  # it could be the mines, or the first figure
    is_ladder = all(len(run) == 1 and not words.mines_in(label) for label, run in runs.items())
    items = [
        Node(run[0].line, run[0].text, None if is_ladder else run, (label,) if label else ())
        for label, run in runs.items()
    ]
    return Node(0, items=[Node(1, items=items)])
