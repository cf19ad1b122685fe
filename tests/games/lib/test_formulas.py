import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.lib import markdown
from tests.markup import parsed


def shown(text):
    return parsed(markdown.to_html(text))


def test_githubs_formulas():
    assert shown("$`r`$").math.text == "r"
    page = shown("```math\n\\begin{aligned}a&=b\\\\c&=d\\end{aligned}\n```")
    assert [row.text for row in page.select("mtr")] == ["a=b", "c=d"]


FORMULA = r"P = \frac{\binom{22}{3}}{\binom{25}{3}}"


@pytest.mark.parametrize(
    "text",
    [
        f"$${FORMULA}$$",
        f"So $${FORMULA}$$ here.",
        f"$$\n{FORMULA}\n$$",
        f"Then\n$$\n{FORMULA}\n$$\nholds.",
        f"So $$ {FORMULA} $$.",
    ],
)
def test_a_formula_alone_or_within_a_paragraph(text):
    page = shown(text)
    assert (page.math["display"], len(page.select("mfrac")), "$" in page.text) == (
        "block",
        3,
        False,
    )
    assert page.math.text.startswith("P=")


@pytest.mark.parametrize(
    "text",
    [
        "$0.10 to $100",
        "$1-$5",
        "Bet $1, win $2.50 or lose $1.",
        "5$ or 9$",
        "Min ($) and max ($)",
        "$1 to US$ 5",
        "(or US$10). It costs 5$",
        "From $10. Or 5$",
        "$5/spin, or 6$",
        "R$5/US$",
        "$10–20$",
        "In $, not 5$",
        "Big $$ wins and more $$",
    ],
)
def test_money_stays_money(text):
    assert shown(f"{text} and $r$").p.inner_html.startswith(f"{text} and <math")


@pytest.mark.parametrize(
    ("tex", "reads"),
    [
        (r"E = 97% \cdot b", "E=97%·b"),
        (r"\text{97\% of \$5 & a\_b}", "97% of $5 & a_b"),
        (r"\text{5 max win}", "5 max win"),
        (r"\text{% won}", "% won"),
        (r"\big\{ a \big\}", "{a}"),
        (r"\mathbb{1} \not= \mathbb E", "\U0001d7d9≠\U0001d53c"),
        ("1 1/2", "1 1/2"),
        ("1 - RTP", "1−RTP"),
        ("0.97 / (1 - p)", "0.97/(1−p)"),
    ],
)
def test_a_formula_reads_as_it_was_meant(tex, reads):
    assert shown(f"${tex}$").math.text.replace("\xa0", " ") == reads


@pytest.mark.parametrize(
    "tex",
    [
        r"a = 1 \\ b = 2",
        r"a &= 1 \\[2pt] b &= 2 \\",
        r"\begin{gather} a = 1 \\ b = 2 \end{gather}",
        r"\begin{matrix} a = 1 & \\ b = 2 & \end{matrix}",
    ],
)
def test_each_line_of_a_formula_is_a_row(tex):
    assert [row.text for row in shown(f"$${tex}$$").select("mtr")] == ["a=1", "b=2"]


def test_two_formulas_on_one_line_stay_two():
    page = shown("$$a$$ and $$b$$")
    assert ([each.text for each in page.select("math")], page.p.text) == (["a", "b"], "a and b")


def test_a_power_of_a_binomial_has_the_brackets_in_its_base():
    base, power = shown(r"$\binom{n}{k}^2$").select("msup > *")
    assert (base.text, power.text) == ("(nk)", "2")


@pytest.mark.parametrize(
    ("tex", "reason"),
    [
        (r"\left( <b>", "cannot be read"),
        ("2^10", "braces around the whole index"),
        ("P_win", "braces around the whole index"),
        ("a = 1 % the stake", "no comments"),
        ("X ~ B(n, p)", r"\sim"),
        ("P&L", "no columns"),
        (r"\frac{a \\ b}{c}", "no columns or rows"),
        (r"\frac{a}", "lacks a part"),
        (r"\frac{a}{b", "do not match"),
        (r"\cancelto{0}{x}", r"\cancelto is not supported"),
        (r"a \not< b", r"\not cannot"),
        (r"\def\a{\a\a}\a", r"\def is not supported"),
        (r"\begin{rcases}a\end{rcases}", "rcases"),
        (r"\text{if $k > 0$}", "cannot hold commands or formulas"),
        (r"\text{a {b} c}", "cannot hold braces"),
        ("a+" * 1000 + "a", "2,000 characters"),
    ],
    ids=lambda value: value[:30],
)
def test_what_would_be_other_maths_is_shown_as_typed_with_a_note(tex, reason):
    page, [note] = shown(f"$${tex}$$"), markdown.render(f"$${tex}$$", "design").notes
    assert (page.code.text, page.math) == (tex, None)
    assert reason in note


PIECES = [
    r"\text{<b>x</b>}",
    r"\href{javascript:x}{y}",
    r"\style{color:red}{z}",
    "<script>",
    '"',
    "{",
    "}",
]
PIECES += [
    r"\text{</math><img src=x onerror=y>}",
    r'\color{a" onclick="b}c',
    "&#x3C;i&#x3E;",
    r"\class{a}{b}",
]


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=4), st.sampled_from(["$", "$$"]))
def test_no_formula_becomes_script(pieces, mark):
    for tag in shown(mark + "".join(pieces) + mark).select("head *, body *"):
        assert tag.name in ("p", "span", "code") or tag.name.startswith("m")
        assert not [name for name in tag.attrs if name.startswith(("on", "href", "style", "src"))]
