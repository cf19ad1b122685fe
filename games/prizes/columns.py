"""Turns pasted columns into plain lines. What could be read in two ways is refused."""

import re
from itertools import pairwise, takewhile

from games.lib import numbers
from games.rules import pasted
from games.rules.errors import BadBoard
from games.rules.offers import Converted
from games.rules.pasted import Line

_SEPARATORS = "\t|;, "
_NUMBER = r"(?:\?|[.,]?[0-9]+(?:[.,'’ \u00a0\u202f][0-9]+)*)"
_FIGURE = re.compile(rf"(?i)(?:[x×] ?)?{_NUMBER}(?: ?[x×])?")
_ITEM = r"\s*[-0-9.?]+[xX×] +[-\w?]+\s*"  # mistakes and all, which `read_offer` names
_PLAIN = re.compile(rf"\s*\w[\w -]*:{_ITEM}(,{_ITEM})*")
_TOTAL = re.compile(r"(?i)\W*+(grand total|total( weight|s)?|sum|rtp)(?![ -]*[a-z])")
# `high:`, alone or before the first row; or else a line such as `High risk` or `High`.
_NAME = re.compile(
    r'(?i)[\s,;|"]*+([^\W\d_][\w-]*+)(?: risk)? *:(?=[\s,;|"]*$| *[0-9.?]|.*\t\w)'
    r'|[\s,;|"]*+(?:risk\W+)?([^\W\d_][\w-]*+(?= risk)|low|medium|high)(?: risk)?[\s,;|"]*$'
)
_MULTIPLIERS = ("multipliers?|multi?", "pays|payouts?", "prizes?|wins?")  # the plainest first
_WEIGHTS = ("weights?", "count|quantity|qty|frequency|(number of )?(segments|tickets)")
_WANTED = "Paste two columns, headed Multiplier and Weight, with a row for each prize."


def as_lines(text: str) -> Converted:
    lines: list[str] = []
    left_out: list[str] = []
    for (risk, rows), (next_risk, _) in pairwise([*_blocks(text), ("", [])]):
        if not risk and all(_PLAIN.fullmatch(row.text) or _is_note(row, "\t") for row in rows):
            left_out += [str(row) for row in rows if next_risk]  # titles
            lines += [row.text for row in rows if not next_risk]
        elif lines and not risk:
            raise BadBoard(f"{rows[0]} needs a risk, such as high:, on a line above it.")
        else:
            prizes = f" {_prizes(rows, left_out)}" if rows else ""
            lines.append(f"{risk.lower() or pasted.UNNAMED}:{prizes}")
    return pasted.converted(text, lines, left_out)


def _blocks(text: str) -> list[tuple[str, list[Line]]]:
    """Each risk, and the rows under it. A plain line stands alone and whole."""
    blocks: list[tuple[str, list[Line]]] = [("", [])]
    for line in pasted.lines(text):
        if _PLAIN.fullmatch(line.text):
            blocks += [("", [line]), ("", [])]
            continue
        rest = pasted.BULLET.sub("", line.text)
        if not _TOTAL.match(rest) and (name := _NAME.match(rest)):
            blocks.append((name[1] or name[2], []))
            rest = rest[name.end() :].lstrip(" ")
        is_list = re.match(rf" *{_NUMBER} ?[xX×]:? +[-0-9?]", rest)  # each item makes a row
        rows = re.split(r";|,\s|,$", re.sub(r"(?<=[xX×]):? +", "\t", rest)) if is_list else [rest]
        blocks[-1][1].extend(Line(line.number, row) for row in rows if row.strip('\t ,;|"'))
    return blocks


def _prizes(rows: list[Line], left_out: list[str]) -> str:
    """From titles, headings, a row for each prize, and then totals and notes."""
    separator, start, headings, columns = _layout(rows)
    left_out += map(str, rows[: start - any(headings)])
    body, foot = rows[start:], list[Line]()
    table = [row.cells(separator) for row in body]
    pairs = [[cells[at] if at < len(cells) else "" for at in columns] for cells in table]
    while len(body) > 1 and (_TOTAL.match(body[-1].text) or _is_note(body[-1], separator)):
        if all(map(_FIGURE.fullmatch, pairs[-1])):
            break  # a prize may be named Total 777
        foot.append(body.pop())
        del table[-1], pairs[-1]
    weights = [int(re.sub("[^0-9]", "", weight) or 0) for _, weight in pairs]
    is_sum = len(pairs) > 1 and weights[-1] == sum(weights[:-1]) > 0
    is_labelled = _TOTAL.match(body[-1].text) or _TOTAL.match(pairs[-1][0])
    if is_sum and (is_labelled or not pairs[-1][0]):
        foot.append(body.pop())
        del table[-1], pairs[-1]
    elif is_labelled or (is_sum and len(pairs) > 2 and pairs[-1][0].strip("0.,?xX× ")):
        raise BadBoard(f"{body[-1]} may be a total. If so, delete it. If not, move it up.")
    is_counted = len(pairs) > 2 and all(str(n) == row[0] for n, row in enumerate(table, start=1))
    if is_counted and 0 in columns and headings[0].lower() in ("", "segments", "tickets", "prize"):
        raise BadBoard(f"Line {body[0].number}: The first column numbers the rows. {_WANTED}")
    if {"risk", "level", "mode", "difficulty"} & set(map(str.lower, headings)):
        raise BadBoard(f"{rows[start - 1]} may hold several tables. Paste each under its risk.")

    unused: set[int] = set()
    for row, cells, (times, weight) in zip(body, table, pairs, strict=True):
        unused |= (others := {at for at, cell in enumerate(cells) if cell} - set(columns))
        if (
            not (_FIGURE.fullmatch(times) and re.fullmatch(_NUMBER, weight))
            or (others and (max(others) >= len(headings) or not any(headings)))
            or (separator in ", " and (len(cells) < len(headings) or " " in times + weight))
        ):
            raise BadBoard(f"{row} is not a multiplier and a whole weight. {_WANTED}")
    left_out += [f"The column “{headings[at] or at + 1}”" for at in sorted(unused)]
    left_out += map(str, reversed(foot))
    return _written(body, [(times.strip("xX× "), weight) for times, weight in pairs])


def _layout(rows: list[Line]) -> tuple[str, int, list[str], list[int]]:
    """The separator, the first prize's row, the headings, and the two columns to read."""
    for separator in _SEPARATORS:
        for start, row in enumerate(_above(rows, separator), start=1):
            if (columns := _named(row.cells(separator))) and separator in rows[start].text:
                return separator, start, row.cells(separator), columns
    texts = [row.text for row in rows if not row.is_worded] or [rows[-1].text]
    separator = next((s for s in "\t|;," if 2 * sum(s in text for text in texts) > len(texts)), " ")
    for row in reversed(titles := _above(rows, separator)):
        if len(names := [f"“{each}”" for each in row.cells(separator) if each]) > 1:
            raise BadBoard(
                f"Line {row.number}: The columns {', '.join(names)} do not plainly name one "
                f"multiplier and one weight. {_WANTED}"
            )
    cells = rows[len(titles)].cells(separator)
    first = next((at for at, cell in enumerate(cells) if cell), 0)
    return separator, len(titles), [""] * (first + 2), [first, first + 1]


def _above(rows: list[Line], separator: str) -> list[Line]:
    """The titles and headings. The last row is never one."""
    return list(takewhile(lambda row: row.is_worded and _figures(row, separator) < 2, rows[:-1]))


def _named(headings: list[str]) -> list[int]:
    names = [re.sub(r"\([x×]\)|[*:]", "", each.lower()).strip() for each in headings]
    columns = []
    for patterns in (_MULTIPLIERS, _WEIGHTS):
        found = ([at for at, name in enumerate(names) if re.fullmatch(p, name)] for p in patterns)
        columns.append(next(filter(None, found), []))
    return [*columns[0], *columns[1]] if list(map(len, columns)) == [1, 1] else []


def _figures(row: Line, separator: str) -> int:
    return sum(bool(_FIGURE.fullmatch(cell)) for cell in row.cells(separator))


def _is_note(row: Line, separator: str) -> bool:
    is_prize = re.search(r"[0-9?][xX×]", row.text) or any(_figures(row, s) > 1 for s in _SEPARATORS)
    return row.is_worded and not (is_prize or _figures(row, separator))


def _written(rows: list[Line], pairs: list[tuple[str, str]]) -> str:
    weights = [weight for _, weight in pairs]
    mark = pasted.decimal_mark(figure for pair in pairs for figure in pair)
    # Beside a bare 50, a weight of 150.000 has not been given three decimals.
    grouped = {each[-4] for each in weights if numbers.is_ambiguous(each) and each[-1] == "0"}
    if not mark and len(grouped) == 1 and any(map(str.isdecimal, weights)):
        mark = "," if "." in grouped else "."
    items = []
    for row, pair in zip(rows, pairs, strict=True):
        times, weight = (each if each == "?" else row.figure(each, mark) for each in pair)
        if "." in weight:
            raise BadBoard(f"{row} has the weight {pair[1]}, which is not a whole number.")
        items.append(f"{times}x {weight}")
    return ", ".join(items)
