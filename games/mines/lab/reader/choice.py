"""Finds every table in a text, and chooses the one that holds the multipliers, or asks."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from games.lib import figures
from games.mines.lab.reader import bare, constants, context, keys, literals, numerals, sheets, words
from games.mines.lab.reader.found import CODE, BadTable, Question, RawCell, Table, Unread, listed

SAMPLE = 50  # cells
LONGEST_NAME = 60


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
        rest = f" Not checked: {listed(self.passed_over, repr)}." if self.passed_over else ""
        return f"Read as {self.form}.{source}{rest}"

    @property
    def warning(self) -> str:
        if not self.unread:
            return ""
        places = [f"{figure.text[:LONGEST_NAME]} on line {figure.line}" for figure in self.unread]
        count = figures.counted(len(places), "other figure")
        return f"Passed over {count}: {listed(places)}."


def read(text: str, mines: int | None = None, column: str = "", grid: str = "") -> Reading:
    """A `grid` that is given outranks one that only a title names."""
    text = re.sub(r"\r\n?", "\n", re.sub("[\ufeff\0]", "", text))
    tables = _labelled(_find(text, column))
    table = _choose(_called(column, tables) if column else tables)
    form, cells = table.form, table.cells
    if not table.has_mines:
        if mines is None:
            raise Question("This is one ladder. How many mines is it for?", "mines")
        form += f", for the {figures.counted(mines, 'mine')} given"
        cells = [cell._replace(mines=cell.mines or mines) for cell in cells]
    elif mines is not None and any(cell.mines != mines for cell in cells):
        raise BadTable("This table says its own mines. Give the mines only for a single ladder.")
    if not grid:
        cells = context.with_grids_from_titles(text, cells)
    others = [other for other in tables if other is not table]
    passed_over = [other.label for other in others if _could_pay(other)]
    label = table.label if table.name else ""
    return Reading(form, label, cells, passed_over, _unread(text, table, others))


def _unread(text: str, table: Table, others: list[Table]) -> list[Unread]:
    """Figures in records that lack the table's key, then those that are in no table at all."""
    rungs = {cell.rung for cell in table.cells}
    strays = [
        Unread(cell.line, cell.multiplier)
        for cell in table.fields
        if cell.rung not in rungs and numerals.could_be_a_win(cell.multiplier)
    ]
    known = set(table.fields)
    for other in others:
        if _could_pay(other) or (other.constant, other.line) == (table.constant, table.line):
            known.update(other.cells)
    return strays + context.unread_figures(text, table.cells, known.difference(table.cells))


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


def _labelled(tables: list[Table]) -> list[Table]:
    """Label each by its name, adding its line and then its number if that is not unique."""
    uses = Counter(table.name[:LONGEST_NAME].casefold() for table in tables)
    found: dict[str, Table] = {}
    for number, table in enumerate(tables, start=1):
        label = table.name[:LONGEST_NAME]
        if not label or uses[label.casefold()] > 1:
            label = f"{label or 'table'} at line {table.cells[0].line}"
        found[f"{label} #{number}" if label in found else label] = table
    return [table._replace(label=label) for label, table in found.items()]


def _called(column: str, tables: list[Table]) -> list[Table]:
    wanted = " ".join(column.split()).casefold()
    exact = [t for t in tables if t.label.casefold() == wanted]
    partial = [
        t for t in tables if wanted in (t.column.casefold(), *t.constant.casefold().split("."))
    ]
    if not (exact or partial):
        raise _question(f"Nothing here is called {column[:LONGEST_NAME]!r}.", tables)
    return exact or partial


def _choose(tables: list[Table]) -> Table:
    columns = defaultdict(list)
    for table in tables:
        columns[table.is_code, table.constant, table.line].append(table)
    tables = [table for group in columns.values() for table in _paying_columns(group)]

    tables = _prefer(tables, lambda t: not words.is_another_games(t.label))
    tables = _prefer(tables, lambda t: t.has_mines)
    if tables[0].has_mines:  # a document's own table comes before the code that it quotes
        tables = _prefer(tables, lambda t: not t.is_code)
    if all(t.is_code and not words.is_fair(t.label) for t in tables):
        tables = _prefer(
            tables, lambda t: words.is_multiplier(t.label) or words.names("mines", t.label)
        )
    if len(tables) > 1:
        line = min(t.line or t.cells[0].line for t in tables)
        raise _question(
            f"Line {line}: more than one column or constant could be the multipliers.", tables
        )
    return tables[0]


def _paying_columns(columns: list[Table]) -> list[Table]:
    """Of one table's columns, those that may hold what is paid."""
    rivals = list(filter(_could_pay, columns))
    if paid := [t for t in rivals if words.is_paid(t.column)]:
        return paid
    if fair := [t for t in columns if words.is_fair(t.column)]:
        rivals = [t for t in rivals if _is_under(t, fair[0])]
        columns = [t for t in rivals if not words.is_fair(t.column)]
        rivals = rivals or fair
    return words.best_named("multiplier", columns, lambda t: t.column) or rivals or columns


def _is_under(table: Table, fair: Table) -> bool:
    """Whether its figures could be the fair ones less an edge."""
    limits = {(c.mines, c.picks): numerals.roughly(c.multiplier) for c in fair.cells[:SAMPLE]}
    shares = [
        (numerals.roughly(cell.multiplier) or 0) / limit
        for cell in table.cells[:SAMPLE]
        if (limit := limits.get((cell.mines, cell.picks)))
    ]
    return sum(0.5 <= share <= 1.01 for share in shares) * 2 >= len(shares)


def _prefer(tables: list[Table], test: Callable[[Table], bool]) -> list[Table]:
    return list(filter(test, tables)) or tables


def _could_pay(table: Table) -> bool:
    """Whether it could hold multipliers: not chances, remarks, or one repeated figure."""
    sample = table.cells[:SAMPLE]
    values = [value for cell in sample if (value := numerals.roughly(cell.multiplier))]
    varies = len(sample) == 1 or max(values, default=0) > min(values, default=0) * 1.02
    return varies and sum(value >= 1 for value in values) * 2 > len(sample)


def _question(reason: str, tables: list[Table]) -> Question:
    return Question(f"{reason} Which is it: {listed([t.label for t in tables], repr)}?", "column")
