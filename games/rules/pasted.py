"""The lines, cells and figures of pasted set-ups, for engines' `as_lines`."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from games.lib import numbers
from games.rules.errors import BadBoard
from games.rules.offers import Converted

UNNAMED = "medium"  # the risk of a table that is pasted alone
LONGEST_LINE = 2000
BULLET = re.compile(r"^[ \t]*(?:[•◦▪·]|[-*] )[ \t]*", re.MULTILINE)
WORD = re.compile(r"[^\W\d_]{3}")
_FIGURES = re.compile(r"(^|[\t|;,:])[ \"x×]*[0-9?]|[0-9]\S* +[0-9]")  # a cell of them, or a run
# A line that only names a risk: `wild:`, `Wild risk`, `Risk: wild` or `High`.
_RISK = re.compile(r"(?i)([^\W\d_][\w-]*)(?: risk:?| *:)|risk\W+([\w-]+)|(low|medium|high)")


class Line(NamedTuple):
    number: int
    text: str

    def __str__(self) -> str:
        return f"Line {self.number}: “{' '.join(self.text.split()).strip(',;| ')[:100]}”"

    @property
    def is_title(self) -> bool:
        return bool(WORD.search(self.text)) and not _FIGURES.search(self.text)

    def cells(self, separator: str) -> list[str]:
        rows = csv.reader([self.text.strip(" ")], delimiter=separator, skipinitialspace=True)
        return [cell.strip() for cell in next(rows)]

    def figure(self, cell: str, mark: str) -> str:
        """As a plain line has it, given the table's decimal mark."""
        if numbers.is_ambiguous(cell) and not mark:
            raise BadBoard(f"Line {self.number}: {ambiguous(cell)}")
        if (number := numbers.read(cell, mark)) is None:
            raise BadBoard(f"Line {self.number}: “{cell[:20]}” is not a number such as 1.5.")
        return f"{number.normalize():f}"


def lines(text: str) -> Iterator[Line]:
    """Blank rows, and rules such as |---|---|, are skipped."""
    for number, line in enumerate(BULLET.sub("", text.replace("\ufeff", "")).splitlines(), start=1):
        if len(line) > LONGEST_LINE:
            raise BadBoard(f"Line {number}: A line can have up to {LONGEST_LINE:,} characters.")
        if re.search(r'[^\s,;|":=`-]', line):
            yield Line(number, line)


def blocks(found: Iterable[Line], is_plain: Callable[[Line], bool]) -> list[tuple[str, list[Line]]]:
    """Each risk, and the rows under it. A plain line stands alone, under no risk."""
    groups: list[tuple[str, list[Line]]] = [("", [])]
    for line in found:
        if is_plain(line):
            groups += [("", [line]), ("", [])]
        elif name := _RISK.fullmatch(line.text.strip('\t ,;|"')):
            groups.append(((name[1] or name[2] or name[3]).lower(), []))
        elif first := re.fullmatch(r" *([^\W\d_][\w-]*): (\S.*[\t;].*)", line.text):
            groups.append((first[1].lower(), [line._replace(text=first[2])]))  # pasted after it
        else:
            groups[-1][1].append(line)
    return [(risk, rows) for risk, rows in groups if risk or rows]


def converted(text: str, plain: list[str], left_out: list[str]) -> Converted:
    """Plain lines stay as typed. Among them, stray words are a mistake and no title."""
    if set(plain) <= set(text.splitlines()):
        return Converted(text, [])
    return Converted("\n".join(plain), left_out)


def decimal_mark(figures: Iterable[str]) -> str:
    """The one that a table's figures prove, if they agree."""
    marks = set(map(numbers.decimal_mark, figures)) - {""}
    return marks.pop() if len(marks) == 1 else ""


def ambiguous(figure: str) -> str:
    whole, decimal = re.sub("[.,]", "", figure), figure.replace(",", ".")
    return f"{figure} could have a mark for thousands or for decimals. Write {whole} or {decimal}0."


def check_multiplier(figure: str) -> None:
    """In a plain line a point is for decimals, but 1.000 is how many people write a thousand."""
    if numbers.is_ambiguous(figure) and figure.endswith("0"):
        raise BadBoard(ambiguous(figure))
