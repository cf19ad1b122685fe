"""Set-ups are stored as plain lines: those of older sites, and those pasted as a list."""

import json
from importlib import import_module
from pathlib import Path

import pytest

from games import engines
from games.rules.errors import RuleError

migration = import_module("games.migrations.0020_plain_set_ups")
READERS = {"scratch": migration.prize_lines, "plinko": migration.plinko_lines}

# Each text's engine and RTP, and its fingerprint's boards as the last reader of pastes gave them.
STORED = json.loads(Path(__file__).with_name("pasted_set_ups.json").read_text(encoding="utf-8"))


def test_a_migrated_paste_pays_what_it_paid():
    for label, rtp, text, boards in STORED:
        plain = migration.rewritten(text, READERS[label])
        engine = engines.named(label)
        if boards is None:
            with pytest.raises(RuleError):
                engine.read_offer(plain, rtp)
            continue
        records = [board.record for board in engine.read_offer(plain, rtp).boards.values()]
        assert records == boards, text
        assert plain.count("?") == text.count("?")
        assert engine.as_lines(plain) == (plain, [])


@pytest.mark.parametrize(
    ("label", "text"),
    [
        ("scratch", "Low :  0x 1,?X 1\r\n\r\nhigh: 0x ?, 1.125× 400"),
        ("scratch", "0\t1\nsoon"),
        ("plinko", "8 Low:5,2,1.2,.9\n\n8 high: 30, 3.5, 1.40, 0.35"),
        ("plinko", "8 low: 5 2 1.2 0.9\nsoon"),
    ],
)
def test_the_migration_keeps_what_is_plain_or_unreadable(label, text):
    assert migration.rewritten(text, READERS[label]) == text


@pytest.mark.parametrize(
    ("label", "pasted", "plain"),
    [
        ("mines", "• 3x3: mines 1-8 (default 1)\n- 4x4: 2-9", "3x3: 1-8 (default 1)\n4x4: 2-9"),
        ("towers", "•\teasy: 9 floors, 4 tiles, 1 mine", "easy: 9 floors, 4 tiles, 1 mine"),
    ],
)
def test_a_design_documents_list_is_read(label, pasted, plain):
    engine = engines.named(label)
    assert engine.as_lines(pasted) == engine.as_lines(plain) == (plain, [])
    assert engine.read_offer(plain, 9700).boards
