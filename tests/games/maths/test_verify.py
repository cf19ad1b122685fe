"""The verifier says what it tested: never red for an honest round, nor green for an untested one.

On 3x3 with 2 mines these seeds draw 6, 5 and 1, so the third pick is a mine. At 97%, one pick
pays 0.97 × 9/7 = 1.2471, and two pay 0.97 × 72/42 = 1.6629.
"""

import hashlib
import json
from contextlib import nullcontext
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.player import Answer

SEEDS = {"server_seed": "server seed", "client_seed": "client seed", "round": 1}
CASHED = SEEDS | {
    **{"grid": "3x3", "mines": 2, "bet": "1", "rtp": "97"},
    **{"picks": 1, "draws": "6", "payout": "1.2471"},
    "commitment": hashlib.sha256(b"server seed").hexdigest(),
}
LOST = {"picks": 3, "draws": "6,5,1", "payout": "0.00"}
UNCOUNTED = {"picks": "", "draws": ""}

CASES = [
    ({}, "good", "Other seeds would give the same 1 time in 9."),
    (LOST, "good", "3 recorded draws follow from these seeds. Other seeds would give the same 1 "),
    (LOST | {"picks": ""}, "good", "1 time in 504"),
    (LOST | {"client_seed": "another"}, "bad", "The recorded draws do not follow"),
    (LOST | {"round": 80}, "bad", "The recorded draws do not follow"),
    (LOST | {"draws": "6,5,1,5"}, "bad", "The record has 4, but the round has 3"),
    (LOST | {"mines": 1}, "bad", "The recorded payout does not follow"),
    ({"payout": "0"}, "bad", "these seeds pay $1.2471"),
    ({"payout": "1.2470"}, "bad", "The recorded payout does not follow"),
    ({"payout": "1.23"}, "bad", "The recorded payout does not follow"),
    ({"commitment": "0" * 64}, "bad", "The seed does not match"),
    ({"commitment": ""}, "partial", "Give the hash that you noted before Play"),
    ({"draws": "", "payout": ""}, "partial", "Only the hash was checked"),
    ({"draws": "", "payout": "", "commitment": ""}, "partial", "Nothing was checked"),
    (UNCOUNTED, "partial", "$1.2471 is the payout for 1 pick. Give the picks"),
    (UNCOUNTED | {"payout": "1.6629"}, "partial", "is the payout for 2 picks"),
    (UNCOUNTED | {"payout": "1.24"}, "partial", "The payout for 1 pick is exactly $1.2471"),
    (UNCOUNTED | {"payout": "0"}, "partial", "Any seeds can end with no payout"),
    (UNCOUNTED | {"payout": "2.328"}, "bad", "no number of picks pays $2.328"),
    ({"payout": "1.24"}, "partial", "$1.24 is right to the cent"),
    ({"payout": "1.25"}, "partial", "$1.25 is right to the cent"),
    ({"picks": 0, "draws": "", "payout": "0", "client_seed": "x"}, "partial", "none tested the"),
    ({"picks": 2, "payout": "1.6629"}, "partial", "The round has 2, and the rest were not given"),
    (LOST | {"picks": 7}, "partial", "ends at pick 3, so it cannot have 7 picks"),
]


@pytest.mark.parametrize(("change", "status", "words"), CASES)
def test_the_verdict_says_what_was_tested(client, db, change, status, words):
    record, out = CASHED | change, StringIO()
    page = Answer(client.get("/verify/", record))
    assert page.one("#verdict")["class"] == ["callout", status]
    assert words in page.text("#verdict")

    flags = [f"--{name.replace('_', '-')}={value}" for name, value in record.items() if value != ""]
    with pytest.raises(CommandError) if status == "bad" else nullcontext() as failure:
        call_command("verify", *flags, stdout=out)
    assert words in out.getvalue()
    assert status != "bad" or failure.value.returncode == 1


def test_the_commands_json_has_each_check():
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in SEEDS.items()]
    flags += ["--grid=3x3", "--mines=2", "--draws=6", "--payout=1.24", "--format=json"]
    call_command("verify", *flags, stdout=(out := StringIO()))
    found = json.loads(out.getvalue())
    assert found["checks"] == {"hash": "untested", "draws": "good", "payout": "partial"}
    assert (found["verdict"], found["picks"], found["payout"]) == ("partial", 1, "1.2471")


@pytest.mark.parametrize(
    "change", [{"bet": "", "payout": "6.2355"}, {"rtp": "", "payout": "1.2729"}]
)
def test_a_bet_or_rtp_that_was_only_assumed_fails_no_round(client, db, change):
    page = Answer(client.get("/verify/", CASHED | change))
    assert "Give the round’s own bet and RTP" in page.text("#verdict.partial")


def test_an_unconfirmed_payout_is_hypothetical_and_a_wrong_seed_has_none(client, db):
    pages = [
        Answer(client.get("/verify/", CASHED | change))
        for change in ({}, {"payout": ""}, {"commitment": "0" * 64})
    ]
    assert ["hypothetical" in page.text() for page in pages] == [False, True, False]
    assert [bool(page.one("#result")) for page in pages] == [True, True, False]
    assert [cell.text for cell in pages[2].soup.select("tbody td:nth-child(4)")] == ["6", "5", "1"]


@pytest.mark.parametrize(("fate", "result"), [("SS", "1.2471 = $0.461427"), ("SM", "2 is a mine")])
def test_a_rounds_link_fills_in_all_but_the_hash_and_asks_for_that(player, fate, result):
    player.win(fate, bet="0.37")
    link = player.get(player.round.get_absolute_url()).one("a[href^='/verify/?']")["href"]
    page = player.get(link)
    checks = [" ".join(term.text.split()) for term in page.soup.select("#verdict.partial dt")]
    assert checks == ["Hash: not tested", "Draws: passed", "Payout: passed"]
    assert page.one(page.one("#verdict a")["href"])["value"] == ""
    assert result in page.text("#result")
    assert player.get(f"{link}&commitment={player.round.server_seed_hash}").one("#verdict.good")


@pytest.mark.parametrize("wrong", [{"server_seed": "a\nb"}, {"client_seed": "x" * 65}])
def test_a_malformed_seed(client, db, wrong):
    page = Answer(client.get("/verify/", CASHED | wrong))
    assert page.status == 422
    assert "printable" in page.text("[role=alert]")


# Each table with its round's draws and payout, and what it pays: 2.6 / 20, and 9 / 256.
PRIZES = {"prizes": "0x 5, 1.2x 1, 0.1x 14", "draws": "14", "payout": "0.10"}
SLOTS = {"rows": 8, "multipliers": "1,0,0,0,0.1,0,0,0,1", "draws": "1,1,0,1,1,1,1,1", "payout": "0"}
TYPED = [("wheel", PRIZES, "13.00"), ("scratch", PRIZES, "13.00"), ("plinko", SLOTS, "3.52")]


@pytest.mark.parametrize(("engine", "table", "pays"), TYPED)
@pytest.mark.parametrize("claim", ["none", "true", "false"])
def test_a_typed_table_is_held_to_the_rtp_that_was_claimed(client, db, engine, table, pays, claim):
    record = SEEDS | table | {"engine": engine, "commitment": CASHED["commitment"]}
    record |= {"none": {}, "true": {"rtp": pays}, "false": {"rtp": "97"}}[claim]
    page, text, data = Answer(client.get("/verify/", record)), StringIO(), StringIO()
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in record.items()]
    for form, out in (("table", text), ("json", data)):
        with pytest.raises(CommandError) if claim == "false" else nullcontext():
            call_command("verify", *flags, format=form, stdout=out)

    status, found = "bad" if claim == "false" else "good", json.loads(data.getvalue())
    assert page.one("#verdict")["class"] == ["callout", status]
    assert (found["verdict"], found["rtp"]) == (status, pays)
    for said in (page.text(), text.getvalue()):
        assert f"at an RTP of {pays}%" in said
        assert (f"This table pays {pays}%, not 97.00%" in said) == (claim == "false")


def test_a_wrong_payout_is_explained_at_the_tables_own_rtp(client, db):
    page = Answer(client.get("/verify/", SEEDS | PRIZES | {"engine": "wheel", "payout": "5"}))
    assert "an RTP of 13.00%, these seeds pay $0.10" in page.text("#verdict")


def test_the_other_commands_refuse_slots_that_pay_another_rtp():
    with pytest.raises(CommandError, match=r"pays 3\.516%, and must pay 97\.00%"):
        call_command("paytable", "--engine=plinko", "--rows=8", multipliers=SLOTS["multipliers"])
