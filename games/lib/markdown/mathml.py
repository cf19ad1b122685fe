"""TeX as MathML that every browser shows correctly.

latex2mathml converts almost anything, dropping or printing what it does not understand, and
Chromium has only MathML Core. So the TeX is adjusted first, and the result is checked afterwards.
formulas.css draws what MathML Core lacks: strokes, boxes, bold and a table's alignment.
"""

import html
import re
from itertools import pairwise
from xml.etree.ElementTree import Element, tostring

import nh3
from latex2mathml.commands import MATRICES
from latex2mathml.converter import convert_to_element
from latex2mathml.symbols_parser import convert_symbol

LONGEST = 2000

_TEXT = re.compile(
    r"(\\(?:text(?:bf|it|md|normal|rm|sf|tt|up)?|emph|[fhm]box|tag\*?))\s*\{((?:\\.|[^\\{}])*)\}"
)
# TeX that would show other maths than its author meant, and the advice for each.
_REFUSED = {
    # A definition can expand without end. Browsers cannot draw the others.
    r"\\(?:def|newcommand|newenvironment|rule|(?:math)?[lr]lap|raise|lower|href|unicode|genfrac"
    r"|f?colorbox|sideset)(?![a-zA-Z])": "{} is not supported",
    r"(?<![\w})\\ ,])%|^ *%|\s% *[a-zA-Z]{2}": r"write \% for a percent sign, and no comments",
    r"(?<!\\)[_^] *(?:\d[\d.]*\d|-\w+|\(|[a-zA-Z]{3,})": "in {}, put braces around the whole index",
    r"\\[dt]?frac *\d\d+ +\d+": "put braces around each number in {}",
    r"(?<![^\s=(])~": r"write \sim or \approx for ~",
    r"\\text(?:bf|it|rm|sf|tt)?\s*\{[^}]*\{": r"\text cannot hold braces",
}
_REWRITES = {
    r"(?<!\\)%": r"\\%",
    r"\{,\}|(?<=\d),(?=\d{3}(?!\d))": r"\\text{,}",  # no gap within 1,000
    r"\\\\\s*\[[\d.]+[a-z]{2}\]|\\newline\b": r"\\\\",
    r"\\not *=": r"\\neq ",
    r"\\tag\b": r"\\qquad\\tag",
    r"(?<!\\)&(?=\s*(\\end|$))": "&{}",  # the converter drops a last row that ends in an empty cell
    r"\\(begin|end)\{(aligned|eqnarray\*?)\}": r"\\\1{align*}",
    r"\\(begin|end)\{(gather|gathered|multline)\*?\}": r"\\\1{displaylines}",
    r"\\(begin|end)\{dcases\}": r"\\\1{cases}",
    r"\\(begin|end)\{equation\*?\}": "",
}
_CHILDREN = dict.fromkeys(("mfrac", "mroot", "msub", "msup", "mover", "munder"), 2)
_CHILDREN |= {"msubsup": 3, "munderover": 3}
_ALPHABETS = {"double-struck": "mathbb", "script": "mathcal", "fraktur": "mathfrak"}

_TAGS = """math mfrac mi mn mo mover mpadded mphantom mroot mrow mspace msqrt mstyle msub msubsup
    msup mtable mtd mtext mtr munder munderover"""
_ATTRIBUTES = """accent columnalign columnlines depth display displaystyle fence form height largeop
    linethickness lspace mathcolor mathvariant maxsize minsize movablelimits notation rowlines
    rspace scriptlevel separator stretchy width"""
_CLEANER = nh3.Cleaner(tags=set(_TAGS.split()), attributes={"*": set(_ATTRIBUTES.split())})


class BadFormula(ValueError):
    """The message is a clause that tells the editor why."""


def convert(tex: str, display: str) -> str:
    if len(tex) > LONGEST:
        raise BadFormula(f"it is over the limit of {LONGEST:,} characters")
    tex = _TEXT.sub(_protect_text, tex)
    _check(tex)
    for pattern, replacement in _REWRITES.items():
        tex = re.sub(pattern, replacement, tex)
    for name in re.findall(r"\\begin\s*\{([^{}]*)\}", tex):
        if f"\\{name}" not in MATRICES:
            raise BadFormula(f"the environment “{name[:20]}” is not supported")
    try:
        # The converter passes \class and \style straight through.
        return _CLEANER.clean(tostring(_tree(tex, display), "unicode"))
    except BadFormula:
        raise
    except Exception as error:  # the converter's errors have no common base
        raise BadFormula("it cannot be read") from error


def _protect_text(found: re.Match[str]) -> str:
    r"""Spell the words of a \text as entities, which the converter leaves alone."""
    command, words = found.groups()
    if re.search(r"\\[^%$&#_{} ,;]|(?<!\\)\$.*(?<![\\ ])\$(?!\d)", words):
        raise BadFormula(f"{command} cannot hold commands or formulas")
    words = re.sub(r"\\[ ,;]|\s+|(?<=\w)~", "\xa0", words).replace("\\", "")
    return f"{command}{{{''.join(f'&#{ord(letter)};' for letter in words)}}}"


def _check(tex: str) -> None:
    for pattern, advice in _REFUSED.items():
        if found := re.search(pattern, tex, re.MULTILINE):
            raise BadFormula(advice.format(found[0]))
    unescaped = re.sub(r"\\.", "", tex)
    if unescaped.count("{") != unescaped.count("}"):
        raise BadFormula("its braces do not match")


def _tree(tex: str, display: str) -> Element:
    tree = convert_to_element(tex, display=display)
    if tree.find(".//mspace[@linebreak]") is not None:  # browsers break only between table rows
        layout = "align*" if any(node.text == "&" for node in tree.iter()) else "displaylines"
        tree = convert_to_element(rf"\begin{{{layout}}}{{}}{tex}\end{{{layout}}}", display=display)
    for node in list(tree.iter()):
        _repair_text(node)
        _repair_layout(node)
    return tree


def _repair_text(node: Element) -> None:
    text = node.text or ""
    if text == "&" or "linebreak" in node.attrib:
        raise BadFormula(r"it has & or \\ where there are no columns or rows")
    if text.startswith("\\"):  # an unknown command, or a bracket after \big
        text = _symbol(text)
    text = html.unescape(text)
    if text == "\N{BIG SOLIDUS}":  # it would land beside the sign, not through it
        raise BadFormula(r"\not cannot strike that sign")
    alphabet = _ALPHABETS.get(node.get("mathvariant", ""))
    if alphabet and text.isalnum():
        text = "".join(_symbol(rf"\{alphabet}{{{letter}}}") for letter in text)
    if node.tag in ("mi", "mo") and len(text) > 1 and text.isalpha():  # or "log x" reads "logx"
        node.tag = "mo"
        node.attrib |= {"lspace": "0.167em", "rspace": "0.167em"}
    elif node.tag == "mo" and text in (".", "|"):
        node.attrib |= {"lspace": "0", "rspace": "0"}
    elif node.tag == "mi" and text in ("±", "×", "÷", "≤", "≥", "≈", "≠", "−"):
        node.tag = "mo"
    node.text = text


def _symbol(command: str) -> str:
    if not (code := convert_symbol(command)):
        raise BadFormula(f"{command[:30]} is not supported")
    return chr(int(code, 16))


def _repair_layout(node: Element) -> None:
    if count := _CHILDREN.get(node.tag):
        # The converter leaves the brackets of \binom{n}{k}^2 beside its base.
        if len(node) == count + 2 and node[0].tag == node[2].tag == "mo":
            base = Element("mrow")
            base.extend(node[:3])
            node[:3] = [base]
        if len(node) != count:
            raise BadFormula("a fraction, root or index lacks a part, or its braces")
    else:
        for left, right in pairwise(node):
            if left.tag == right.tag == "mn":  # or "1 1/2" reads "11/2"
                left.text = f"{left.text}\xa0"
    if node.tag in ("mover", "munder") and node[1].text == "&#x02015;":
        # \overline or \underline, whose bar Chromium would not stretch.
        node.attrib = {"notation": "top" if node.tag == "mover" else "bottom"}
        del node[1]
    if "voffset" in node.attrib:  # Chromium misreads the relative lengths of an arrow's label
        node.attrib.clear()
    if "notation" in node.attrib:
        node.tag = "mrow"
