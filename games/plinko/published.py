"""Turns rows as people publish them, such as `Low (8 rows): 5.6x 2.1x …`, into plain lines."""

import re

from games.plinko import rules
from games.rules import pasted
from games.rules.errors import BadBoard
from games.rules.offers import Converted
from games.rules.pasted import Line

_LABEL = re.compile(r'[^:]*:|.*[^\W\d_]{3}[)"]?|')  # up to a colon, or else to the last word
_FILLER = re.compile(r"(?i)(?<![^\W\d])(rows?|lines|pins|risk)\b")


def as_lines(text: str) -> Converted:
    lines, left_out = [], []
    for risk, rows in pasted.blocks(pasted.lines(text), _is_plain):
        if not rows:
            raise BadBoard(f"The risk “{risk}” has no multipliers under it.")
        for row in rows:
            if row.is_title:
                left_out.append(str(row))
            else:
                lines.append(row.text if _is_plain(row) else _plain(row, risk or pasted.UNNAMED))
    return pasted.converted(text, lines, left_out)


def _is_plain(line: Line) -> bool:
    match = rules.LINE.fullmatch(line.text.strip())
    # `8 rows: …` with every slot has no risk.
    return bool(match and not (_FILLER.fullmatch(match[2]) and match[3].count(",") >= 8))


def _plain(line: Line, risk: str) -> str:
    label = next(_LABEL.finditer(line.text))[0]
    words = re.findall(r"[0-9]+|[^\W\d][\w-]*", _FILLER.sub(" ", label))
    risk = " ".join(word for word in words if not word.isdecimal()).lower() or risk
    stated = [word for word in words if word.isdecimal()]
    slots = _slots(line._replace(text=line.text[len(label) :]))
    counts = ([str(n + first) for n in range(len(slots))] for first in (0, 1))
    if len(stated) > 2 or (len(slots) > 4 and slots in counts):
        raise BadBoard(f"{line} numbers the slots. Delete it, and paste only the multipliers.")
    is_whole = slots == slots[::-1] and len(slots) > rules.FEWEST_ROWS
    if len(stated) > 1 or not slots or not (stated or is_whole):
        raise BadBoard(
            f"{line} is not a row of slots that is the same from both ends. "
            f"Put the number of rows and the risk before a colon, as in {rules.EXAMPLE}."
        )
    return f"{stated[0] if stated else len(slots) - 1} {risk}: {', '.join(slots)}"


def _slots(line: Line) -> list[str]:
    text = re.sub(r"(?<![0-9.])(?<![0-9],)([0-9]+)[kK]", r"\g<1>000", line.text)  # not 1.5K
    text = re.sub(r"(?<=[0-9]) ?[xX×](?![0-9.])|[xX×](?=[0-9.])|[\[\]]", "", text)
    text = text.strip("\t ,;|")
    separator = next((each for each in "\t|; " if each in text), ",")
    row = line._replace(text=text.replace(", ", " ") if separator == " " else text)
    cells = "\t".join(row.cells(separator)).strip().split("\t") if text else []
    mark = pasted.decimal_mark(cells)
    return [line.figure(cell, mark) for cell in cells]
