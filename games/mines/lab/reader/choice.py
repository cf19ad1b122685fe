"""Finds every table in a text, and chooses the one that holds the multipliers, or asks."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from games.lib import figures
from games.mines.lab.reader import bare, constants, context, keys, literals, numerals, sheets, words
from games.mines.lab.reader.found import BadTable, Question, RawCell, Table, Unread

MOST_NAMED = 12
SAMPLE = 50  # cells
LONGEST_NAME = 60
CODE = "a literal in code"


class Reading(NamedTuple):
    form: str
    column: str
    cells: list[RawCell]
    passed_over: list[str]  # other columns or constants that could be the multipliers
    unread: Sequence[Unread] = ()

    @property
    def has_unlabelled_rows(self) -> bool:
        return keys.BY_PLACE in self.form

    def __str__(self) -> str:
        source = f" The multipliers are from {self.column!r}." if self.column else ""
        rest = f" Not checked: {_listed(self.passed_over)}." if self.passed_over else ""
        return f"Read as {self.form}.{source}{rest}"

    @property
    def warning(self) -> str:
        if not self.unread:
            return ""
        places = [f"{figure.text[:LONGEST_NAME]} on line {figure.line}" for figure in self.unread]
        count = figures.counted(len(places), "other figure")
        return f"Passed over {count}: {_listed(places, show=str)}."


def read(text: str, mines: int | None = None, column: str = "", grid: str = "") -> Reading:
    """A `grid` that is given outranks one that only a title names."""
    text = re.sub(r"\r\n?", "\n", re.sub("[\ufeff\0]", "", text))
    tables = _labelled(_find(text, column))
    label = _asked_for(tables, column) if column else _choose(tables)
    table = tables.pop(label)
    form, cells = table.form, table.cells
    if not table.has_mines:
        if mines is None:
            raise Question("This is one ladder. How many mines is it for?", "mines")
        form += f", for the {figures.counted(mines, 'mine')} given"
        cells = [cell._replace(mines=cell.mines or mines) for cell in cells]
    elif mines is not None and any(cell.mines != mines for cell in cells):
        raise BadTable("This table says its own mines. Give the mines only for a single ladder.")
    others = [name for name, other in tables.items() if _could_pay(other)]
    if not grid:
        cells = context.with_grids_from_titles(text, cells)
    named = set(others)
    unread = _unread(text, table, [t for x, t in tables.items() if x in named or _same(t, table)])
    return Reading(form, label if table.name or table.column else "", cells, others, unread)


def _same(one: Table, other: Table) -> bool:
    """Whether they are columns of one table."""
    return (one.name, one.place) == (other.name, other.place)


def _unread(text: str, table: Table, others: list[Table]) -> list[Unread]:
    """Figures in records that lack the table's key, then those that are in no table at all."""
    rungs = {cell.rung for cell in table.cells}
    strays = [
        Unread(cell.line, cell.multiplier)
        for cell in table.fields
        if cell.rung not in rungs and numerals.could_be_a_win(cell.multiplier)
    ]
    known = {*table.fields, *(cell for other in others for cell in other.cells)}
    return strays + context.unread_figures(text, table.cells, known - set(table.cells))


def _find(text: str, column: str) -> list[Table]:
    """Search it as code and as rows. An error in one counts only if the other finds nothing."""
    try:
        in_code = _in_code(text)
    except BadTable:
        with suppress(BadTable):
            if in_rows := sheets.tables(text, column):
                return in_rows
        raise
    if in_code:
        with suppress(BadTable):
            return sheets.tables(text, column, headed=True) + in_code
        return in_code
    if found := sheets.tables(text, column) or constants.tables(bare.parse(text), "plain figures"):
        return found
    raise BadTable(
        "No table was found. Give rows of mines, picks and multiplier, a matrix under a row of "
        "counts, or a list or map of multipliers from code."
    )


def _in_code(text: str) -> list[Table]:
    if not re.search(r"[\[{(]", text):
        return []
    has_fences = "```" in text or "~~~" in text
    in_fences = constants.tables(literals.parse(literals.fenced(text)), CODE) if has_fences else []
    return in_fences or constants.tables(literals.parse(text), CODE)


def _labelled(tables: list[Table]) -> dict[str, Table]:
    labels = [table.label[:LONGEST_NAME] for table in tables]
    uses = Counter(label.casefold() for label in labels)
    found: dict[str, Table] = {}
    for number, (label, table) in enumerate(zip(labels, tables, strict=True), start=1):
        if uses[label.casefold()] > 1 or not (table.name or table.column):
            label = f"{label if table.name or table.column else 'table'} at line "
            label += str(table.cells[0].line)
        found[f"{label} #{number}" if label in found else label] = table
    return found


def _asked_for(tables: dict[str, Table], column: str) -> str:
    wanted = " ".join(column.split()).casefold()
    exact = [label for label in tables if label.casefold() == wanted]
    partial = [
        label
        for label, table in tables.items()
        if wanted in (table.column.casefold(), *table.name.casefold().split("."))
    ]
    if exact or partial:
        return _choose({label: tables[label] for label in exact or partial})
    raise _question(f"Nothing here is called {column[:LONGEST_NAME]!r}.", list(tables))


def _choose(tables: dict[str, Table]) -> str:
    columns: dict[tuple[bool, str, int], list[str]] = defaultdict(list)
    for label, table in tables.items():
        columns[table.form.startswith(CODE), table.name, table.place].append(label)
    labels = [label for group in columns.values() for label in _paying_columns(group, tables)]

    labels = _prefer(labels, lambda label: not words.is_another_games(label))
    labels = _prefer(labels, lambda label: tables[label].has_mines)
    if tables[labels[0]].has_mines:
        # A document's own table comes before the code that it quotes.
        labels = _prefer(labels, lambda label: not tables[label].form.startswith(CODE))
    if all(tables[label].form.startswith(CODE) and not words.is_fair(label) for label in labels):
        labels = _prefer(labels, lambda x: words.is_multiplier(x) or words.names("mines", x))
    if len(labels) > 1:
        line = min(tables[label].place or tables[label].cells[0].line for label in labels)
        raise _question(
            f"Line {line}: more than one column or constant could be the multipliers.", labels
        )
    return labels[0]


def _paying_columns(labels: list[str], tables: dict[str, Table]) -> list[str]:
    """Of one table's columns, those that may hold what is paid."""
    name = {label: tables[label].column for label in labels}
    rivals = [label for label in labels if _could_pay(tables[label])]
    if paid := [label for label in rivals if words.is_paid(name[label])]:
        return paid
    if fair := [label for label in labels if words.is_fair(name[label])]:
        rivals = [label for label in rivals if _is_under(tables[label], tables[fair[0]])]
        labels = [label for label in rivals if not words.is_fair(name[label])]
        rivals = rivals or fair
    ranks = {label: words.rank("multiplier", name[label]) for label in labels}
    surest = min((rank for rank in ranks.values() if rank is not None), default=None)
    return (rivals or labels) if surest is None else [x for x in labels if ranks[x] == surest]


def _is_under(table: Table, fair: Table) -> bool:
    """Whether its figures could be the fair ones less an edge."""
    limits = {cell[1:3]: numerals.roughly(cell.multiplier) for cell in fair.cells[:SAMPLE]}
    shares = [
        (numerals.roughly(cell.multiplier) or 0) / limit
        for cell in table.cells[:SAMPLE]
        if (limit := limits.get(cell[1:3]))
    ]
    return sum(0.5 <= share <= 1.01 for share in shares) * 2 >= len(shares)


def _prefer(labels: list[str], test: Callable[[str], bool]) -> list[str]:
    return list(filter(test, labels)) or labels


def _could_pay(table: Table) -> bool:
    """Whether it could hold multipliers: not chances, remarks, or one repeated figure."""
    sample = table.cells[:SAMPLE]
    values = [value for cell in sample if (value := numerals.roughly(cell.multiplier))]
    varies = len(sample) == 1 or max(values, default=0) > min(values, default=0) * 1.02
    return varies and sum(value >= 1 for value in values) * 2 > len(sample)


def _question(reason: str, labels: list[str]) -> Question:
    return Question(f"{reason} Which is it: {_listed(labels)}?", "column")


def _listed(labels: list[str], show: Callable[[str], str] = repr) -> str:
    more = f" and {len(labels) - MOST_NAMED:,} more" if len(labels) > MOST_NAMED else ""
    return ", ".join(map(show, labels[:MOST_NAMED])) + more
