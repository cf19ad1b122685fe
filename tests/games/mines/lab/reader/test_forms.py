import random

import pytest

from games.mines.lab.tablecheck import check
from tests.games.mines.lab.reader.ladders import found, ladders, pays, rungs, written

NOISE = """
import {{ a, b }} from "./it's";  // don't [ read (this
const BETS = [0.1, 0.5, 1, 2.5], COLOURS = {{ 1: "#f00", 2: "#0f0" }};
const PLINKO = {{ 8: [0.5, 1.1, 2.1, 5.6], 9: [0.7, 1.6, 2.0, 5.6] }};
const CHANCES = {{ 1: [0.96, 0.92], 2: [0.92, 0.84] }}, NEAR = [[0, 1], [1, 0]];
/* const OLD = {{ 1: [1.5, 2.5], 2: [2.5, 3.5] }}; */
let mines = 3, state = {{ mines: 3, revealed: 0, multiplier: 1.0 }};
function f(x) {{ return /[(]/.test(x) ? x[0] * 1.5 : <p>It's 2.5</p>; }}
""".format()
RECORD = "{{mines: {m}, picks: {p}, chance: 0.{p}, multiplier: {x}}}"

# These say the mines of every figure.
NAMED = {
    "an object": ("export const PAY = {\n@,\n};", "{m}: [@,]"),
    "among other code": (NOISE + "const PAY = {@};" + NOISE, "{m}: [@]"),
    "TypeScript": ("const P: Record<number, number[]> = Object.freeze({@} as const)", "{m}: [@]"),
    "an index signature": ("let p: { [m: number]: number[] } = {@}", "{m}: [@]"),
    "JSON": ('{"rtp": 0.98, "tiles": 25, "table": {@}}', '"{m}": {{@}}', '"{p}": "{x}"'),
    "Decimals": ("P: dict[int, tuple] = {@}", "{m}: (@)", 'Decimal("{x}")'),
    "PHP": ("<?php\n$pay = array(\n@\n);", "{m} => array(@)", "'{p}' => {x}"),
    "short PHP": ("return ['pay' => [@]];", "{m} => [@]"),
    "Lua": ("local pay = {@}", "[{m}] = {{@}}"),
    "Kotlin": ("val pay = mapOf(@)", "{m} to listOf(@)", "{x}f"),
    "C#": ("var pay = new Dictionary<int, decimal[]> {@};", "{{ {m}, new[] {{@}} }}", "{x}m"),
    "a Map": ("const pay = new Map([@]);", "[{m}, [@]]"),
    "records": ("const rows = [@]", "@", RECORD),
    "called records": ("ROWS = [@]", "@", "Rung(num_mines={m}, safe_picks={p}, payout={x})"),
    "records by mines": ("{@}", "{m}: [@]", "{{gems: {p}, payout: {x}}}"),
    "records by both": ("{@}", "{m}: {{@}}", "{p}: {{multiplier: {x}, odds: 0.5, gems: {p}}}"),
    "records with ladders": ("[@]", "{{mineCount: {m}, tiles: 25, multipliers: [@]}}"),
    "named records": ("LEVELS = {@}", "level{m}x: {{mines: {m}, pays: [@]}}"),
    "triples": ("ROWS = [@]", "@", "({m}, {p}, {x})"),
    "triples with a header": ('[["gems", "bombs", "payout"], @]', "@", "[{p}, {m}, {x}]"),
    "pairs for keys": ("PAY = {@}", "@", "({m}, {p}): {x}"),
    "joined keys": ("{@}", "@", '"{m}-{p}": {x}'),
    "assignments": ("@", "pay[{m}] = [@]", "{x}", "\n"),
    "cases": ("switch (mines) {\n@\n}", "case {m}: return [@];", "{x}", "\n"),
    "names": ("@", "const REWARD_{m}_MINES = [1, @]", "{x}", "\n"),
    "comments above": ("PAY = [\n@\n]", "# {m} mines\n[@]"),
    "comments beside": ("PAY = [\n@\n]", "[@], // mines: {m}", "{x}", "\n"),
    "comments before": ("PAY = [\n@\n]", "/* {m} bombs */ [@]"),
    "placeholders": ("PAY = {@}", "{m}: [None, @, -1, null]"),
    "left unfinished": ("PAY = {@, ...}", "{m}: [@, ...]"),
    "in a config": ("cfg = {mines: 3, bets: [0.5, 1.5, 5], pay: {@}}", "{m}: [@]"),
    "a fence": ("# It's Mines :)\n(see\n```js\nconst pay = {@}\n```\n", "{m}: [@]"),
    "fences": ("@", "With {m} mines:\n```\n[@]\n```", "{x}", "\n"),
    "plain lines": ("Payouts\n@", "{m} mines: @", "{x}", "\n"),
    "sections down": (
        "|Setting|Value|\n|-|-|\n|Tiles|25|\n|Edge|0.02|\n\n@\n\n|A|B|\n|-|-|\n|1|2.5|",
        '## {m} mines\nSay "go.\n\n| Gems | Chance | Payout |\n|-|-|-|\n@',
        *("| {p} | 50% | **{x}** |", "\n\n", "\n"),
    ),
    "sections across": (
        "@",
        "### 💣 {m}\n|Picks|1|2|3|4|\n|-|-|-|-|-|\n|Pays|@|",
        "{x}",
        "\n",
        "|",
    ),
    "headings in a list": ("picks,multiplier\n@", "{m} mines\n@", "{p},{x}", "\n", "\n"),
    "a matrix with remarks": (
        "|Mines|Safe tiles|1st pick|2nd pick|3rd pick|4th pick|Risk|\n|-|-|\n@",
        *("|{m} (usual)|20|@|low|", "{x}", "\n", "|"),
    ),
    "a matrix in words": (
        "Mines,First pick,After 2 gems,Pays (3 gems),4 gems,...\n@\n...,...",
        *("{m},@", "{x}", "\n", ","),
    ),
    "a copied matrix": ("Mines \\ Picks\t1\t2\t3\t4\n@", "{m}\t\n@", "{x}†", "\n", "\n"),
}
# In these, a row's place is its mines.
COUNTED = {
    "nested lists": ("PAY = [\n@,\n]", "[@]"),
    "NumPy": ("pay = np.array([@], dtype=float)", "[@]"),
    "Go": ("var pay = [][]float64{\n@,\n}", "{{@}}"),
    "C": ("double pay[24][24] = {@};", "{{@}}"),
    "Kotlin arrays": ("val pay = arrayOf(@)", "doubleArrayOf(@)"),
    "from no mines": ("[[], @]", "[0, @]"),
    "from null": ("[null, @]", "[1, @]"),
}
FORMS = NAMED | COUNTED


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("seed", range(3))
def test_every_figure_is_found_and_the_one_typo_is_named(form, seed):
    chance = random.Random(f"{form}{seed}")
    rtp = chance.choice(["0.97", "0.98", "0.99"])
    mines = sorted(chance.sample(range(1, 21), 4)) if form in NAMED else range(1, 5)
    table = ladders(mines, rtp=rtp)
    typo = chance.choice(mines), chance.randint(2, 4)
    table[typo[0]][typo[1] - 1] = f"{float(pays(*typo, rtp)) + 0.3:.2f}"
    text = written(table, *FORMS[form]).replace("\n", chance.choice(["\n", "\r\n"]))

    findings = check(text)
    assert found(findings) == rungs(table)
    [wrong] = findings.wrong
    assert (findings.rtp, wrong.mines, wrong.picks) == (int(rtp[2:]) * 100, *typo)
    assert form == "a copied matrix" or wrong.published in text.splitlines()[wrong.line - 1]


@pytest.mark.parametrize(
    "form",
    [
        ("picks,multiplier\n@", "@", "{p},{x}", "", "\n"),
        ("Picks\t1\t2\t3\t4\nPays\t@", "@", "{x}x", "", "\t"),
        ("const BETS = [0.5, 1.5, 5], MULTIPLIERS = [@]", "@"),
        ("double pay[24] = {@};", "@"),
        ("{@}", "@", '"{p}": {x}'),
        ("[@]", "@", "{{step: {p}, payout: {x}}}"),
        ("@", "@"),
        ("@", "@", "{x}", "", "\n"),
        ("@", "@", "{p},{x}", "", "\n"),
    ],
)
def test_a_single_ladder_needs_its_mines(form):
    text = written(ladders([4]), *form)
    with pytest.raises(ValueError, match="How many mines"):
        check(text)
    findings = check(text, mines=4)
    assert (findings.rtp, findings.cells, findings.wrong) == (9800, 4, [])


def test_the_last_column_is_the_full_clear_of_the_grid():
    rows = [f"|{m}|{pays(m, 1, tiles=9)}|{pays(m, 9 - m, tiles=9)}x (all)|" for m in (1, 2, 3)]
    text = "\n".join(["|Mines|1 tile|All tiles|", "|-|-|-|", *rows, "|4|1.76|99|"])
    findings = check(text, "3x3")
    assert (findings.cells, [cell[1:3] for cell in findings.wrong]) == (8, [(4, 5)])
    assert "'All tiles' as the full clear" in str(findings.reading)


def test_comments_can_say_that_rows_are_picks():
    table = ladders()
    table[1][2] = "9.99"
    [wrong] = check(written(table, "[\n@]", "// {m} diamonds\n[@]")).wrong
    assert (wrong.mines, wrong.picks) == (3, 1)


@pytest.mark.parametrize(
    "text",
    [
        "{{mines: [2, 5], picks: [1, 4], pays: [[{}, {}], [{}, {}]]}}",
        "{{mines: [2, 2, 5, 5], picks: [1, 4, 1, 4], pays: [{}, {}, {}, {}]}}",
        "Picks,Pays (2 mines),Pays (5 mines)\n1,{0},{2}\n4,{1},{3}",
        "2 mines\nPicks,Pays\n1,{}\n4,{}\n\n5 mines\nGems,Multiplier\n1,{}\n4,{}",
    ],
)
def test_counts_that_are_given_apart_from_their_figures(text):
    table = {(m, p): pays(m, p) for m in (2, 5) for p in (1, 4)}
    assert found(check(text.format(*table.values()))) == table


def test_keys_can_name_the_grid():
    small, large = (written(ladders(tiles=n), "{@}", "{m}: [@]") for n in (9, 16))
    findings = check(f'{{"3x3": {small}, "4x4": {large}}}')
    assert (findings.cells, findings.wrong) == (24, [])


def test_a_first_pick_that_pays_one_is_not_the_stake():
    findings = check(written(ladders(rtp="0.96"), "[@]", "[@]"))
    assert (findings.rtp, findings.cells, findings.wrong) == (9600, 12, [])


def test_a_rung_that_cannot_exist_is_wrong_but_padding_is_not():
    findings = check("{22: [8.17, 98, 0, 9999], 23: [12.25, 294, 0, 0], 24: [24.5], 25: [7]}")
    assert [cell[1:] for cell in findings.wrong] == [
        (22, 3, "0", "2254.0000"),
        (22, 4, "9999", None),
        (25, 1, "7", None),
    ]
    assert "2 are for a rung that cannot exist" in findings.summary
