"""Turns rows as people publish them, such as `Low (8 rows): 5.6x 2.1x …`, into plain lines."""

import re
from decimal import Decimal

from games.plinko import rules
from games.rules import pasted
from games.rules.errors import BadBoard
from games.rules.offers import Converted
from games.rules.pasted import Line

# The rows and the risk: up to a colon, or else to the last word; or on the line above.
_HEAD = re.compile(r'[^:]*:|.*[^\W\d_]{3}[)"]?|')
_LONE_HEAD = re.compile(
    r"(?i)\W*([0-9]++\W*+(rows\W*+)?)?(low|medium|high|\w+(?= risk|:))( risk)?\W*"
)
_FILLER = re.compile(r"(?i)(?<![^\W\d])(rows?|lines|pins|risk)\b")


def as_lines(text: str) -> Converted:
    lines, notes, above = [], [], ""
    for line in pasted.lines(text):
        plain = rules.LINE.fullmatch(line.text.strip())
        if plain and not (_FILLER.fullmatch(plain[2]) and plain[3].count(",") >= rules.FEWEST_ROWS):
            lines += [above, line.text]
        elif not above and _LONE_HEAD.fullmatch(line.text):
            above = line.text
            continue
        elif (
            re.match(r"\W*[^\W\d]{3}", line.text) and len(re.findall(r"\d[\d.:/-]*", line.text)) < 3
        ):
            notes.append(str(line))
            continue
        else:
            lines.append(_plain(above, line))
        above = ""
    lines = list(filter(None, [*lines, above]))
    if notes and set(lines) <= set(text.splitlines()):
        return Converted(text, [])  # among plain lines, stray words are a mistake and no title
    return pasted.converted(text, lines, notes)


def _plain(above: str, line: Line) -> str:
    head = next(_HEAD.finditer(line.text))[0]
    words = re.findall(r"[0-9]+|[^\W\d][\w-]*", _FILLER.sub(" ", f"{above} {head}"))
    risk = " ".join(word for word in words if not word.isdecimal()).lower() or pasted.UNNAMED
    stated = [word for word in words if word.isdecimal()]
    slots = _slots(line._replace(text=line.text[len(head) :]))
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
    text = re.sub(r"(?<=[0-9kK]) ?[xX×](?![0-9.])|[xX×](?=[0-9.])|[\[\]]", "", line.text)
    text = text.strip("\t ,;|")
    separator = next((each for each in "\t|; " if each in text), ",")
    row = line._replace(text=text.replace(", ", " ") if separator == " " else text)
    cells = "\t".join(row.cells(separator)).strip().split("\t") if text else []
    mark = pasted.decimal_mark(cell.rstrip("kK") for cell in cells)
    slots = (
        Decimal(line.figure(re.sub("[kK]$", "", cell), mark))
        * (1000 if cell[-1:] in ("k", "K") else 1)
        for cell in cells
    )
    return [f"{slot.normalize():f}" for slot in slots]
