"""None of these has the `db` fixture, so any query would fail them."""

import csv
import io
import json
import shlex

import pytest
from django.core.management import CommandError, call_command

VERIFY = "verify --server-seed 'server seed' --client-seed 'client seed'"
COMMANDS = [
    "paytable --grid 5x5 --mines 3",
    "simulate --grid 5x5 --mines 3 --picks 3 --rounds 100 --seed 1",
    f"{VERIFY} --round 1 --grid 5x5 --mines 3",
]


def run(line, out=None):
    out = out or io.StringIO()
    call_command(*shlex.split(line), stdout=out)
    return out.getvalue()


def test_paytable():
    rungs = json.loads(run("paytable --grid 5x5 --mines 3 --rtp 99 --format json"))
    assert (len(rungs), rungs[-1]["next_safe"]) == (22, 0)
    assert rungs[1] == {
        "grid": "5x5",
        "mines": 3,
        "picks": 2,
        "survival": 0.77,
        "next_safe": 20 / 23,
        "multiplier": "1.2857",
        "rtp": 98.9989,
        "standard_deviation": pytest.approx((0.77 * 1.2857**2 - 0.989989**2) ** 0.5),
        "highest_bet": "7777.86",
        "reachable": True,
        "highest_win": "128.57",
    }


def test_simulate():
    report = json.loads(run("simulate --grid 5x5 --mines 3 --picks 3 --seed 1 --format json"))
    assert report["rounds"] == 1_000_000
    assert report["rtp_low"] < report["rtp"] < report["rtp_high"]
    assert report["rtp_high"] - report["rtp_low"] == pytest.approx(0.267, abs=0.002)
    assert report["hit_rate"] == pytest.approx(0.6696, abs=0.002)


def test_verify():
    proof = json.loads(run(f"{VERIFY} --round 1 --grid 3x3 --mines 2 --format json"))
    assert (proof["draws"], proof["first_mine_pick"]) == ([6, 5, 1, 5, 2, 3, 2, 1, 0], 3)
    lines = run(f"{VERIFY} --round 11418944 --grid 19x18 --mines 1 --format csv").splitlines()
    assert lines[1].endswith(",342,,discarded")
    assert lines[2].endswith(",342,83,safe")
    with pytest.raises(CommandError) as caught:
        run(f"{COMMANDS[2]} --commitment {'0' * 64}")
    assert caught.value.returncode == 1


def test_checktable_names_a_wrong_cell_and_exits_1(tmp_path):
    path, out = tmp_path / "table.csv", io.StringIO()
    path.write_text(run("paytable --grid 4x4 --mines 2 --format csv").replace("1.1086", "1.2"))
    with pytest.raises(CommandError) as caught:
        run(f"checktable {path} --format json", out)
    assert caught.value.returncode == 1
    wrong = [{"mines": 2, "picks": 1, "published": "1.2", "expected": "1.1086"}]
    how = {"form": "rows of mines, picks and multiplier", "column": "multiplier"}
    assert json.loads(out.getvalue()).items() >= {"rtp": 97, "cells": 14, "wrong": wrong}.items()
    assert json.loads(out.getvalue()).items() >= how.items()


def test_checktable_asks_and_takes_its_answers(tmp_path):
    path, out = tmp_path / "table.py", io.StringIO()
    path.write_text("OLD = [12.5, 300]\nNEW = [12.25, 294, 999]")
    for flags, needed in (("", "--column"), ("--column new", "--mines")):
        with pytest.raises(CommandError, match=f"Answer with {needed}") as caught:
            run(f"checktable {path} {flags}")
        assert caught.value.returncode == 2
    with pytest.raises(CommandError, match="Wrong cells: 1"):
        run(f"checktable {path} --column new --mines 23 --format json", out)
    [wrong] = json.loads(out.getvalue())["wrong"]
    assert wrong == {"mines": 23, "picks": 3, "published": "999", "expected": None}


@pytest.mark.parametrize("line", COMMANDS)
def test_the_table_and_csv_formats(line):
    assert "─" in run(line)
    assert len({len(row) for row in csv.reader(run(f"{line} --format csv").splitlines())}) == 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("paytable --grid 21x21 --mines 3", "1 to 20"),
        ("paytable --grid 5x5 --mines 3 --rtp 0", "above 0%"),
        ("paytable --grid 5x5", "--mines"),
        ("simulate --grid 5x5 --mines 3 --picks 23", "1 to 22"),
        ("simulate --grid 5x5 --mines 3 --picks 3 --rounds 0", "whole number"),
        ("verify --server-seed '' --client-seed c --round 1 --grid 5x5 --mines 3", "server seed"),
        ("checktable nowhere.csv", "Cannot read"),
    ],
)
def test_bad_input_is_one_line_and_status_2(line, cause):
    with pytest.raises(CommandError, match=cause) as caught:
        run(line)
    assert caught.value.returncode == 2
    assert "\n" not in str(caught.value)
