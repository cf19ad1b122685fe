"""Parses the lists and maps of Python, JavaScript, JSON, PHP and their like, and runs nothing.

It knows only brackets, keys, commas, strings and comments, so any code around them does no harm.
"""

import re
from dataclasses import dataclass, field

from games.lib import fences
from games.mines.lab.reader.found import BadTable

DEEPEST = 100
MOST_TOKENS = 250_000
TOO_MUCH = "That is too much code to search. Give the table by itself."
LONGEST = 100  # characters of a value or comment that are kept

_TOKEN = re.compile(
    r"""
      (?P<comment> (?://|\#|--[ ]).* | (?<![\w*])/\*(?s:.*?)(?:\*/|\Z)
                 | \"\"\"(?s:.*?)(?:\"\"\"|\Z) | '''(?s:.*?)(?:'''|\Z) )
    | (?P<string> "(?:\\.|[^"\\\n])*+"? | (?<!\w)[rbfu]?'(?:\\.|[^'\\\n])*+'? )
    | (?P<number> -?(?:[0-9][0-9_]*+\.?|\.(?=[0-9]))[0-9_]*+(?:[eE][+-]?[0-9]++)?+[fFdDmMnL]?(?!\w))
    | (?P<assign> :[ ]?(?:[A-Za-z]|\{[ ]?\[)[\w\[\]<>{}:;,.|\ ]{0,120}+=(?![=>])  # past a type
                | => | -> | := | : | (?<![=!<>])=(?!=) | (?<=[0-9][ ])to\b )
    | (?P<word> [\w$]++ | \.\.\. | … )
    | (?P<open> [\[{(] ) | (?P<close> [\]})] ) | (?P<end> [,;] | \n\s*+ ) | (?P<operator> [-+*/] )
    """,
    re.VERBOSE,
)
_OPENERS = {"]": "[", "}": "{", ")": "("}
_MAKES_LIST = re.compile(r"array|list|vec|^of$", re.IGNORECASE)


@dataclass(slots=True)
class Node:
    """One value, or the items between two brackets."""

    line: int
    text: str = ""
    items: list["Node"] | None = None
    key: tuple[str, ...] = ()  # `pay[3] =` and `(3, 1):` have two parts
    comment: str = ""  # the comment beside it or above it
    kind: str = ""  # the kind of token, or the opening bracket
    is_closed: bool = True


@dataclass(slots=True)
class _Group:
    """A bracket that is being read."""

    node: Node
    items: list[Node] = field(default_factory=list)
    atoms: list[Node] = field(default_factory=list)  # of the item that is being read
    key: tuple[str, ...] = ()
    comment: str = ""
    ended_on: int = 0
    has_comma: bool = False

    def assign(self) -> None:
        atoms, self.atoms = self.atoms, []
        indexes: list[str] = []
        while atoms and (items := atoms[-1].items) is not None:
            indexes = [*(item.text for item in items[:2]), *indexes[:2]]
            atoms.pop()
        is_size = len(atoms) > 1  # `double pay[24] =`
        name = [atom.text for atom in atoms[-1:]]
        self.key = tuple(filter(None, name if is_size else name + indexes))

    def add_comment(self, text: str, line: int) -> None:
        if self.atoms and self.atoms[-1].items is not None:
            self.atoms[-1].comment = text
        elif self.items and self.ended_on == line and not self.atoms and not text.startswith("/*"):
            self.items[-1].comment = text
        elif not self.items and self.node.line == line and not text.startswith("/*"):
            self.node.comment = text
        else:
            self.comment = text

    def end_item(self, line: int) -> None:
        if not self.atoms:
            return
        values = _values(self.atoms)
        values[0].key, values[0].comment = (
            self.key or values[0].key,
            values[0].comment or self.comment,
        )
        self.items += values
        self.atoms, self.key, self.comment, self.ended_on = [], (), "", line

    def close(self, line: int, is_closed: bool = True) -> Node:
        self.end_item(line)
        if self.items and self.items[-1].text in ("...", "…"):  # "and so on"
            self.items.pop()
        self.node.items, self.node.is_closed = self.items, is_closed
        return self.node


def parse(text: str) -> Node:
    stack = [_Group(Node(0))]
    line, previous = 1, ""
    for number, token in enumerate(_TOKEN.finditer(text)):
        kind, found, group = token.lastgroup or "", token[0], stack[-1]
        if kind == "end":
            if found == previous == ",":
                group.atoms.append(Node(line))  # an empty item, as in [1,,3], still takes a place
            group.has_comma |= found == ","
            group.end_item(line)
        elif kind == "comment":
            group.add_comment(found[:LONGEST], line)
        elif kind == "assign":
            group.assign()
            if previous == ")" and not "".join(group.key).isdigit():
                group.key = ()  # a function's parameters
        elif kind == "open":
            if len(stack) > DEEPEST:
                raise BadTable(f"Line {line}: brackets are nested more than {DEEPEST} deep.")
            stack.append(_Group(Node(line, kind=found)))
        elif kind == "close":
            _close(stack, _OPENERS[found], line)
        else:
            group.atoms.append(Node(line, _text(kind, found)[:LONGEST], kind=kind))
        if number > MOST_TOKENS:
            raise BadTable(TOO_MUCH)
        line, previous = line + found.count("\n"), found
    while len(stack) > 1:
        _pop(stack, line, is_closed=False)
    return stack[0].close(line)


def fenced(text: str) -> str:
    """Markdown's code blocks, on their own lines. The prose becomes comments, which label them."""
    lines, fence = [], ""
    for line in text.split("\n"):
        before, fence = fence, fences.open_after(line, fence)
        if fence != before:
            lines.append("")
        else:
            lines.append(line if fence or not line.strip() else f"# {line}")
    return "\n".join(lines)


def _text(kind: str, token: str) -> str:
    if kind == "string":
        return token.lstrip("rbfu").strip("'\"").strip()
    if kind == "number":
        return re.sub(r"^\.", "0.", token.replace("_", "").rstrip("fFdDmMnL"))
    return token


def _close(stack: list[_Group], opener: str, line: int) -> None:
    """A stray bracket, as in a regular expression, must not spoil the rest of the file."""
    if any(group.node.kind == opener for group in stack[-3:]):
        while stack[-1].node.kind != opener:
            _pop(stack, line, is_closed=False)
        _pop(stack, line, is_closed=True)


def _pop(stack: list[_Group], line: int, is_closed: bool) -> None:
    group = stack.pop()
    node, atoms = group.close(line, is_closed), stack[-1].atoms
    if node.kind == "(":
        callee = atoms.pop().text if atoms and atoms[-1].kind == "word" else ""
        plain = [item for item in group.items if not item.key]
        is_list = _MAKES_LIST.search(callee) or (group.has_comma and not callee)
        # Object.freeze({…}), np.array([…], dtype=float) and Decimal("1.03") only wrap a value.
        if len(plain) == 1 and plain[0] is group.items[0]:
            is_wrapped = plain[0].items is not None and plain[0].kind != "(" and bool(callee)
            node = plain[0] if is_wrapped or not is_list else node
    atoms.append(node)


def _values(atoms: list[Node]) -> list[Node]:
    """What one item holds, without words such as `new`, `return` and `as const`."""
    if len(atoms) == 1:
        return atoms
    if groups := [atom for atom in atoms if atom.items]:
        return groups
    figures = [atom for atom in atoms if atom.kind in ("number", "string")]
    if any(atom.kind == "operator" for atom in atoms) or not figures:
        return [Node(atoms[0].line, " ".join(atom.text for atom in atoms[:9]).strip())]
    return figures
