"""Rewrites pasted prize tables and Plinko rows as plain lines, in games and their revisions.

The reader that they were stored for is frozen here, misreadings included, so that each goes on
paying what it paid. Never mend it.
"""

import csv
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import takewhile
from typing import Any, NamedTuple

from django.apps import apps as installed
from django.db import migrations

UNNAMED = "medium"

# What today's readers take as it is.
_FIGURE_TODAY = (
    r"(?![1-9][0-9]{0,2}\.[0-9]{2}0(?![0-9]))(?:[0-9]{1,12}(?:\.[0-9]{1,9})?|\.[0-9]{1,9})"
)
_PRIZE_TODAY = rf"\s*(\?|{_FIGURE_TODAY})[xX×] +(\?|[0-9]{{1,12}})\s*"
_TABLE_TODAY = re.compile(rf"\s*\w[\w -]*:{_PRIZE_TODAY}(,{_PRIZE_TODAY})*")
_SLOT_TODAY = (
    r"(?![1-9][0-9]{0,2}\.[0-9]{2}0(?![0-9]))(?=\.?[0-9])(?:0|[1-9][0-9]*)?(?:\.[0-9]{1,4})?"
)
_ROW_TODAY = re.compile(
    rf"([0-9]+) +([\w-]+): *({_SLOT_TODAY}(?:(?:, +{_SLOT_TODAY})+|(?:,{_SLOT_TODAY})*))"
)


class Unreadable(Exception):
    pass


def rewrite(apps: Any, schema_editor: Any) -> None:
    # A studio's own prize games were read in the same way.
    readers = {"plinko": plinko_lines, "wheel": prize_lines, "scratch": prize_lines} | {
        app.label: prize_lines
        for app in installed.get_app_configs()
        if any(base.__name__ == "PrizeEngine" for base in type(app).__mro__)
    }
    for model in ("Game", "HistoricalGame"):
        rows = apps.get_model("games", model).objects.using(schema_editor.connection.alias)
        stored = rows.filter(engine__in=readers).order_by().values_list("engine", "grids")
        for engine, text in list(stored.distinct()):
            if (plain := rewritten(text, readers[engine])) != text:
                rows.filter(engine=engine, grids=text).update(grids=plain)


def rewritten(text: str, read: Any) -> str:
    try:
        lines = list(read(text))
    except (Unreadable, csv.Error):
        return text
    is_plain = lines == [line for line in text.splitlines() if line.strip()]
    return text if is_plain or not lines else "\n".join(lines)


def prize_lines(text: str) -> Iterator[str]:
    typed = text.splitlines()
    for risk, lines in blocks(text):
        written = ", ".join(f"{times}x {weight}" for times, weight in prizes(lines))
        plain, first = f"{_risk(risk)}: {written}", typed[lines[0].number - 1]
        if not _TABLE_TODAY.fullmatch(plain):
            raise Unreadable
        is_plain = (
            len(lines) == 1 and first.strip().startswith(risk) and _TABLE_TODAY.fullmatch(first)
        )
        yield first if is_plain else plain


def plinko_lines(text: str) -> Iterator[str]:
    for line in filter(str.strip, text.splitlines()):
        rows, risk, slots = _edge(line.strip()) or _published(line.strip())
        today = _ROW_TODAY.fullmatch(line.strip())
        is_plain = today and (int(today[1]), today[2], list(map(Decimal, today[3].split(",")))) == (
            rows,
            risk,
            slots,
        )
        yield line if is_plain else f"{rows} {risk}: {', '.join(map(_trimmed, slots))}"


def _trimmed(number: Decimal) -> str:
    text = f"{number:f}"
    return text.rstrip("0").rstrip(".") if "." in text else text


def _risk(text: str) -> str:
    if not re.fullmatch(r"[^\W\d_][\w-]{0,15}", text.strip().lower()):
        raise Unreadable
    return text.strip()


# Plinko


def _edge(line: str) -> tuple[int, str, list[Decimal]] | None:
    if not (match := re.fullmatch(r"([0-9]+)(?:\s*rows)?[\s,]++([^:]+):(.+)", line, re.IGNORECASE)):
        return None
    words = [word.strip("xX×") for word in re.split(r"[,;\s]+", match[3].strip(",; \t\n"))]
    figure = r"(?=.*[0-9])(0|[1-9][0-9]{0,5})?(\.[0-9]{1,4})?"
    rows = _rows(match[1])
    if len(words) != rows // 2 or not all(re.fullmatch(figure, word) for word in words):
        return None
    return rows, _risk(match[2]), list(map(Decimal, words))


def _published(line: str) -> tuple[int, str, list[Decimal]]:
    if len(line) > 1000:
        raise Unreadable
    head = found[0] if (found := re.match(r"[^:]*:|.*[^\W\d_]{3}", line)) else ""
    label = re.sub(r"(?<![\w-])([0-9]+)-?", r"\1 ", head)
    words = re.findall(r"\w[\w-]*", re.sub(r"(?i)\b(rows?|lines|pins|risk)\b", " ", label))
    counts = [_rows(word) for word in words if word.isdecimal()]
    risk = " ".join(word for word in words if not word.isdecimal()) or UNNAMED
    body = re.sub(r"[xX×\[\]\"]", " ", line[len(head) :])
    for number in (r"(?:[^\s,;|]|(?<=[0-9]),(?=[0-9]))+", r"[^\s,;|]+"):
        cells = re.findall(number, body)
        rows = len(cells) - 1
        if counts in ([], [rows]) and 8 <= rows <= 16:
            return rows, _risk(risk), _slots(cells)
    raise Unreadable


def _rows(text: str) -> int:
    if (rows := read(text, ".")) is None or not 8 <= rows <= 16:
        raise Unreadable
    return int(rows)


def _slots(cells: Sequence[str]) -> list[Decimal]:
    marks = {decimal_mark(cell.rstrip("kK")) for cell in cells} - {""}
    mark = marks.pop() if len(marks) == 1 else ""
    slots = []
    for cell in cells:
        if (value := read(re.sub("[kK]$", "", cell), mark)) is None:
            raise Unreadable
        slots.append(value * (1000 if cell[-1] in "kK" else 1))
    return slots


# Prize tables

_DELIMITERS = "\t|;,"
_FIGURE = r"[xX×]?\s?[-−+]?[.,]?[0-9?]"
_NAME = re.compile(rf"\s*(?!{_FIGURE})([^\W\d_][^:\t;,]*):")
_TIMES = r"(?<=[0-9?])\s?[xX×]"
_LONE_WORD = re.compile(rf"\s*(?!{_FIGURE})([^\W\d_][\w-]*)[\s,;]*$")
_WORD_BEFORE_LIST = re.compile(rf"\s*(?!{_FIGURE})([^\W\d_][\w-]*) (?=[0-9.?]+[xX×].*{_TIMES})")
_TOTAL = re.compile(r"\W*(grand total|totals?|sum|rtp)\b", re.IGNORECASE)
_WEIGHT_HEADINGS = ("weight", "segment|count|ticket|quantity|frequency")
_MULTIPLIER_HEADINGS = ("multi|^pays", "pay|prize|win")


class Line(NamedTuple):
    number: int
    text: str


class Block(NamedTuple):
    """A set-up: the line that names it, and those up to the next name."""

    risk: str
    lines: list[Line]


class Header(NamedTuple):
    delimiter: str = ""
    columns: tuple[int, int] | None = None  # of the multipliers, and of the weights


def blocks(text: str) -> list[Block]:
    found: list[Block] = []
    for number, line in enumerate(text.replace("\ufeff", "").splitlines(), start=1):
        if len(line) > 2000:
            raise Unreadable
        name = _NAME.match(line) or _WORD_BEFORE_LIST.match(line) or _bare_name(line, found)
        if name and not _TOTAL.match(line):
            found.append(Block(name[1], [Line(number, line[name.end() :].lstrip(" "))]))
        elif not _is_blank(line):
            found = found or [Block(UNNAMED, [])]
            found[-1].lines.append(Line(number, line))
    return found


def prizes(lines: Sequence[Line]) -> list[tuple[str, str]]:
    pairs = list(_pairs([line for line in lines if not _is_blank(line.text)]))
    if not pairs:
        raise Unreadable
    mark = _decimal_mark([pair[1] for pair in pairs], [pair[2] for pair in pairs])
    return [(_number(times, mark, "."), _number(weight, mark, ",")) for _, times, weight in pairs]


def _bare_name(text: str, above: Sequence[Block]) -> re.Match[str] | None:
    """A cell over the columns needs no colon, where it cannot be a mere title."""
    word = _LONE_WORD.match(text)
    if above:
        return word if _starts_with_figure(above[-1].lines[-1].text) else None
    return word if word and word[1].lower() in ("low", "medium", "high") else None


def _pairs(lines: Sequence[Line]) -> Iterator[tuple[int, str, str]]:
    """Each prize's line and its two figures. Titles and a header may come first, a total last."""
    first = _first_prize([line.text for line in lines]) if lines else 0
    header = _header(lines[first - 1].text) if first else Header()
    weights = 0
    for number, text in lines[first:]:
        for item in _items(text):
            cells = _cells(item, header.delimiter)
            if header.columns and max(header.columns) < len(cells):
                cells = [cells[column] for column in header.columns]
            if any(map(_TOTAL.match, (item, *cells[:2]))):
                continue
            match [cell for cell in cells if cell]:
                case [times, weight] if re.search(_FIGURE, item):
                    if re.search(f"{_TIMES}$", weight) and not re.search("[xX×]", times):
                        times, weight = weight, times
                    weights += _digits(weight)
                    yield number, times.strip("xX× "), weight
                case [total] if total == cells[-1] and len(cells) > 1 and _digits(total) == weights:
                    pass  # their sum, with no label
                case _:
                    raise Unreadable


def _first_prize(texts: Sequence[str]) -> int:
    words = list(takewhile(lambda text: not _starts_with_figure(text), texts))
    for at, text in reversed(list(enumerate(words[: len(texts) - 1]))):
        if _header(text).columns and not re.search("[0-9]", text):
            return at + 1  # its rows may begin with a name, such as Jackpot
    first = len(words) % len(texts)
    while first and re.search(r"\b[0-9]+\W*$", texts[first - 1]):
        first -= 1  # no header, but a prize such as "Lose 5", which must not be lost
    return first


def _digits(text: str) -> int:
    return int(re.sub("[^0-9]", "", text) or 0)


def _is_blank(text: str) -> bool:
    """Also an empty row of cells, or a rule under a header."""
    return not re.search(r'[^\s,;|":=`-]', text)


def _starts_with_figure(text: str) -> bool:
    return bool(re.match(rf'[\s"|;,]*{_FIGURE}', text))


def _header(text: str) -> Header:
    delimiter = next((each for each in _DELIMITERS if each in text), "")
    headings = _cells(text, delimiter)

    def column(patterns: Sequence[str], taken: int | None = None) -> int | None:
        for pattern in patterns:
            for place, heading in enumerate(headings):
                if place != taken and re.search(pattern, heading, re.IGNORECASE):
                    return place
        return None

    weights = column(_WEIGHT_HEADINGS)
    multipliers = column(_MULTIPLIER_HEADINGS, taken=weights)
    if weights is None or multipliers is None:
        return Header(delimiter)
    return Header(delimiter, (multipliers, weights))


def _items(text: str) -> list[str]:
    """A line's prizes. A row of columns has one."""
    parts = [part for part in re.split(r";|,\s", text.strip().rstrip(",.")) if part.strip()]
    if len(re.findall(_TIMES, text)) < 2:
        is_list = "\t" not in text and all(len(part.split()) == 2 for part in parts)
        return parts if is_list else [text]
    # With no space after the commas, or no commas, a prize ends where the next multiplier starts.
    joint = r"[,\s]+(?=[-−]?[0-9.?]+\s?[xX×])"
    return [
        item
        for part in parts
        for item in (re.split(joint, part) if len(re.findall(_TIMES, part)) > 1 else [part])
    ]


def _cells(text: str, delimiter: str) -> list[str]:
    if not (delimiter and delimiter in text):
        delimiter = next((each for each in _DELIMITERS[:-1] if each in text), "")
    if not delimiter:
        if '"' not in text and len(cells := re.split(rf"{_TIMES}[\s:,=]*|:", text.strip())) > 1:
            return [cell.strip() for cell in cells]
        delimiter = " " if re.search(r"[^,\s]\s+[^,\s]", text) and '",' not in text else ","
        text = " ".join(text.split())
    cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in cells]


def _decimal_mark(multipliers: Sequence[str], weights: Sequence[str]) -> str:
    """The one that the table's figures prove, if they agree."""
    marks = {decimal_mark(each) for each in (*multipliers, *weights)} - {""}
    # A weight is whole, so nobody gives it decimals that end in 0: 150.000 is in thousands.
    grouped = (each for each in weights if is_ambiguous(each) and each.endswith("0"))
    marks = marks or {"," if "." in each else "." for each in grouped}
    return marks.pop() if len(marks) == 1 else ""


def _number(text: str, mark: str, usual: str) -> str:
    if text == "?":
        return text
    digits = text[1:] if text.startswith(("-", "−", "+")) else text
    if not is_ambiguous(digits):
        mark = ""
    elif not mark and usual not in digits:
        raise Unreadable
    if (number := read(digits, mark)) is None or (number and text.startswith(("-", "−"))):
        raise Unreadable
    return _trimmed(number)


# Numbers

_SPACE_IN_THOUSANDS = re.compile(r"(?<=[0-9])[\s'’](?=[0-9]{3}(?![0-9]))")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([.,][0-9]{2,3})*[.,][0-9]{3}")
_PLAIN = re.compile(r"(?=.*[0-9])[0-9]{0,60}\.[0-9]{0,24}")
_AMBIGUOUS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")


def is_ambiguous(text: str) -> bool:
    """Whether its one mark could be for thousands or for decimals, as in 2,277."""
    return bool(_AMBIGUOUS.fullmatch(text))


def decimal_mark(text: str) -> str:
    """The decimal mark that this number proves its writer uses, if it proves one."""
    marks: list[str] = re.findall(r"[.,]", text)
    if not marks or is_ambiguous(text):
        return ""
    if marks.count(marks[-1]) == 1:
        return marks[-1]
    return "," if marks[-1] == "." else "."


def read(text: str, mark: str = "") -> Decimal | None:
    text = _SPACE_IN_THOUSANDS.sub("", text.strip())
    units, _, decimals = text.partition(mark or decimal_mark(text) or ".")
    if _GROUPED.fullmatch(units):
        units = re.sub(r"[.,]", "", units)
    plain = f"{units}.{decimals}"
    return Decimal(plain) if _PLAIN.fullmatch(plain) else None


class Migration(migrations.Migration):
    dependencies = [("games", "0019_no_statistics_on_guests_words")]

    operations = [migrations.RunPython(rewrite, migrations.RunPython.noop)]
